"""Pictures of two decimals, which show why the longer may be the smaller."""

from math import ceil, floor

from htpy import Node

from war.maths.facts import Fact, Term, size
from war.table.maths.strokes import WIDTH, box, dot, grid, line, text
from war.text import say_count
from war.text.numbers import numeral

_STYLES = ("one", "three")
_SIDE, _Y, _MARGIN = 124, 112, 26


def _hundredths(term: Term) -> int:
    return 100 * term[0] // term[1]


def hundred_squares(fact: Fact) -> Node:
    """Draws two decimals as hundred squares, coloured by columns and named in hundredths."""
    drawn, cell, top = [], _SIDE / 10, 30
    for term, name, left, style in zip(fact.terms, fact.written, (24, 172), _STYLES, strict=True):
        count = _hundredths(term)
        columns, rest = divmod(count, 10)
        words = say_count("{count} hundredth", "{count} hundredths", count)
        drawn += [
            text(left + _SIDE / 2, 13, name, 26, style),
            box(left, top, columns * cell, _SIDE, f"pale-{style}"),
            box(left + columns * cell, top, cell, rest * cell, f"pale-{style}"),
            grid(left, top, _SIDE, _SIDE, 1, 10, "fine"),
            grid(left, top, _SIDE, _SIDE, 10, 1, "column"),
            box(left, top, _SIDE, _SIDE, "frame", 2),
            text(left + _SIDE / 2, 168, words, 16, style),
        ]
    return drawn


def zoomed_line(fact: Fact) -> Node:
    """A number line between the whole numbers round both decimals, with a tick at every tenth."""
    values = [_hundredths(term) for term in fact.terms]
    low, high = floor((min(values) - 1) / 100), ceil((max(values) + 1) / 100)

    def x(hundredths: int) -> float:
        return _MARGIN + (hundredths / 100 - low) * (WIDTH - 2 * _MARGIN) / (high - low)

    tenths = "".join(f"M{x(n):.1f} {_Y - 6}v12" for n in range(100 * low, 100 * high, 10))
    wholes = "".join(f"M{x(100 * n):.1f} {_Y - 12}v24" for n in range(low, high + 1))
    drawn = [
        line(tenths, "column"),
        line(f"M4 {_Y}H{WIDTH - 4}{wholes}"),
        [text(x(100 * n), _Y + 28, numeral(n), 20) for n in range(low, high + 1)],
        line(f"M110 {_Y + 56}H210l-9-7m9 7-9 7"),
    ]
    # The tags lean apart, so that near or equal numbers never cover each other.
    left = min((0, 1), key=lambda n: size(fact.terms[n])[0])
    middle = min(max(sum(map(x, values)) / 2, 74), WIDTH - 74)
    for n, (value, name, style) in enumerate(zip(values, fact.written, _STYLES, strict=True)):
        tag = min(x(value), middle - 38) if n == left else max(x(value), middle + 38)
        tag = min(max(tag, 34), WIDTH - 34)
        drawn += [
            line(f"M{x(value):.1f} {_Y}L{tag:.1f} 58", f"stroke-{style}"),
            dot(x(value), _Y, 5, style),
            box(tag - 32, 24, 64, 36, style, 10),
            text(tag, 42, name, 24, "on-colour"),
        ]
    return drawn
