"""The sticker album. A tap on a sticker with a gift puts the gift to use."""

from war.family.album import GIFTS, PAGES, STICKERS, WRAPPED_GIFT, AlbumPage, Gift, Sticker, copies
from war.family.settings import CHOICES
from war.text import say, say_count
from war.web.cardface import BACK, gift_markup, sticker_markup
from war.web.dom import find_all
from war.web.legacy import Intent
from war.web.loading import hide_until_styled
from war.web.markup import escape, icon
from war.web.sheet import Sheet
from war.web.sheets.host import Host

_GIFTS = {gift.value: gift for gift in GIFTS}


def _unseen(words: str) -> str:
    return f'<span class="unseen">{escape(words)}</span>'


def _to_come(sticker: Sticker) -> str:
    if sticker.gift:
        words = say("A sticker to come, with a gift")
        parcel = f'<span class="slot-gift">{sticker_markup(WRAPPED_GIFT)}</span>'
    else:
        words, parcel = say("A sticker to come"), ""
    return f'<div class="slot is-to-come">{sticker_markup(sticker)}{parcel}{_unseen(words)}</div>'


def _earned(sticker: Sticker, count: int) -> str:
    inside = f'{sticker_markup(sticker)}<span class="slot-name">{escape(sticker.name)}</span>'
    if count > 1:
        # Translators: how many copies of one sticker the player has.
        inside += f'<b class="slot-count">{escape(say("×{count}", count=count))}</b>'
    if not (gift := sticker.gift):
        return f'<div class="slot">{inside}</div>'
    words = {
        "back": say("Card back: {name}", name=gift.name),
        "felt": say("Table: {name}", name=gift.name),
    }[gift.setting]
    return (
        f'<button type="button" class="slot" data-intent="use" data-value="{gift.value}">{inside}'
        f'<span class="slot-gift">{gift_markup(gift)}{icon("check")}</span>'
        f"{_unseen(words)}</button>"
    )


def _page(page: AlbumPage, games: int) -> str:
    counted = ((sticker, copies(sticker, games)) for sticker in page.stickers)
    slots = "".join(f"<li>{_earned(s, n) if n else _to_come(s)}</li>" for s, n in counted)
    return f'<section class="album-page"><h3>{escape(page.title)}</h3><ul>{slots}</ul></section>'


def _summary(games: int) -> str:
    found, total = min(games, len(STICKERS)), len(STICKERS)
    count = say_count(
        "{found} of {count} sticker", "{found} of {count} stickers", total, found=found
    )
    how = say("Every game that you finish earns one.")
    return (
        f'<div class="album-table cloth" aria-hidden="true">{BACK * 2}</div>'
        f"<p><b>{escape(count)}</b> <small>{escape(how)}</small></p>"
    )


class Album:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sheet = Sheet("album", say("Sticker album"), use=self._use)
        self._replaced: dict[Gift, str] = {}
        hide_until_styled(self._sheet.dialog, "album", then=self._turn_to_newest)

    def open(self, _: str) -> None:
        games = self._host.session.store.stickers()
        self._sheet.show("".join(_page(page, games) for page in PAGES), _summary(games))
        self._mark_gifts_in_use()
        self._turn_to_newest()

    def _turn_to_newest(self) -> None:
        if games := self._host.session.store.stickers():
            newest = find_all(".slot", self._sheet.body)[(games - 1) % len(STICKERS)]
            newest.classList.add("is-newest")
            newest.closest(".album-page").scrollIntoView(False)

    def _use(self, value: str) -> None:
        """A second tap brings back what the gift replaced, for those who cannot reach Settings."""
        gift = _GIFTS[value]
        current = self._host.settings[gift.setting]
        if current == value:
            value = self._replaced.get(gift, CHOICES[gift.setting][0])
        else:
            self._replaced[gift] = current
        self._host.act(Intent("set", f"{gift.setting}={value}"))
        self._mark_gifts_in_use()

    def _mark_gifts_in_use(self) -> None:
        for slot in find_all("button.slot", self._sheet.body):
            gift = _GIFTS[slot.dataset.value]
            in_use = self._host.settings[gift.setting] == gift.value
            slot.setAttribute("aria-pressed", "true" if in_use else "false")
