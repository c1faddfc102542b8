"""The lab's charts as markup. Shapes stretch to fit; words are HTML, and keep their size."""

from collections.abc import Iterable, Sequence
from math import floor, log10

from war.lab.figures import Bar, Bars, Convergence, Histogram, Marker, round_step
from war.lab.wording import number, percent
from war.text import say

# Every place in a plot is a percentage of its width, or of its height from the top.
Point = tuple[float, float]
Tick = tuple[float, str]

_MOST_TICKS = 5
_ROOM_FOR_A_TICK = 18
_ROOM_FOR_A_LEVEL = 0.25
_FLIP_LABELS_AFTER = 55
_FEWEST_GAMES_DRAWN = 10


def draw(chart: Bars | Histogram | Convergence, names: Sequence[str]) -> str:
    """`names` are those of the series, if the chart compares any."""
    if isinstance(chart, Bars):
        return _bars(chart, names)
    return _histogram(chart) if isinstance(chart, Histogram) else _convergence(chart)


def _bars(chart: Bars, names: Sequence[str]) -> str:
    rows, group_above = [], None
    for bar in chart.bars:
        is_first = bar.group != group_above
        group_above = bar.group
        tag = f"<b>{_as_text(names[bar.series])}</b>" if names else ""
        rows.append(
            f'<div class="lab-bar series-{bar.series}{" is-first" * is_first}">'
            f"<span>{_as_text(bar.label) * is_first}{tag}</span>{_track(bar)}"
            f"<strong>{percent(bar.share.value)}</strong></div>"
        )
    return f'<div class="lab-bars">{"".join(rows)}</div>{_axis_title(chart.caption)}'


def _track(bar: Bar) -> str:
    value, low, high = bar.share
    return (
        f'<div class="lab-track"><i style="width:{value:.2%}"></i>'
        f'<u style="inset-inline:{low:.2%} {1 - high:.2%}"></u></div>'
    )


def _histogram(chart: Histogram) -> str:
    shares = [[games / (sum(counts) or 1) for games in counts] for counts in chart.counts]
    top, y_ticks = _share_axis(max(map(max, shares)))
    bins = len(shares[0])
    width, reach = 100 / bins, bins * chart.width
    shapes = [
        f'<rect class="series-0" x="{(place + 0.06) * width:.2f}" width="{0.88 * width:.2f}" '
        f'y="{100 - 100 * share / top:.2f}" height="{100 * share / top:.2f}"/>'
        for place, share in enumerate(shares[0])
    ]
    for second in shares[1:]:
        steps = [
            ((place + side) * width, 100 - 100 * share / top)
            for place, share in enumerate(second)
            for side in (0, 1)
        ]
        outline = _points([(0, 100), *steps, (100, 100)])
        shapes += [f'<polyline class="{style}" {outline}/>' for style in ("lab-halo", "series-1")]
    step, last_start = round_step(reach / _MOST_TICKS), reach - chart.width
    x_ticks = [(100 * rounds / reach, f"{rounds:,}") for rounds in range(0, reach, step)]
    if chart.last_is_open:
        at = 100 * last_start / reach
        x_ticks = [tick for tick in x_ticks if tick[0] < at - _ROOM_FOR_A_TICK]
        x_ticks.append((at, f"{last_start:,}+"))
    flags = "".join(_flag(each, reach, row) for row, each in enumerate(chart.markers))
    title = say("Rounds in the game")
    if len(shares) > 1:
        title = say("Rounds in the game (A is the columns, B is the line)")
    return _plot(shapes, x_ticks, y_ticks, title, flags, len(chart.markers))


def _flag(marker: Marker, reach: int, row: int) -> str:
    # Half a round along puts it in the middle of its bin, when a bin is one round wide.
    x = min(100 * (marker.value + 0.5) / reach, 100)
    style = " is-yours" * marker.is_yours + " is-flipped" * (x > _FLIP_LABELS_AFTER)
    return (
        f'<div class="lab-flag{style}" style="inset-inline-start:{x:.2f}%;--row:{row}">'
        f"<span>{_as_text(marker.label)} <b>{number(marker.value)}</b></span></div>"
    )


def _convergence(chart: Convergence) -> str:
    settled = [points[-1][1].value for points in chart.points] + [m.value for m in chart.exact]
    top, y_ticks = _share_axis(min(1, max(2 * max(settled), 0.05)))
    first = log10(_FEWEST_GAMES_DRAWN)
    last = log10(max(10 * _FEWEST_GAMES_DRAWN, *(points[-1][0] for points in chart.points)))

    def place(games: int, share: float) -> Point:
        return max(0, 100 * (log10(games) - first) / (last - first)), 100 - 100 * share / top

    bands, lines = [], []
    for series, points in enumerate(chart.points):
        edge = [place(games, found.high) for games, found in points]
        edge += [place(games, found.low) for games, found in reversed(points)]
        line = _points(place(games, found.value) for games, found in points)
        bands.append(f'<polygon class="series-{series}" {_points(edge)}/>')
        lines.append(f'<polyline class="series-{series} is-estimate" {line}/>')
    powers = range(floor(first), floor(last) + 1)
    x_ticks = [(place(10**power, 0)[0], _short(10**power)) for power in powers]
    levels, ceiling = "", 1.0
    for marker in sorted(chart.exact, key=lambda each: -each.value):
        height = marker.value / top
        style = " is-under" * (ceiling - height < _ROOM_FOR_A_LEVEL)
        levels += (
            f'<div class="lab-level{style}" style="bottom:{height:.2%}">'
            f"<span>{_as_text(marker.label)}</span></div>"
        )
        ceiling = height
    title = say("Games played so far")
    if len(lines) > 1:
        title = say("Games played so far (A is solid, B is dashed)")
    return _plot(bands + lines, x_ticks, y_ticks, title, levels)


def _short(games: int) -> str:
    if games >= 1_000_000:
        return say("{millions}M", millions=games // 1_000_000)
    return say("{thousands}k", thousands=games // 1_000) if games >= 10_000 else f"{games:,}"


def _share_axis(most: float) -> tuple[float, list[Tick]]:
    """The share at the top of an axis that has room for `most`, and its ticks."""
    step = round_step(100 * most / _MOST_TICKS)
    top = step * max(1, -floor(-100 * most / step))
    return top / 100, [(100 * tick / top, f"{tick}%") for tick in range(0, top + 1, step)]


def _as_text(label: str) -> str:
    return label.replace("&", "&amp;").replace("<", "&lt;")


def _axis_title(text: str) -> str:
    return f'<div class="lab-axis">{_as_text(text)}</div>'


def _points(points: Iterable[Point]) -> str:
    return f'points="{" ".join(f"{x:.2f},{y:.2f}" for x, y in points)}"'


def _plot(
    shapes: list[str],
    x_ticks: list[Tick],
    y_ticks: list[Tick],
    title: str,
    over: str,
    flags: int = 0,
) -> str:
    grid = "".join(
        f'<div class="lab-y" style="bottom:{at:.2f}%"><span>{text}</span></div>'
        for at, text in y_ticks
    )
    ticks = "".join(
        f'<span class="lab-x" style="inset-inline-start:{at:.2f}%">{text}</span>'
        for at, text in x_ticks
    )
    return (
        f'<div class="lab-plot" dir="ltr" style="--flags:{flags}">{grid}'
        f'<svg viewBox="0 0 100 100" preserveAspectRatio="none">{"".join(shapes)}</svg>'
        f"{over}{ticks}</div>{_axis_title(title)}"
    )
