"""The end of a maths game: stars first, and a sheet of the facts to print."""

from collections.abc import Sequence

import js

from war.maths.facts import read_fact
from war.table.maths.praise import Marks, Schoolwork
from war.table.view.ending import Ending
from war.table.view.view import Layout
from war.text import say
from war.text.numbers import digits
from war.web.cardface import character
from war.web.markup import button, escape, icon
from war.web.notation import date

_MOST_STARS_DRAWN = 40
_FACTS_SHOWN = 3
_MOST_PUPILS_WITH_ROWS = 2

PRACTISE = button(say("Practise these"), "practise", style="is-main", sign="star")


def stars_markup(right: int, asked: int) -> str:
    """A star for each problem, gold for as many as were `right` first time. It has no words."""
    if asked > _MOST_STARS_DRAWN:
        return _star_count(right)
    stars = "".join(
        f'<i class="{"is-won" * (n < right)}" style="--n:{n}">{icon("star")}</i>'
        for n in range(asked)
    )
    across = asked if asked <= 7 else min(10, -(-asked // (2 if asked <= 16 else 3)))
    return f'<div class="marks" style="--across:{across}" aria-hidden="true">{stars}</div>'


def _star_count(right: int) -> str:
    star = f'<i class="is-won">{icon("star")}</i>'
    return f'<div class="marks is-count" aria-hidden="true">{star}{digits(right)}</div>'


def celebration(layout: Layout, ending: Ending, work: Schoolwork, prize: str, more: str) -> str:
    """`prize` is the sticker, and `more` the buttons that every ending has."""
    pupils = "".join(_pupil(layout, marks, work) for marks in work.pupils)
    friend = next(seat for seat in layout.seats if seat.is_here).character
    facts = work.to_practise
    missed = _facts([*facts[:_FACTS_SHOWN], *["…"] * (len(facts) > _FACTS_SHOWN)])
    practice = f'<div class="to-practise">{missed}{PRACTISE}</div>' * bool(facts)
    words = ending.title if work.is_praised and not work.words else work.words
    return (
        f'<div class="praise{" is-happy" * work.is_praised}" data-pupils="{len(work.pupils)}">'
        f'<div class="earned"><h2 id="ending-title" tabindex="-1">{escape(ending.cheer)}</h2>'
        f'<div class="pupils">{pupils or character(friend)}</div><p>{escape(words)}</p></div>'
        f'<div class="onward">{practice}{prize}<div class="choices">{more}</div></div></div>'
        f"{printout(work)}"
    )


def _pupil(layout: Layout, marks: Marks, work: Schoolwork) -> str:
    right = sum(attempt.is_right for attempt in marks.work)
    is_crowded = len(work.pupils) > _MOST_PUPILS_WITH_ROWS
    stars = _star_count(right) if is_crowded else stars_markup(right, len(marks.work))
    face = character(layout.seats[marks.seat].character, "happy" if work.is_praised else "calm")
    name = f"<bdi>{escape(marks.name)}</bdi> " * (len(work.pupils) > 1)
    words = f'<span class="{"unseen" * is_crowded}">{escape(marks.words)}</span>'
    return f'<div class="pupil">{face}{stars}<p>{name}{words}</p></div>'


def _facts(facts: Sequence[str]) -> str:
    items = "".join(f"<li>{escape(fact)}</li>" for fact in facts)
    return f'<ul class="facts">{items}</ul>' * bool(facts)


def _to_practise(facts: Sequence[str]) -> str:
    return f"<h3>{escape(say('Facts to practise'))}</h3>{_facts(facts)}" * bool(facts)


def summary(work: Schoolwork) -> str:
    """For the figures."""
    lines = [
        f"<p><bdi>{escape(marks.name)}</bdi> {escape(marks.words)}</p>{_to_practise(marks.missed)}"
        for marks in work.pupils
    ]
    buttons = PRACTISE * bool(work.to_practise) + button(say("Print"), "print", sign="print")
    return (
        f'<section class="missed"><h2 id="ending-title" tabindex="-1">'
        f"{escape(work.heading)}</h2>{''.join(lines)}"
        f"<p>{escape(work.words)}</p>{_to_practise(work.earlier)}"
        f'<div class="row">{buttons}</div></section>'
    )


def printout(work: Schoolwork) -> str:
    """A page for each pupil. One who gave no name has a line to write it on."""
    today = date(js.Date.now(), "long")
    pages = []
    for marks in work.pupils or (Marks(0, "", (), ""),):
        heading = {say("Name"): marks.name, say("Date"): today, say("Topic"): work.topic}
        rows = "".join(
            f"<dt>{escape(name)}</dt><dd><bdi>{escape(value)}</bdi></dd>"
            for name, value in heading.items()
        )
        right = [read_fact(attempt.fact).text for attempt in marks.work if attempt.is_right]
        lists = {
            say("Facts to practise"): [*marks.missed, *work.earlier],
            say("Right after practice"): marks.mended,
            say("Right first time"): right,
        }
        facts = "".join(f"<h3>{escape(k)}</h3>{_facts(v)}" for k, v in lists.items() if v)
        pages.append(
            f'<article class="printout"><h2>{escape(say("Maths War"))}</h2><dl>{rows}</dl>'
            f"{stars_markup(len(right), len(marks.work))}"
            f"<p>{escape(marks.words)} {escape(work.words)}</p>{facts}</article>"
        )
    return "".join(pages)
