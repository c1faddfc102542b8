"""The end of a maths game: stars first, and a sheet of the facts to print."""

import time
from collections.abc import Sequence

import htpy as h
from htpy import Node

from war.markup.controls import button, icon
from war.markup.faces import character
from war.maths.facts import read_fact
from war.maths.work import missed, stars
from war.table.maths.praise import Marks, Schoolwork
from war.table.screens.ending import confetti, ending_title, play_again, to_the_figures, undo
from war.table.view.ending import Ending
from war.table.view.view import Layout
from war.text import say
from war.text.dates import date_words
from war.text.numbers import digits
from war.ui import intents

_MOST_STARS_DRAWN = 40
_FACTS_SHOWN = 3
_MOST_PUPILS_WITH_ROWS = 2
_PRACTISE = button(say("Practise these"), intents.PRACTISE(""), look="is-main", sign="star")


def stars_markup(right: int, asked: int) -> Node:
    """A star for each problem, gold for as many as were `right` first time. It has no words."""
    if asked > _MOST_STARS_DRAWN:
        return _star_count(right)
    drawn = [
        h.i(class_={"is-won": n < right}, style=f"--n:{n}")[icon("star")] for n in range(asked)
    ]
    across = asked if asked <= 7 else min(10, -(-asked // (2 if asked <= 16 else 3)))
    return h.div(".marks", style=f"--across:{across}", aria_hidden="true")[drawn]


def _star_count(right: int) -> Node:
    return h.div(".marks.is-count", aria_hidden="true")[h.i(".is-won")[icon("star")], digits(right)]


def first_few(facts: Sequence[str]) -> list[str]:
    return [*facts[:_FACTS_SHOWN], "…"] if len(facts) > _FACTS_SHOWN else list(facts)


def celebration(layout: Layout, ending: Ending, work: Schoolwork, prize: Node) -> Node:
    pupils = [_pupil(layout, marks, work) for marks in work.pupils]
    friend = next(seat for seat in layout.seats if seat.is_here).character
    facts = work.to_practise
    words = ending.title if work.is_praised and not work.words else work.words
    praise = h.div(class_=["praise", {"is-happy": work.is_praised}], data_pupils=len(pupils))[
        h.div(".earned")[
            ending_title(ending.cheer), h.div(".pupils")[pupils or character(friend)], h.p[words]
        ],
        h.div(".onward")[
            facts and h.div(".to-practise")[_facts(first_few(facts)), _PRACTISE],
            prize,
            h.div(".choices")[play_again(is_main=not facts), to_the_figures(), undo(ending)],
        ],
    ]
    return [ending.is_happy and confetti(), praise, printout(work)]


def _pupil(layout: Layout, marks: Marks, work: Schoolwork) -> Node:
    right = sum(attempt.is_right for attempt in marks.work)
    is_crowded = len(work.pupils) > _MOST_PUPILS_WITH_ROWS
    return h.div(".pupil")[
        character(layout.seats[marks.seat].character, "happy" if work.is_praised else "calm"),
        _star_count(right) if is_crowded else stars_markup(right, len(marks.work)),
        h.p[
            len(work.pupils) > 1 and [h.bdi[marks.name], " "],
            h.span(class_={"unseen": is_crowded})[marks.words],
        ],
    ]


def _facts(facts: Sequence[str]) -> Node:
    return h.ul(".facts")[[h.li[fact] for fact in facts]]


def _listed(heading: str, facts: Sequence[str]) -> Node:
    return [h.h3[heading], _facts(facts)] if facts else None


def summary(work: Schoolwork) -> Node:
    """What the figures begin with."""
    heading = say("Facts to practise")
    pupils = [
        [h.p[h.bdi[marks.name], " ", marks.words], _listed(heading, marks.missed)]
        for marks in work.pupils
    ]
    printing = button(say("Print"), intents.PRINT(), sign="print")
    return h.section(".missed")[
        ending_title(work.heading),
        pupils,
        h.p[work.words],
        _listed(heading, work.earlier),
        h.div(".row")[work.to_practise and _PRACTISE, printing],
    ]


def printout(work: Schoolwork) -> Node:
    """A page for each pupil. One who gave no name has a line to write it on."""
    return [_page(marks, work) for marks in work.pupils or (Marks(0, "", (), ""),)]


def _page(marks: Marks, work: Schoolwork) -> Node:
    today = date_words(time.time(), "long")
    heading = {say("Name"): marks.name, say("Date"): today, say("Topic"): work.topic}
    # A fact that was asked twice is listed once, and as right only if it was never missed.
    slips = {*missed(marks.work), *marks.to_practise}
    right = dict.fromkeys(attempt.fact for attempt in marks.work if attempt.fact not in slips)
    return h.article(".printout")[
        h.h2[say("Maths War")],
        h.dl[[[h.dt[name], h.dd[h.bdi[value]]] for name, value in heading.items()]],
        stars_markup(stars(marks.work), len(marks.work)),
        h.p[marks.words, " ", work.words],
        _listed(say("Facts to practise"), [*marks.missed, *work.earlier]),
        _listed(say("Right after practice"), marks.mended),
        _listed(say("Right first time"), [read_fact(code).text for code in right]),
    ]
