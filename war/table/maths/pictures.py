"""The picture that explains a slip. Each topic has its own."""

from math import ceil, sqrt

import htpy as h
from htpy import Node

from war.maths.facts import Fact, Term
from war.table.maths import decimals, number_line
from war.table.maths.advice import fits_hundred_squares, split
from war.table.maths.strokes import HEIGHT, WIDTH, box, dot, grid, line, text
from war.table.play.question import Slip
from war.table.view.floor_plan import Spot
from war.text import say
from war.text.numbers import digits, maths, sums_run_leftwards

_MOST_DOTS = 26
# Each place's heading, and its name.
PLACES = (
    # Translators: 100s, 10s and 1s head the boxes for digits: 4 letters at most.
    (say("100s"), say("Hundreds")),
    (say("10s"), say("Tens")),
    (say("1s"), say("Ones")),
)


def slip_markup(slip: Slip) -> Node:
    name, drawing = _picture(slip)
    return h.div(".slip")[
        h.p(dir="auto")[h.b[say("Not quite!")], " ", slip.advice],
        h.svg(viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=name)[drawing],
    ]


def _picture(slip: Slip) -> tuple[str, Node]:
    fact, tells = slip.fact, slip.tells
    first, second, *_ = fact.numbers
    if fact.kind in "^_":
        return say("Base-ten blocks"), _place_value(slip)
    if fact.kind == "?" and len(fact.terms[0]) > 1:
        return say("Fraction bars"), _bars(*fact.terms[:2])
    if fact.kind == "~" and fits_hundred_squares(fact):
        return say("Hundred squares"), decimals.hundred_squares(fact)
    if fact.kind == "~":
        return say("A number line"), decimals.zoomed_line(fact)
    if fact.kind == ":":
        return say("Equal groups"), _groups(fact, tells=tells)
    if slip.is_mix:
        return say("A number line"), number_line.journey(0, second, first, tells=tells)
    if fact.kind == "+" and not slip.has_negatives:
        return say("Ten-frames"), _ten_frames(first, second)
    if fact.kind == "x" and not slip.has_negatives:
        size, parts = split(first, second, slip.table)
        total = str(fact.answer) if tells else "?"
        if parts[1:]:
            return say("An array"), _split_array(size, parts, total, is_size_first=size != second)
        return say("An array"), _rows(parts[0], size, total)
    return say("A number line"), _on_a_line(fact, tells=tells)


