"""The pot spread out: every card that each seat has laid."""

import htpy as h

from war.markup.cards import picture
from war.markup.faces import character
from war.table.view.view import View
from war.text import say, say_count
from war.ui.dialog import Sheet


def pot_sheet(view: View) -> Sheet:
    rows = []
    for who, seat in zip(view.layout.seats, view.seats, strict=True):
        if laid := sorted((*seat.place.stake, *seat.place.showing), key=lambda each: each.order):
            count = say_count("{count} card", "{count} cards", len(laid))
            heading = h.h3[character(who.character, seat.mood), h.bdi[who.name], h.small[count]]
            cards = picture((each.card or "?" for each in laid), faces=view.layout.faces)
            rows.append(h.section(".staked")[heading, cards])
    return Sheet(say("The pot"), rows)
