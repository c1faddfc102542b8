"""The facts that a pupil has met: secure, shaky, or not yet asked."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

import htpy as h
from htpy import Element, Node

from war.classroom.records.results import RIGHT
from war.classroom.teacher.blocks import fact_markup
from war.maths.facts import DIVIDED_BY, read_fact
from war.text import say, say_count
from war.text.numbers import digits, maths

# Whether a fact is secure. None is for one that has not been asked.
State = bool | None
Cells = dict[tuple[int, int], bool]

_STATES: dict[State, tuple[str, str]] = {
    # Translators: this and the next two are said of a maths fact that a pupil is learning.
    True: ("right", say("Secure")),
    False: ("missed", say("Shaky")),
    None: ("unasked", say("Not yet asked")),
}
_SIGNS = {"+": "+", "-": "−", "x": "×", ":": DIVIDED_BY}
_SIZES = (5, 10, 12, 13)
# As many as fit on the sheet, beside the grids.
_MOST_LISTED = 24


def fact_grids(marks: Mapping[str, str]) -> Node:
    """A square for each operation, and a list of the facts that fit none, the shaky first."""
    squares: dict[str, Cells] = defaultdict(dict)
    others: list[tuple[bool, str]] = []
    for code, mark in marks.items():
        kind, places = _places(code)
        if places:
            squares[kind] |= dict.fromkeys(places, mark == RIGHT)
        else:
            others.append((mark == RIGHT, code))
    key = [h.li[h.i(f".class-mark.is-{look}"), words] for look, words in _STATES.values()]
    return [
        h.ul(".class-key")[key],
        h.div(".class-squares")[
            [_square(kind, squares[kind]) for kind in _SIGNS if kind in squares]
        ],
        _list(sorted(others)),
    ]


@cache
def _places(code: str) -> tuple[str, tuple[tuple[int, int], ...]]:
    """A fact's kind, and its rows and columns. 7 × 8 is also 8 × 7, and 56 ÷ 7 is at 7 and 8."""
    fact = read_fact(code)
    if fact.kind not in _SIGNS or min(*fact.numbers, fact.answer) < 0:
        return fact.kind, ()
    first, second = fact.numbers
    if fact.kind == ":":
        return fact.kind, ((second, fact.answer),)
    return fact.kind, ((first, second),) if fact.kind == "-" else ((first, second), (second, first))


def _square(kind: str, cells: Cells) -> Element:
    highest = max(map(max, cells))
    numbers = range(1, next(size for size in _SIZES if size >= highest) + 1)
    head = h.tr[h.th[maths(_SIGNS[kind])], [_number(each, "col") for each in numbers]]
    lines = [
        h.tr[
            _number(row, "row"),
            [_cell(cells.get((row, n))) if kind != "-" or n <= row else h.td for n in numbers],
        ]
        for row in numbers
    ]
    return h.table(".class-square")[h.thead[head], h.tbody[lines]]


@cache
def _number(number: int, scope: str) -> Node:
    return str(h.th(scope=scope)[digits(number)])


@cache
def _cell(state: State) -> Node:
    return str(h.td[_mark(state)])


def _mark(state: State) -> Element:
    look, words = _STATES[state]
    return h.i(f".class-mark.is-{look}", role="img", aria_label=words)


def _list(facts: list[tuple[bool, str]]) -> Node:
    if not facts:
        return None
    listed = [h.li(".class-fact")[_mark(s), fact_markup(code)] for s, code in facts[:_MOST_LISTED]]
    rest = [is_secure for is_secure, _ in facts[_MOST_LISTED:]]
    more = say_count(
        "And {count} more fact. Secure: {secure}.",
        "And {count} more facts. Secure: {secure}.",
        len(rest),
        secure=sum(rest),
    )
    return [h.ul(".class-facts")[listed], bool(rest) and h.small[more]]
