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


class SeriesPanel(NamedTuple):
    """One series. `band` outlines the interval of `line`, and `levels` mark exact values."""

    name: str = ""
    columns: Sequence[Column] = ()
    line: Sequence[Point] = ()
    band: Sequence[Point] = ()
    flags: Sequence[Flag] = ()
    levels: Sequence[Tick] = ()


class Plot(NamedTuple):
    """A chart's panels, stacked on the same axes so that none hides another or needs a colour."""

    panels: Sequence[SeriesPanel]
    x_ticks: Sequence[Tick]
    y_ticks: Sequence[Tick]
    x_title: str
    y_title: str


class BarRow(NamedTuple):
    """A `bar` that runs to `end`, with its interval and any mark of an even share."""

    bar: Bar
    value: str
    end: float
    low: float
    high: float
    even: float | None


class BarPlot(NamedTuple):
    rows: list[BarRow]
    x_ticks: Sequence[Tick]
    x_title: str


def lay_out(chart: Bars | Histogram | Convergence) -> Plot | BarPlot:
    if isinstance(chart, Bars):
        return _bars(chart)
    return _histogram(chart) if isinstance(chart, Histogram) else _convergence(chart)


def _bars(chart: Bars) -> BarPlot:
    most = max((max(bar.share.high, bar.even or 0) for bar in chart.bars), default=1)
    if chart.are_shares:
        # Seats differ by a point or two, which would be lost on a scale up to 100%.
        top, ticks = _share_axis(most if any(bar.even for bar in chart.bars) else 1)
    else:
        top, steps = _axis(most)
        ticks = [(100 * step / top, numeral(step)) for step in steps]

    def row(bar: Bar) -> BarRow:
        value = (percent if chart.are_shares else number)(bar.share.value)
        end, low, high = (100 * each / top for each in bar.share)
        return BarRow(bar, value, end, low, high, bar.even and 100 * bar.even / top)

    return BarPlot(list(map(row, chart.bars)), ticks, chart.caption)


def _histogram(chart: Histogram) -> Plot:
    shares = [games / (sum(chart.counts) or 1) for games in chart.counts]
    top, y_ticks = _share_axis(max(shares))
    width, reach = 100 / len(shares), len(shares) * chart.width

    def flag(marker: Marker) -> Flag:
        # Half a round along puts it in the middle of its bin, when a bin is one round wide.
        x = min(100 * (marker.value + 0.5) / reach, 100)
        return Flag(x, marker.label, number(marker.value), marker.is_yours)

    columns = [
        Column((place + 0.06) * width, 0.88 * width, 100 * share / top)
        for place, share in enumerate(shares)
    ]
    panels = [SeriesPanel(columns=columns, flags=list(map(flag, chart.markers)))]
    step, last_start = round_step(reach / _MOST_TICKS), reach - chart.width
    x_ticks = [(100 * rounds / reach, numeral(rounds)) for rounds in range(0, reach, step)]
    if chart.last_is_open:
        at = 100 * last_start / reach
        x_ticks = [tick for tick in x_ticks if tick[0] < at - _ROOM_FOR_A_TICK]
        x_ticks.append((at, maths(f"{numeral(last_start)}+")))
    y_title = say("Share of games that ended")
    return Plot(panels, x_ticks, y_ticks, say("Rounds in the game"), y_title)


def _convergence(chart: Convergence) -> Plot:
    last = log10(max(10 * _FEWEST_GAMES_DRAWN, chart.points[-1][0]))
    # The first few games of a long run swing so widely that they would flatten all the rest.
    first = max(1 if last < 3 else 2, floor(last) - _POWERS_OF_TEN_DRAWN)
    points = [at for at in chart.points if at[0] >= 10**first] or chart.points[-1:]
    exact = [chart.exact] if chart.exact else []
    top, y_ticks = _share_axis(max([at.high for _, at in points] + [m.value for m in exact]))

    def place(games: int, share: float) -> Point:
        return max(0, 100 * (log10(games) - first) / (last - first)), 100 * share / top

    panel = SeriesPanel(
        line=[place(games, found.value) for games, found in points],
        band=[place(games, found.high) for games, found in points]
        + [place(games, found.low) for games, found in reversed(points)],
        levels=[(100 * marker.value / top, marker.label) for marker in exact],
    )
    counts = [10**power for power in range(first, floor(last) + 1)]
    if len(counts) == 2:
        counts += [counts[0] * 2, counts[0] * 5]
    x_ticks = [(place(games, 0)[0], _short(games)) for games in sorted(counts)]
    x_title = say("Games played so far (log scale)")
    return Plot([panel], x_ticks, y_ticks, x_title, say("Share that opened with a war"))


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


def _share_axis(most: float) -> tuple[float, list[Tick]]:
    top, steps = _axis(100 * most)
    return top / 100, [(100 * step / top, percentage(step / 100)) for step in steps]
