"""The finish line of a game that ends when somebody holds so many cards."""

import htpy as h
from htpy import Node

from war.markup.controls import icon
from war.markup.faces import character
from war.table.view.view import Layout
from war.text.numbers import digits
from war.ui.parts import Part, drawing


def race(layout: Layout, held: list[int]) -> Part:
    """Draws the race, with each character as far along as the cards that it has `held`."""
    limit = layout.card_limit
    ways = (f"--way-{seat}:{min(1, cards / limit):.3f}" for seat, cards in enumerate(held))
    course = drawing(_course, layout).on("race", "race")
    return Part("track", course, style=";".join(ways))


def _course(layout: Layout) -> Node:
    # The nearest player comes last, and so is never hidden by another.
    seats = sorted(range(len(layout.seats)), key=lambda seat: seat == layout.nearest)
    racers = [
        h.div(class_=["racer", f"hue-{seat}"], style=f"--way:var(--way-{seat})")[
            character(layout.seats[seat].character)
        ]
        for seat in seats
    ]
    return [h.div(".course")[racers], icon("finish"), h.b[digits(layout.card_limit)]]
