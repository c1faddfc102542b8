"""Where everything in a chart goes. The page and the exported picture both draw from this."""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from war.lab.charts.figures import Bar, Bars, Convergence, Histogram, Marker, round_step
from war.lab.wording import number, percent
from war.text import say
from war.text.numbers import maths, numeral, percentage

# Every place in a plot is a percentage of its width, or of its height from the bottom.
Point = tuple[float, float]
Tick = tuple[float, str]

_MOST_TICKS = 5
_MOST_PANELS_WITH_EVERY_TICK = 2
_MOST_BARS_TO_FULL_SCALE = 18
_ROOM_FOR_A_TICK = 18
_FEWEST_GAMES_DRAWN = 10
_POWERS_OF_TEN_DRAWN = 2


class Column(NamedTuple):
    start: float
    width: float
    height: float


class Flag(NamedTuple):
    """An upright line that marks a place on the x axis."""

    x: float
    label: str
    value: str = ""
    is_yours: bool = False


class Panel(NamedTuple):
    """One series. `band` outlines the interval of `line`, and `levels` mark exact values."""

    name: str = ""
    columns: Sequence[Column] = ()
    line: Sequence[Point] = ()
    band: Sequence[Point] = ()
    flags: Sequence[Flag] = ()
    levels: Sequence[Tick] = ()


class Plot(NamedTuple):
    """Panels are stacked on the same axes, so that none hides another or needs a colour."""

    panels: Sequence[Panel]
    x_ticks: Sequence[Tick]
    y_ticks: Sequence[Tick]
    x_title: str
    y_title: str


class Row(NamedTuple):
    """A bar of the series `name`, which runs to `end`, and its interval."""

    name: str
    series: int
    value: str
    end: float
    low: float
    high: float


class BarPlot(NamedTuple):
    """Each group has a label, and a row for each series."""

    groups: list[tuple[str, list[Row]]]
    x_ticks: Sequence[Tick]
    x_title: str


def lay_out(chart: Bars | Histogram | Convergence, names: Sequence[str]) -> Plot | BarPlot:
    """`names` are those of the series, if the chart compares any."""
    if isinstance(chart, Bars):
        return _bars(chart, names)
    if isinstance(chart, Histogram):
        return _histogram(chart, names or [""])
    return _convergence(chart, names or [""])


def _bars(chart: Bars, names: Sequence[str]) -> BarPlot:
    if chart.are_shares:
        # Many bars are drawn short, and then cannot spare the room up to 100%.
        is_crowded = len(chart.bars) > _MOST_BARS_TO_FULL_SCALE
        top, ticks = _share_axis(max(bar.share.high for bar in chart.bars) if is_crowded else 1)
    else:
        top, steps = _axis(max(bar.share.high for bar in chart.bars))
        ticks = [(100 * step / top, numeral(step)) for step in steps]

    def row(bar: Bar) -> Row:
        value = (percent if chart.are_shares else number)(bar.share.value)
        end, low, high = (100 * each / top for each in bar.share)
        return Row(names[bar.series] if names else "", bar.series, value, end, low, high)

    groups: dict[int, tuple[str, list[Row]]] = {}
    for bar in chart.bars:
        groups.setdefault(bar.group, (bar.label, []))[1].append(row(bar))
    return BarPlot(list(groups.values()), ticks, chart.caption)


def _histogram(chart: Histogram, names: Sequence[str]) -> Plot:
    shares = [[games / (sum(counts) or 1) for games in counts] for counts in chart.counts]
    top, y_ticks = _share_axis(max(map(max, shares)), len(names))
    bins = len(shares[0])
    width, reach = 100 / bins, bins * chart.width

    def flag(marker: Marker) -> Flag:
        # Half a round along puts it in the middle of its bin, when a bin is one round wide.
        x = min(100 * (marker.value + 0.5) / reach, 100)
        return Flag(x, marker.label, number(marker.value), marker.is_yours)

    panels = [
        Panel(
            name,
            [
                Column((place + 0.06) * width, 0.88 * width, 100 * share / top)
                for place, share in enumerate(shares[series])
            ],
            flags=[flag(marker) for marker in chart.markers if marker.series == series],
        )
        for series, name in enumerate(names)
    ]
    step, last_start = round_step(reach / _MOST_TICKS), reach - chart.width
    x_ticks = [(100 * rounds / reach, numeral(rounds)) for rounds in range(0, reach, step)]
    if chart.last_is_open:
        at = 100 * last_start / reach
        x_ticks = [tick for tick in x_ticks if tick[0] < at - _ROOM_FOR_A_TICK]
        x_ticks.append((at, maths(f"{numeral(last_start)}+")))
    y_title = say("Share of games that ended")
    return Plot(panels, x_ticks, y_ticks, say("Rounds in the game"), y_title)


def _convergence(chart: Convergence, names: Sequence[str]) -> Plot:
    last = log10(max(10 * _FEWEST_GAMES_DRAWN, *(points[-1][0] for points in chart.points)))
    # The first few games of a long run swing so widely that they would flatten all the rest.
    first = max(1 if last < 3 else 2, floor(last) - _POWERS_OF_TEN_DRAWN)
    drawn = [[at for at in points if at[0] >= 10**first] or points[-1:] for points in chart.points]
    highest = [found.high for points in drawn for _, found in points]
    most = max([*highest, *(marker.value for marker in chart.exact)])
    top, y_ticks = _share_axis(most, len(names))

    def place(games: int, share: float) -> Point:
        return max(0, 100 * (log10(games) - first) / (last - first)), 100 * share / top

    panels = [
        Panel(
            name,
            line=[place(games, found.value) for games, found in points],
            band=[place(games, found.high) for games, found in points]
            + [place(games, found.low) for games, found in reversed(points)],
            levels=[(100 * m.value / top, m.label) for m in chart.exact if m.series == series],
        )
        for series, (name, points) in enumerate(zip(names, drawn, strict=True))
    ]
    counts = [10**power for power in range(first, floor(last) + 1)]
    if len(counts) == 2:
        counts += [counts[0] * 2, counts[0] * 5]
    x_ticks = [(place(games, 0)[0], _short(games)) for games in sorted(counts)]
    x_title = say("Games played so far (log scale)")
    return Plot(panels, x_ticks, y_ticks, x_title, say("Share that opened with a war"))


def _short(games: int) -> str:
    if games >= 1_000_000:
        # Translators: millions, on a chart's axis. As short as can be.
        return say("{millions}M", millions=games // 1_000_000)
    return say("{thousands}k", thousands=games // 1_000) if games >= 10_000 else numeral(games)


def _axis(most: float) -> tuple[int, range]:
    """The top of an axis that has room for `most`, and its steps."""
    step = round_step(most / _MOST_TICKS)
    top = step * max(1, ceil(most / step))
    return top, range(0, top + 1, step)


def _share_axis(most: float, panels: int = 1) -> tuple[float, list[Tick]]:
    top, steps = _axis(100 * most)
    shown = steps if panels <= _MOST_PANELS_WITH_EVERY_TICK else (0, top)
    return top / 100, [(100 * step / top, percentage(step / 100)) for step in shown]
