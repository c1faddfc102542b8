"""A chart as a 16:9 picture that explains itself, and needs no file, font or colour to be read."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from htpy import Node

from war.lab.charts import svg
from war.lab.charts.plots import BarPlot, BarRow, Flag, Plot, SeriesPanel, Tick
from war.lab.charts.svg import GRID, INK, PAPER, SOFT_INK, Area, Paragraph, line, shape, text
from war.text.numbers import is_right_to_left

WIDTH, HEIGHT = 1280, 720

_MARGIN = 40
_INNER = WIDTH - 2 * _MARGIN
_FONTS = "Helvetica, Arial, sans-serif"
# Light enough that an interval shows on them in black and white.
_FILLS = ("#6cc19c", "#f2a869", "#8fb9ea", "#d3a3db", "#e2c95e", "#b7bec3")
_ROOM_FOR_CONDITIONS = 170
_ROOM_FOR_X_AXIS = 56
_LOWEST_ROW, _HIGHEST_ROW = 26, 100
_AXIS_SIZE = 18


class Caption(NamedTuple):
    """A picture's words. `conditions` are the rule sets, and `source` the games and the seed."""

    title: str
    finding: str
    conditions: Sequence[str]
    source: str


def picture(plot: Plot | BarPlot, caption: Caption) -> str:
    title = Paragraph.fitted(caption.title, _INNER, 44, 32, is_bold=True)
    finding = Paragraph.fitted(caption.finding, _INNER, 76, 20)
    source = Paragraph.fitted(caption.source, _INNER, 42, 16)
    source_top = HEIGHT - 22 - source.height
    conditions, foot = _conditions(caption.conditions, source_top - 4)
    top = 26 + title.height + finding.height + 18
    area = Area(_MARGIN, top, _INNER, foot - 20 - _ROOM_FOR_X_AXIS - top)
    x_title = Paragraph.fitted(plot.x_title, _INNER, 26, _AXIS_SIZE)
    description = " ".join([caption.finding, *caption.conditions, caption.source])
    parts: list[Node] = [
        svg.rectangle(Area(0, 0, WIDTH, HEIGHT), PAPER),
        title.drawn(_MARGIN, 24),
        finding.drawn(_MARGIN, 26 + title.height),
        *(_bars(plot, area) if isinstance(plot, BarPlot) else _panels(plot, area)),
        x_title.drawn(WIDTH / 2, area.bottom + 32, "middle"),
        line([(_MARGIN, foot - 10), (WIDTH - _MARGIN, foot - 10)], GRID),
        conditions,
        source.drawn(_MARGIN, source_top, fill=SOFT_INK),
    ]
    if is_right_to_left():
        parts = [shape("g", parts, transform=svg.mirror(WIDTH / 2))]
    whole = shape(
        "svg",
        [shape("title", caption.title), shape("desc", description), parts],
        xmlns="http://www.w3.org/2000/svg",
        width=WIDTH,
        height=HEIGHT,
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        font_family=_FONTS,
    )
    return "".join(whole.iter_chunks())


def _conditions(items: Sequence[str], bottom: float) -> tuple[Node, float]:
    """The text of the conditions, and where its top is."""
    columns = 2 if len(items) > 3 else 1
    rows, width = ceil(len(items) / columns), _INNER / columns
    size = min(
        Paragraph.fitted(item, width - 16, _ROOM_FOR_CONDITIONS / rows, 17).size for item in items
    )
    paragraphs = [Paragraph.fitted(item, width - 16, HEIGHT, size) for item in items]
    stacks = [paragraphs[start : start + rows] for start in range(0, len(items), rows)]
    top = bottom - max(sum(each.height for each in stack) for stack in stacks)
    drawn = (
        each.drawn(_MARGIN + column * width, top + sum(above.height for above in stack[:row]))
        for column, stack in enumerate(stacks)
        for row, each in enumerate(stack)
    )
    return list(drawn), top


def _x_axis(ticks: Sequence[Tick], box: Area) -> Iterator[Node]:
    yield line([box.at(0), box.at(100)])
    for at, label in ticks:
        x, y = box.at(at)
        yield line([(x, y), (x, y + 5)]), text(label, x, y + 17, 16, "middle", SOFT_INK)


