"""What a little one sees in place of words: the track, what is asked for, and the stars earned."""

from math import ceil

import htpy as h
from htpy import Element, Node

from war.markup.cards import CROWN_SHAPES
from war.markup.controls import icon
from war.markup.faces import character
from war.table.play.quiz import STAR
from war.table.view.view import Layout
from war.text import say_count

_MOST_STONES = 30
# The heaps of dots that picture "more" and "fewer": where each stands, and its rows.
_HEAPS, _DOT = {30: 1, 90: 2, 168: 3}, 18


def _stones(answers: str, rounds: int) -> list[Element]:
    """A stone for each round or, in a long game, for every few. It is a star if that round was."""
    count = min(rounds, _MOST_STONES)
    marks = (answers[ceil(n * rounds / count) - 1 :][:1] for n in range(1, count + 1))
    return [h.i[icon("star") if mark == STAR else None] for mark in marks]


def track(layout: Layout, answers: str) -> Node:
    """Stepping stones to a flag. Each answer takes the child one further."""
    children = [seat for seat in layout.seats if seat.is_here] or layout.seats
    faces = [character(seat.character, "happy") for seat in children[:2]]
    # A new id makes a new element, which hops.
    runner = h.div(".runner")[h.div(f"#hop-{len(answers)}")[faces]]
    return [h.div(".stones")[_stones(answers, layout.finish_line or 0), runner], icon("finish")]


def stars_earned(answers: str) -> Element:
    """The stars that were earned, in rows of ten to be counted."""
    label = say_count(
        "{right} of {count} right first time.",
        "{right} of {count} right first time.",
        len(answers),
        right=answers.count(STAR),
    )
    marks = sorted(answers, key=lambda mark: mark != STAR)
    return h.div(".answer-stars", role="img", aria_label=label)[_stones("".join(marks), len(marks))]


def goal(is_fewer: bool) -> Element:
    """Three heaps of dots, with a crown on the one that is asked for."""
    wanted = min(_HEAPS.values()) if is_fewer else max(_HEAPS.values())

    def heap(x: int, rows: int) -> Node:
        fill, opacity = ("#ffcd4a", None) if rows == wanted else ("#fff", ".3")
        dots = [
            h.circle(cx=x + _DOT * (2 * n + row + 1 - rows) // 2, cy=64 - 16 * row, r=8)
            for row in range(rows)
            for n in range(rows - row)
        ]
        crown = h.g(transform=f"translate({x} {62 - 16 * rows})")[CROWN_SHAPES]
        return [h.g(fill=fill, opacity=opacity)[dots], rows == wanted and crown]

    heaps = [heap(x, rows) for x, rows in _HEAPS.items()]
    look = "is-fewer" if is_fewer else "is-more"
    return h.svg(class_=["goal", look], viewBox="0 -2 210 82", aria_hidden="true")[heaps]
