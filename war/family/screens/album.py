"""The sticker album's dialog. A tap on a sticker with a gift puts the gift to use."""

import htpy as h
from htpy import Element, Node

from war.family.album import GIFTS, PAGES, STICKERS, WRAPPED_GIFT, Collection, Gift, Sticker
from war.family.prize import gift_sample
from war.family.settings import CHOICES, Settings
from war.markup.blocks import unseen
from war.markup.cards import BACK
from war.markup.controls import icon, sends
from war.markup.faces import sticker
from war.text import say, say_count
from war.ui import intents
from war.ui.actions import Action, Entry, handles
from war.ui.dialog import Dialog, Sheet
from war.ui.parts import flag

_USE = Action("use", str)


class Album(Dialog):
    id, styles = "album", ("album",)

    def __init__(self, held: Collection, settings: Settings) -> None:
        self._held, self._settings = held, settings
        self._replaced: dict[Gift, str] = {}
        self.reveal = ".has-newest"

    def sheet(self) -> Sheet:
        in_use = {gift for gift in GIFTS if self._settings[gift.setting] == gift.value}
        return album_sheet(self._held, in_use)

    @handles(_USE)
    def _use(self, value: str) -> None:
        """Puts a gift to use.

        A second tap brings back what it replaced, for those who cannot reach Settings.
        """
        gift = next(each for each in GIFTS if each.value == value)
        current = self._settings[gift.setting]
        if current == value:
            value = self._replaced.get(gift, CHOICES[gift.setting][0])
        else:
            self._replaced[gift] = current
        self.host.act(intents.SET(Entry(gift.setting, value)))


def album_sheet(held: Collection, in_use: set[Gift]) -> Sheet:
    newest = held.newest

    def slot(each: Sticker) -> Element:
        count = held.copies.get(each, 0)
        inside = _earned(each, count, each.gift in in_use) if count else _to_come(each)
        return h.li(class_={"is-newest": each == newest})[inside]

    pages = [
        h.section(class_=["album-page", {"has-newest": newest in page.stickers}])[
            h.h3[page.title], h.ul[[slot(each) for each in page.stickers]]
        ]
        for page in PAGES
    ]
    return Sheet(say("Sticker album"), pages, _summary(len(held.copies)))


def _to_come(missing: Sticker) -> Element:
    words = say("A sticker to come, with a gift") if missing.gift else say("A sticker to come")
    parcel = missing.gift and h.span(".slot-gift")[sticker(WRAPPED_GIFT.key)]
    return h.div(".slot.is-to-come")[sticker(missing.key), parcel, unseen(words)]


def _earned(held: Sticker, count: int, is_in_use: bool) -> Element:
    inside = [
        sticker(held.key),
        h.span(".slot-name")[held.name],
        # Translators: how many copies of one sticker the player has.
        count > 1 and h.b(".slot-count")[say("×{count}", count=count)],
    ]
    if not (gift := held.gift):
        return h.div(".slot")[inside]
    words = {
        "back": say("Card back: {name}", name=gift.name),
        "felt": say("Table: {name}", name=gift.name),
    }[gift.setting]
    return h.button(".slot", sends(_USE(gift.value)), aria_pressed=flag(is_in_use))[
        inside, h.span(".slot-gift")[gift_sample(gift), icon("check")], unseen(words)
    ]


def _summary(found: int) -> Node:
    count = say_count(
        "{found} of {count} sticker", "{found} of {count} stickers", len(STICKERS), found=found
    )
    return [
        h.div(".album-table.cloth", aria_hidden="true")[BACK, BACK],
        h.p[h.b[count], " ", h.small[say("Every game that you finish earns one.")]],
    ]