def _bars(plot: BarPlot, area: Area) -> Iterator[Node]:
    """Draws bars. Those that would be too thin in one stack are set side by side."""
    if not (rows := plot.rows):
        return
    each = ceil(len(rows) / ceil(len(rows) * _LOWEST_ROW / area.height))
    stacks = [rows[start : start + each] for start in range(0, len(rows), each)]
    step, width = min(area.height / each, _HIGHEST_ROW), area.width / len(stacks)
    size = min(22, round(step * 0.55), 26 - 3 * len(stacks))
    labels = min(0.3 * width, max(svg.width_of(row.bar.label, size) for row in rows) + 2)
    before = labels + 12 + max(svg.width_of(row.bar.name, size * 2) for row in rows)
    after = 24 + max(svg.width_of(row.value, size, is_bold=True) for row in rows)
    ticks = plot.x_ticks if len(stacks) < 3 else [plot.x_ticks[0], plot.x_ticks[-1]]
    for column, stack in enumerate(stacks):
        start = area.x + column * width
        box = Area(start + before, area.y, width - before - after, area.height)
        yield from (line([box.at(at), box.at(at, 100)], GRID) for at, _ in plot.x_ticks)
        for place, row in enumerate(stack):
            y = area.y + (area.height - step * each) / 2 + step * place
            words = Paragraph.fitted(row.bar.label, labels, step, size)
            yield words.drawn(start + labels, y + (step - words.height) / 2, "end")
            yield from _bar(row, box._replace(y=y + 0.2 * step, height=0.6 * step), size)
        yield from _x_axis(ticks, box)


def _bar(row: BarRow, box: Area, size: float) -> Iterator[Node]:
    (low, middle), (high, _) = box.at(row.low, 50), box.at(row.high)
    if row.bar.name:
        yield text(row.bar.name, box.x - 8, middle, size, "end", is_bold=True)
    filled = box._replace(width=box.width * row.end / 100)
    yield svg.rectangle(filled, _FILLS[row.bar.series], stroke=SOFT_INK)
    yield line([(low, middle), (high, middle)], stroke_width=2)
    yield [line([box.at(at, 30), box.at(at, 70)], stroke_width=2) for at in (row.low, row.high)]
    if row.even:
        ends = [box.at(row.even, -33), box.at(row.even, 133)]
        yield line(ends, stroke_width=2, stroke_dasharray="6 4")
    yield text(row.value, box.at(max(row.high, row.even or 0))[0] + 8, middle, size, is_bold=True)


def _panels(plot: Plot, area: Area) -> Iterator[Node]:
    y_title = Paragraph.fitted(plot.y_title, area.height, 44, _AXIS_SIZE).drawn(0, 0, "middle")
    yield shape("g", y_title, transform=f"translate({area.x} {area.at(0, 50)[1]:.1f}) rotate(-90)")
    step = area.height / len(plot.panels)
    size = min(16, round(step / 4.4))
    for series, panel in enumerate(plot.panels):
        gap = max(1.3 * size, 24 * len(panel.flags) if len(plot.panels) == 1 else 0)
        box = Area(area.x + 96, area.y + series * step + gap, area.width - 136, step - gap)
        for at, label in plot.y_ticks:
            yield line([box.at(0, at), box.at(100, at)], GRID if at else SOFT_INK)
            yield text(label, box.x - 8, box.at(0, at)[1], size, "end", SOFT_INK)
        yield from _series(panel, box, _FILLS[series % len(_FILLS)], size + 2)
    yield from _x_axis(plot.x_ticks, box)


def _series(panel: SeriesPanel, box: Area, fill: str, size: float) -> Iterator[Node]:
    for start, width, height in panel.columns:
        column = Area(*box.at(start, height), box.width * width / 100, box.height * height / 100)
        yield svg.rectangle(column, fill, stroke=SOFT_INK) if height else None
    if panel.band:
        yield shape(
            "polygon", points=svg.listed(box.at(*at) for at in panel.band), fill=fill, opacity=0.6
        )
    if panel.line:
        yield line([box.at(*at) for at in panel.line], stroke_width=2.5, stroke_linejoin="round")
    for at, label in panel.levels:
        yield line([box.at(0, at), box.at(100, at)], stroke_width=1.5, stroke_dasharray="8 5")
        yield text(f"– – {label}", box.end, box.y - 0.6 * size, size, "end")
    tops = [box.y - 0.6 * size - 22 * row for row in reversed(range(len(panel.flags)))]
    for flag, top in zip(panel.flags, tops, strict=True):
        style = {"stroke_width": 4} if flag.is_yours else {"stroke_dasharray": "6 4"}
        yield line([box.at(flag.x), (box.at(flag.x)[0], top - 0.4 * size)], INK, **style)
    yield from (_flag(flag, box, top, size) for flag, top in zip(panel.flags, tops, strict=True))
    if panel.name:
        yield text(panel.name, box.end + 14, box.at(0, 50)[1], 22, is_bold=True)


def _flag(flag: Flag, box: Area, middle: float, size: float) -> Node:
    words, (x, _) = f"{flag.label} {flag.value}", box.at(flag.x)
    width = svg.width_of(words, size, is_bold=flag.is_yours)
    is_flipped = x + 6 + width > box.end
    x += -6 if is_flipped else 6
    backing = svg.rectangle(
        Area(x - width if is_flipped else x, middle - size / 2, width, size), PAPER
    )
    anchor = "end" if is_flipped else "start"
    return backing, text(words, x, middle, size, anchor, is_bold=flag.is_yours)
