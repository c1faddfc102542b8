"""The picture that explains a slip. Each topic has its own."""

from math import ceil

from war.classroom.facts import Fact, Term
from war.table.advice import split
from war.table.floor_plan import Spot
from war.table.question import Slip
from war.text import say
from war.web.markup import escape
from war.web.maths import number_line
from war.web.maths.drawing import HEIGHT, WIDTH, box, dot, grid, line, text

_MOST_DOTS = 26
# Each place's heading, and its name.
PLACES = (
    (say("100s"), say("Hundreds")),
    (say("10s"), say("Tens")),
    (say("1s"), say("Ones")),
)


def slip_markup(slip: Slip) -> str:
    name, drawing = _picture(slip)
    return (
        f'<div class="slip"><p dir="auto"><b>{escape(say("Not quite!"))}</b> '
        f'{escape(slip.advice)}</p><svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        f'aria-label="{escape(name)}">{drawing}</svg></div>'
    )


def _picture(slip: Slip) -> tuple[str, str]:
    fact, tells = slip.fact, slip.tells
    first, second, *_ = fact.numbers
    if fact.kind in "^_":
        return say("Base-ten blocks"), _place_value(slip)
    if fact.kind == "?" and len(fact.terms[0]) > 1:
        return say("Fraction bars"), _bars(*fact.terms[:2])
    if fact.kind == "+" and min(first, second) > 0:
        return say("Ten-frames"), _ten_frames(first, second)
    if fact.kind == "x" and min(first, second) > 0:
        size, parts = split(first, second)
        total = str(fact.answer) if tells else "?"
        array = _split_array(size, parts, total) if parts[1:] else _rows(parts[0], size, total)
        return say("An array"), array
    return say("A number line"), _on_a_line(fact, tells=tells)


def _on_a_line(fact: Fact, *, tells: bool) -> str:
    first, second = fact.numbers
    if fact.kind == "?":
        return number_line.compared(first, second)
    if fact.kind == "x":
        jumps = max(first, second) if max(first, second) > 0 else -first
        return number_line.journey(0, fact.answer // jumps, jumps, tells=tells)
    return number_line.journey(first, 1 if fact.answer > first else -1, abs(second), tells=tells)


def _ten_frames(first: int, second: int) -> str:
    """The larger number goes in first, so that the other is seen to make up the ten."""
    more, less = max(first, second), min(first, second)
    frames = ceil((first + second) / 10)
    cell = 52 if frames == 1 else 30
    drawn = []
    for frame in range(frames):
        across = 1 if frames == 1 or frame == 2 else 2
        left = WIDTH / 2 - 2.5 * cell + (frame - 0.5) * (5 * cell + 10) * (across - 1)
        top = (20, 40, 4 + 68 * (frame == 2))[frames - 1]
        drawn += [box(left, top, 5 * cell, 2 * cell, "frame", 5)]
        drawn += [grid(left, top, 5 * cell, 2 * cell, 5, 2, "fine")]
        for place in range(min(10, first + second - 10 * frame)):
            x, y = left + (place % 5 + 0.5) * cell, top + (place // 5 + 0.5) * cell
            drawn.append(_counter(x, y, 0.36 * cell, is_first=10 * frame + place < more))
    y = 134 if frames == 2 else 158
    key = (
        _counter(96, y, 10, is_first=True) + text(126, y, more, 26, "one"),
        text(160, y, "+", 26),
        _counter(194, y, 10, is_first=False) + text(224, y, less, 26, "two"),
    )
    return "".join((*drawn, *key))


def _counter(x: float, y: float, radius: float, *, is_first: bool) -> str:
    """The two numbers differ in shape as well as in colour."""
    if is_first:
        return dot(x, y, radius, "one")
    return box(x - 0.9 * radius, y - 0.9 * radius, 1.8 * radius, 1.8 * radius, "two", radius / 4)


def _rows(rows: int, size: int, total: str) -> str:
    """Rows to count in, with the count so far beside each."""
    cell = min(34, (HEIGHT - 6) / rows, 250 / size)
    left, top = (WIDTH - size * cell - 50) / 2, (HEIGHT - rows * cell) / 2
    drawn = []
    for row in range(rows):
        y, style = top + (row + 0.5) * cell, "one" if row % 2 == 0 else "three"
        if rows * size <= _MOST_DOTS:
            drawn += [dot(left + (n + 0.5) * cell, y, 0.38 * cell, style) for n in range(size)]
        else:
            drawn.append(box(left, y - 0.42 * cell, size * cell, 0.84 * cell, style, 3))
            drawn.append(grid(left, y - 0.42 * cell, size * cell, 0.84 * cell, size, 1, "cut"))
        so_far = total if row == rows - 1 else size * (row + 1)
        drawn.append(text(left + size * cell + 26, y, so_far, min(24, cell), style))
    return "".join(drawn)


def _split_array(size: int, parts: tuple[int, ...], total: str) -> str:
    """Two blocks of strips, each as tall as `size`."""
    strip, height = 226 / sum(parts), min(88, size * 226 / sum(parts))
    left, top = 52.0, 22 + (88 - height) / 2
    drawn = [text(28, top + height / 2, size, 22), line(f"M46 {top:.1f}v{height:.1f}")]
    for part, style, x in zip(parts, ("one", "two"), (84, 240), strict=True):
        width = part * strip
        drawn += [
            box(left, top, width, height, style, 4),
            grid(left, top, width, height, part, 1, "cut"),
            text(left + width / 2, top - 12, part, 19, style),
            text(x, 130, f"{size} × {part} = {size * part}", 20, style),
        ]
        left += width + 8
    drawn.append(text(WIDTH / 2, 163, f"{size * parts[0]} + {size * parts[1]} = {total}", 26))
    return "".join(drawn)


def _bars(first: Term, second: Term) -> str:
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
    return "".join(drawn) + line(f"M{left + length * shorter:.1f} 8V172", "guide")


def _place_value(slip: Slip) -> str:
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
    return "".join(drawn)


def _blocks(middle: Spot, power: int, count: int, style: str) -> str:
    """Cubes in threes, rods in a row or flats in a fan, all of cubes as wide as `middle`."""
    unit, drawn = middle.width, []
    wide, tall = 10 if power == 2 else 1, 10 if power else 1
    across = count if power else min(3, count)
    pitch, rows = 1.9 * unit, ceil(count / across)
    left = middle.x - ((across - 1) * pitch + wide * unit) / 2
    top = middle.y - ((rows - 1) * pitch + tall * unit) / 2
    for block in range(count):
        x, y = left + block % across * pitch, top + block // across * pitch
        y += (block - (count - 1) / 2) * 3 * (power == 2)
        drawn.append(box(x, y, wide * unit, tall * unit, style + " edged" * (power == 2), 1))
        drawn.append(grid(x, y, wide * unit, tall * unit, wide, tall, "scored"))
    return "".join(drawn)
