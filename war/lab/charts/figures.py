"""What a finding shows, as plain values: the page draws them, and the terminal prints them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from war.lab.run.trial import Trial
from war.lab.stats.estimates import Estimate, in_places
from war.lab.stats.summary import Summary
from war.text import say
from war.text.numbers import numeral

LETTERS = "ABCDEF"  # The names of the rule sets in a comparison.
MOST_BINS = 26
# The longest hundredth of games would squeeze all the others into a corner, so it shares one bin.
_SHARE_BINNED = 0.99


class Series(NamedTuple):
    """A trial and its results so far. `name` is empty if there is nothing to compare it with."""

    name: str
    trial: Trial
    summary: Summary


class Bar(NamedTuple):
    """Bars of one `group` show the same thing, each for its own series."""

    label: str
    series: int
    share: Estimate
    group: int = 0


class Bars(NamedTuple):
    bars: list[Bar]
    caption: str
    are_shares: bool = True


class Marker(NamedTuple):
    label: str
    value: float
    is_yours: bool = False
    series: int = 0


class Histogram(NamedTuple):
    """Bin i counts the games from i × `width` rounds. The last may also hold all longer ones."""

    width: int
    counts: list[list[int]]
    last_is_open: bool
    markers: Sequence[Marker] = ()

    def label(self, place: int) -> str:
        start = place * self.width
        if self.last_is_open and place == len(self.counts[0]) - 1:
            return say("{rounds} or more", rounds=start)
        if self.width == 1:
            return numeral(start)
        return say("{low} to {high}", low=start, high=start + self.width - 1)


class Convergence(NamedTuple):
    """For each series: its estimate after more and more games, and the exact value if known."""

    points: list[list[tuple[int, Estimate]]]
    exact: list[Marker]


class DataTable(NamedTuple):
    headings: list[str]
    rows: list[list[str]]


class Answer(NamedTuple):
    """`sentence` adds to the `figure`, and `intervals` says how sure their numbers are."""

    figure: str
    sentence: str
    intervals: str = ""


class Finding(NamedTuple):
    """There is an answer for each series, or one for them all."""

    answers: list[Answer]
    chart: Bars | Histogram | Convergence
    table: DataTable


def round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50… that is at least `least`."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


def histogram(lengths: Sequence[Mapping[int, int]], reach: int = 0) -> Histogram:
    """The same bins for every series, going at least as far as `reach` rounds."""
    for games in filter(None, lengths):
        [longest] = in_places(games, [round(sum(games.values()) * _SHARE_BINNED)])
        reach = max(reach, longest)
    width = round_step((reach + 1) / (MOST_BINS - 1))
    last_is_open = any(max(games) // width > reach // width for games in filter(None, lengths))
    last = reach // width + last_is_open
    counts = [[0] * (last + 1) for _ in lengths]
    for bins, games in zip(counts, lengths, strict=True):
        for rounds, times in games.items():
            bins[min(rounds // width, last)] += times
    return Histogram(width, counts, last_is_open)
