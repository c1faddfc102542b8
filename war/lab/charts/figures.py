"""What a finding shows, as plain values: the page draws them, and the terminal prints them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from war.lab.stats.estimates import Estimate, in_places
from war.text import say
from war.text.numbers import numeral

LETTERS = "ABCDEF"  # The names of the rule sets in a comparison.
MOST_BINS = 26
# The longest hundredth of games would squeeze all the others into a corner, so it shares one bin.
_SHARE_BINNED = 0.99


class Bar(NamedTuple):
    """A bar of the rule set `series`, called `name`. A dashed line marks any `even` share."""

    label: str
    share: Estimate
    series: int = 0
    name: str = ""
    even: float | None = None


class Bars(NamedTuple):
    bars: list[Bar]
    caption: str
    are_shares: bool = True


class Marker(NamedTuple):
    label: str
    value: float
    is_yours: bool = False


class Histogram(NamedTuple):
    """Games counted in bins of `width` rounds. The last may also hold all longer games."""

    width: int
    counts: list[int]
    last_is_open: bool
    markers: Sequence[Marker] = ()

    def label(self, place: int) -> str:
        start = place * self.width
        if self.last_is_open and place == len(self.counts) - 1:
            return say("{rounds} or more", rounds=start)
        if self.width == 1:
            return numeral(start)
        return say("{low} to {high}", low=start, high=start + self.width - 1)


class Convergence(NamedTuple):
    """An estimate after more and more games, and the exact value if known."""

    points: list[tuple[int, Estimate]]
    exact: Marker | None


class DataTable(NamedTuple):
    headings: list[str]
    rows: list[list[str]]


class Answer(NamedTuple):
    """A headline `figure`, a `sentence` that adds to it, and how sure their numbers are."""

    figure: str
    sentence: str
    intervals: str = ""


class Finding(NamedTuple):
    """An answer, the chart that bears on it, and the chart's numbers. `topic` names its files."""

    topic: str
    title: str
    answer: Answer
    chart: Bars | Histogram | Convergence
    table: DataTable


def round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50… that is at least `least`."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


def histogram(lengths: Mapping[int, int], reach: int = 0) -> Histogram:
    """Bins games by length, at least as far as `reach` rounds."""
    if lengths:
        reach = max(reach, *in_places(lengths, [round(sum(lengths.values()) * _SHARE_BINNED)]))
    width = round_step((reach + 1) / (MOST_BINS - 1))
    last_is_open = max(lengths, default=0) // width > reach // width
    last = reach // width + last_is_open
    counts = [0] * (last + 1)
    for rounds, times in lengths.items():
        counts[min(rounds // width, last)] += times
    return Histogram(width, counts, last_is_open)
