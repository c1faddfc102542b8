"""The sticker that a game has earned, as its ending shows it."""

import htpy as h
from htpy import Element, Node

from war.family.album import STICKERS, WRAPPED_GIFT, Gift, Prize, Sticker
from war.markup.controls import sends
from war.markup.faces import character, sticker
from war.table.view.view import View
from war.text import isolated, say
from war.ui import intents
from war.ui.parts import Part, drawing


def gift_sample(gift: Gift) -> Element:
    """A sample of a card back or a table, --size high, with no words."""
    look = ".gift.back" if gift.setting == "back" else ".gift.cloth"
    return h.i(look, {f"data-{gift.setting}": gift.value})


def prize_markup(prize: Prize | None) -> Node:
    """The stickers to choose from, and then the chosen one as a button to the scenes."""
    if prize is None:
        return None
    owner = prize.owner
    face = owner and character(owner.animal, "happy")
    if chosen := prize.chosen:
        gift = prize.gift_with(chosen)
        words = say("A sticker and a present!") if gift else say("A sticker for your album!")
        return h.button(".prize", sends(intents.SCENES(chosen.key)))[
            face, sticker(chosen.key), gift and gift_sample(gift), h.span[words]
        ]

    def choice(each: Sticker) -> Element:
        parcel = prize.gift_with(each) and sticker(WRAPPED_GIFT.key)
        return h.button(sends(intents.CHOOSE_STICKER(each.key)), aria_label=each.name)[
            sticker(each.key), parcel
        ]

    label = say("Choose a sticker!")
    if owner:
        label = say("Choose a sticker, {name}!", name=isolated(owner.label))
    return h.div(".prize.is-choice", role="group", aria_label=label)[
        face, map(choice, prize.offered)
    ]


def scenes_button(view: View) -> Part:
    """The way from a little one's table to their stickers, in a corner left free by two seats."""
    if view.layout.mode != "little" or len(view.seats) > 2 or view.outcome:
        return Part("to-scenes", hidden=True)
    return Part("to-scenes", drawing(sticker, STICKERS[0].key), hidden=False)
