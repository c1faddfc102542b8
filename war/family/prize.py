"""The sticker that a game has earned, as its ending shows it."""

import htpy as h
from htpy import Element, Node

from war.family.album import Gift, gift_of, sticker_for
from war.markup.controls import sends
from war.markup.faces import sticker
from war.text import say
from war.ui import intents


def gift_sample(gift: Gift) -> Element:
    """A sample of a card back or a table, --size high, with no words."""
    look = ".gift.back" if gift.setting == "back" else ".gift.cloth"
    return h.i(look, {f"data-{gift.setting}": gift.value})


def prize(number: int) -> Node:
    """The nth sticker, as a button that opens the album. At 0 there is none."""
    if not number:
        return None
    gift = gift_of(number)
    words = say("A sticker and a present!") if gift else say("A sticker for your album!")
    return h.button(".prize", sends(intents.ALBUM()))[
        sticker(sticker_for(number).key), gift and gift_sample(gift), h.span[words]
    ]
