"""Number lines: counting on and back, equal jumps, and two numbers to compare."""

from collections.abc import Sequence
from itertools import pairwise

from htpy import Node

from war.maths.facts import signed
from war.table.maths.strokes import WIDTH, box, dot, line, text
from war.text.numbers import as_typed

_Y, _MARGIN = 104, 18
_ROOM_FOR_A_DIGIT = 9.5


class _Line:
    """A line with a tick at every `step`, which reaches zero and all of `numbers`."""

    def __init__(self, numbers: Sequence[int], step: int = 1) -> None:
        spare = 1 if step == 1 else 0
        self._low = min(*numbers, 0) - (spare if min(numbers) < 0 else 0)
        self._high = max(*numbers, 0) + spare
        self._step = step

    def x(self, number: int) -> float:
        return _MARGIN + (number - self._low) * (WIDTH - 2 * _MARGIN) / (self._high - self._low)

    def drawn(self, marked: Sequence[int]) -> Node:
        """Draws the line, with a number wherever there is room for it beside the `marked` ones."""
        ticks = range(self._low, self._high + 1, self._step)
        pitch = self.x(self._step) - self.x(0)
        needed = _ROOM_FOR_A_DIGIT * max(len(str(tick)) for tick in ticks)
        every = next(n for n in (1, 2, 5, 10) if n * pitch >= needed) * self._step
        labels = (
            text(self.x(n), _Y + 22, signed(n), 15, "two" if n < 0 else "")
            for n in ticks
            if n % every == 0 and all(abs(self.x(n) - self.x(m)) >= needed * 0.8 for m in marked)
        )
        below_zero = box(4, _Y - 7, self.x(0) - 4, 14, "wash", 3) if self._low < 0 else ""
        marks = "".join(
            f"M{self.x(n):.1f} {_Y - (10, 6)[n != 0]}v{(20, 12)[n != 0]}" for n in ticks
        )
        return [below_zero, line(f"M4 {_Y}H{WIDTH - 4}{marks}"), *labels]

    def mark(self, number: int, label: str, style: str, *, drop: float = 50) -> Node:
        """A dot on the line, with its label on a tag below or above."""
        x, width = self.x(number), max(32, 12 * len(as_typed(label)) + 10)
        middle = min(max(x, width / 2), WIDTH - width / 2)
        return [
            line(f"M{x:.1f} {_Y}v{drop}", f"stroke-{style}"),
            dot(x, _Y, 6, style),
            box(middle - width / 2, _Y + drop - 16, width, 32, style, 10),
            text(middle, _Y + drop, label, 21, "on-colour"),
        ]

    def jumps(self, stops: Sequence[int]) -> Node:
        """Arcs from each stop to the next, numbered if there is room."""
        drawn = []
        for count, (start, end) in enumerate(pairwise(map(self.x, stops)), 1):
            rise = min(60, 16 + abs(end - start) * 0.5)
            span = f"{end - start:.1f}"
            arc = f"M{start:.1f} {_Y - 8}c0 {-rise:.1f} {span} {-rise:.1f} {span} 0"
            head = f"M{end - 4:.1f} {_Y - 15}l4 7 4-7"
            drawn.append(line(arc + head if count == len(stops) - 1 else arc, "stroke-three"))
            size = min(15, abs(end - start) * 0.8)
            drawn.append(text((start + end) / 2, _Y - 18 - 0.75 * rise, count, size, "three"))
        return drawn


def journey(start: int, step: int, count: int, *, tells: bool) -> Node:
    """Draws `count` jumps of `step`. Where they land is a question mark, unless it `tells`."""
    stops = range(start, start + step * count + step // abs(step), step)
    end, number_line = stops[-1], _Line([start, stops[-1]], abs(step))
    is_close = abs(number_line.x(end) - number_line.x(start)) < 46
    return [
        number_line.drawn([start, end]),
        number_line.jumps(stops),
        number_line.mark(end, signed(end) if tells else "?", "three", drop=60 if is_close else 54),
        (
            [
                dot(number_line.x(start), _Y, 6, "one"),
                text(number_line.x(start), _Y + 23, signed(start), 18, "one"),
            ]
            if is_close
            else number_line.mark(start, signed(start), "one", drop=54)
        ),
    ]


def compared(first: int, second: int) -> Node:
    number_line = _Line([first, second, -3, 3])
    is_close = abs(number_line.x(first) - number_line.x(second)) < 48
    return [
        number_line.drawn([]),
        number_line.mark(first, signed(first), "one", drop=-74 if is_close else -44),
        number_line.mark(second, signed(second), "three", drop=-38 if is_close else -44),
        line(f"M110 {_Y + 54}H210l-9-7m9 7-9 7"),
    ]