def _on_a_line(fact: Fact, *, tells: bool) -> Node:
    first, second = fact.numbers
    if fact.kind == "?":
        return number_line.compared(first, second)
    if fact.kind == "x":
        jumps = max(first, second) if max(first, second) > 0 else -first
        return number_line.journey(0, fact.answer // jumps, jumps, tells=tells)
    return number_line.journey(first, 1 if fact.answer > first else -1, abs(second), tells=tells)


def _ten_frames(first: int, second: int) -> Node:
    """Draws ten frames in the problem's own order, so the second number is seen to make up ten."""
    frames = ceil((first + second) / 10)
    cell = 52 if frames == 1 else 30
    drawn = []
    for frame in range(frames):
        across = 1 if frames == 1 or frame == 2 else 2
        left = WIDTH / 2 - 2.5 * cell + (frame - 0.5) * (5 * cell + 10) * (across - 1)
        top = (20, 40, 72 if frame == 2 else 4)[frames - 1]
        drawn += [box(left, top, 5 * cell, 2 * cell, "frame", 5)]
        drawn += [grid(left, top, 5 * cell, 2 * cell, 5, 2, "fine")]
        for place in range(min(10, first + second - 10 * frame)):
            x, y = left + (place % 5 + 0.5) * cell, top + (place // 5 + 0.5) * cell
            drawn.append(_counter(x, y, 0.36 * cell, is_first=10 * frame + place < first))
    y = 134 if frames == 2 else 158
    start, end = (194, 96) if sums_run_leftwards() else (96, 194)
    key = (
        _counter(start, y, 10, is_first=True),
        text(start + 30, y, first, 26, "one"),
        text(160, y, "+", 26),
        _counter(end, y, 10, is_first=False),
        text(end + 30, y, second, 26, "two"),
    )
    return [drawn, key]


def _counter(x: float, y: float, radius: float, *, is_first: bool) -> Node:
    """One counter. Those of the two numbers differ in shape as well as in colour."""
    if is_first:
        return dot(x, y, radius, "one")
    return box(x - 0.9 * radius, y - 0.9 * radius, 1.8 * radius, 1.8 * radius, "two", radius / 4)


def _rows(rows: int, size: int, total: str) -> Node:
    """Rows to count in, with the count so far beside each."""
    cell = min(34, (HEIGHT - 6) / rows, 250 / size)
    left, top = (WIDTH - size * cell - 50) / 2, (HEIGHT - rows * cell) / 2
    drawn = []
    for row in range(rows):
        y, style = top + (row + 0.5) * cell, "one" if row % 2 == 0 else "three"
        if rows * size <= _MOST_DOTS:
            drawn += [dot(left + (n + 0.5) * cell, y, 0.38 * cell, style) for n in range(size)]
        else:
            drawn.append(_rod(left, y, cell, size, style))
        so_far = total if row == rows - 1 else size * (row + 1)
        drawn.append(text(left + size * cell + 26, y, so_far, min(24, cell), style))
    return drawn


def _rod(left: float, y: float, cell: float, size: int, style: str) -> Node:
    """One row, of squares that can be counted."""
    shape = left, y - 0.4 * cell, size * cell, 0.8 * cell
    return [box(*shape, style, 3), grid(*shape, size, 1, "cut")]


def _split_array(size: int, parts: tuple[int, ...], total: str, *, is_size_first: bool) -> Node:
    """Two blocks of rows, each with its product beside it."""
    cell = min(24, 138 / sum(parts), 168 / size)
    left, top = (WIDTH - size * cell - 140) / 2, (140 - sum(parts) * cell) / 2
    drawn = []
    for part, style in zip(parts, ("one", "two"), strict=True):
        drawn += [_rod(left, top + (row + 0.5) * cell, cell, size, style) for row in range(part)]
        product = f"{size} × {part}" if is_size_first else f"{part} × {size}"
        x, y = left + size * cell + 74, top + part * cell / 2
        drawn.append(text(x, y, maths(f"{product} = {size * part}"), 20, style))
        top += part * cell + 6
    added = maths(f"{size * parts[0]} + {size * parts[1]} = {total}")
    drawn.append(text(WIDTH / 2, 166, added, 24))
    return drawn


def _groups(fact: Fact, *, tells: bool) -> Node:
    """The dividend in rings of the divisor, with the count so far under each ring."""
    size, groups = fact.numbers[1], fact.answer
    across = groups if groups <= 4 else ceil(groups / 2)
    rows = ceil(groups / across)
    pitch = min(WIDTH / across, 124 if rows == 1 else 54)
    ring, drawn = pitch - 5, []
    top = (148 - rows * (ring + 24)) / 2
    for group in range(groups):
        x = WIDTH / 2 + (group % across - (across - 1) / 2) * pitch
        y = top + group // across * (ring + 24)
        drawn += [
            box(x - ring / 2, y, ring, ring, "group", ring / 3.5),
            _dots(Spot(x, y + ring / 2, 0.8 * ring), size),
            text(x, y + ring + 11, size * (group + 1), 17, "three"),
        ]
    answer = digits(groups) if tells else "?"
    return [drawn, text(WIDTH / 2, 166, maths(f"{fact.problem} = {answer}"), 24)]


def _dots(square: Spot, count: int) -> Node:
    across = ceil(sqrt(count))
    step, rows = square.width / max(2, across), ceil(count / across)
    return [
        dot(
            square.x + (n % across - (across - 1) / 2) * step,
            square.y + (n // across - (rows - 1) / 2) * step,
            0.38 * step,
            "one",
        )
        for n in range(count)
    ]


def _bars(first: Term, second: Term) -> Node:
    left, length, drawn = 52, 260, []
    for (top, bottom), y, style in zip((first, second), (16, 104), ("one", "three"), strict=True):
        drawn += [
            text(24, y + 13, top, 25, style),
            line(f"M10 {y + 30}h28", f"stroke-{style}"),
            text(24, y + 47, bottom, 25, style),
            box(left, y + 4, length * top / bottom, 52, f"pale-{style}"),
            box(left, y + 4, length, 52, "frame", 2),
            grid(left, y + 4, length, 52, bottom, 1, "rule"),
        ]
    shorter = min(top / bottom for top, bottom in (first, second))
    return [drawn, line(f"M{left + length * shorter:.1f} 8V172", "guide")]


def _place_value(slip: Slip) -> Node:
    """The pupil's number in blocks, and under it the one to make."""
    given, wanted = str(slip.given), str(slip.fact.answer)
    unit, columns = (4.4, (122, 230, 298)) if len(wanted) == 3 else (6.4, (160, 278))
    drawn = [line("M4 20H316M4 100H316", "fine")]
    for x, (name, _) in zip(columns, PLACES[-len(wanted) :], strict=True):
        drawn.append(text(x, 8, name, 15))
    for y, number, style, is_told in ((60, given, "two", True), (140, wanted, "one", slip.tells)):
        drawn.append(text(30, y, number if is_told else "?", 28, style))
        for power, (x, digit) in enumerate(reversed([*zip(columns, number, strict=True)])):
            drawn.append(_blocks(Spot(x, y, unit), power, int(digit), style))
    return drawn


def _blocks(middle: Spot, power: int, count: int, style: str) -> Node:
    """Cubes in threes, rods in a row or flats in a fan, all of cubes as wide as `middle`."""
    unit, drawn = middle.width, []
    wide, tall = 10 if power == 2 else 1, 10 if power else 1
    across = count if power else min(3, count)
    pitch, rows = 1.9 * unit, ceil(count / across)
    left = middle.x - ((across - 1) * pitch + wide * unit) / 2
    top = middle.y - ((rows - 1) * pitch + tall * unit) / 2
    for block in range(count):
        x, y = left + block % across * pitch, top + block // across * pitch
        if power == 2:
            y += (block - (count - 1) / 2) * 3
        drawn.append(
            box(x, y, wide * unit, tall * unit, f"{style} edged" if power == 2 else style, 1)
        )
        drawn.append(grid(x, y, wide * unit, tall * unit, wide, tall, "scored"))
    return drawn
