"""How far apart rule sets are, and whether chance alone could explain it."""

from collections.abc import Sequence
from itertools import combinations
from math import asin, sqrt
from typing import Literal, NamedTuple

from war.lab.stats.estimates import joint_z, students_t
from war.lab.stats.summary import Summary

Measure = Literal["rounds", "wars", "first_wins", "endless", "draws"]
MEASURES: tuple[Measure, ...] = ("rounds", "wars", "first_wins", "endless", "draws")
# These are means of the games that ended. The others are shares of all games.
MEANS = ("rounds", "wars")
FEWEST_TO_COMPARE = 30
_MANY_ENDLESS = 0.05
_SMALL = 0.05


class Difference(NamedTuple):
    """How much greater a `measure` is under the rule set in place `higher` than in place `lower`.

    `low` and `high` are a 95% interval that holds for all the differences at once.
    `effect` is the difference in standard deviations, so that measures can be ranked.
    """

    measure: Measure
    higher: int
    lower: int
    value: float
    low: float
    high: float
    effect: float

    @property
    def is_clear(self) -> bool:
        """Whether it is beyond noise."""
        return self.low > 0


class _Reading(NamedTuple):
    """A measure of one rule set. `errors` are what each block adds to the error of its `value`."""

    value: float
    games: int
    errors: list[float]
    variance: float


def differences(summaries: Sequence[Summary]) -> list[Difference]:
    """Compares every pair in every measure. Bonferroni's rule shares the 5% risk among them all."""
    pairs = list(combinations(range(len(summaries)), 2))
    z = joint_z(len(pairs) * len(MEASURES))
    found = []
    for measure in MEASURES:
        readings = [_read(summary, measure) for summary in summaries]
        for pair in pairs:
            both = [(reading, place) for place in pair if (reading := readings[place])]
            if len(both) == 2:
                both.sort(key=lambda each: -each[0].value)
                (high, higher), (low, lower) = both
                gap, reach = high.value - low.value, _reach(measure, high, low, z)
                limits = (gap - reach, gap + reach if measure in MEANS else min(1, gap + reach))
                effect = _effect(measure, high, low)
                found.append(Difference(measure, higher, lower, gap, *limits, effect))
    return found


def largest_by_measure(found: Sequence[Difference]) -> dict[Measure, Difference]:
    """Each measure's largest difference that is beyond noise, or else just its largest."""
    ranked = sorted(found, key=lambda each: (each.is_clear, each.value, -each.higher, -each.lower))
    largest = {each.measure: each for each in ranked}
    return {measure: largest[measure] for measure in MEASURES if measure in largest}


def leading(found: Sequence[Difference], asked: Measure | None = None) -> Difference | None:
    """The difference to report: in the measure `asked` about, or else with the largest effect."""
    clear = {name: each for name, each in largest_by_measure(found).items() if each.is_clear}
    if asked and asked in clear:
        return clear[asked]
    if "endless" in clear and clear["endless"].value > _MANY_ENDLESS:
        # Then the games that ended are no fair sample, and every other measure is moved too.
        return clear["endless"]
    if "rounds" in clear:
        # Longer games have more wars as a matter of course.
        clear.pop("wars", None)
    return max(clear.values(), key=lambda each: each.effect, default=None)


def are_surely_small(summaries: Sequence[Summary], found: Sequence[Difference]) -> bool:
    """Whether every interval stops within 5% of the mean length, or within 5 points of a share."""
    return any(each.measure == "rounds" for each in found) and all(
        each.high <= _SMALL * (summaries[each.lower].mean_rounds if each.measure == "rounds" else 1)
        for each in found
        if each.measure != "wars"
    )


def _read(summary: Summary, measure: Measure) -> _Reading | None:
    totals = getattr(summary.blocks, measure)
    sizes = summary.blocks.ended if measure in MEANS else summary.blocks.games
    if (games := sum(sizes)) < FEWEST_TO_COMPARE:
        return None
    value = sum(totals) / games
    errors = [(total - value * size) / games for total, size in zip(totals, sizes, strict=True)]
    variance = value * (1 - value)
    if measure in MEANS:
        counts = summary.lengths if measure == "rounds" else summary.war_counts
        variance = sum((each - value) ** 2 * times for each, times in counts.items()) / games
    return _Reading(value, games, errors, variance)


def _reach(measure: Measure, high: _Reading, low: _Reading, z: float) -> float:
    games = min(high.games, low.games)
    freedom = min(len(high.errors), games) - 1
    squares = sum((a - b) ** 2 for a, b in zip(high.errors, low.errors, strict=True))
    # Games that all agree show nothing of the rare one that would not. As Bonett and Price do
    # for shares, allow for one unseen game each way.
    unseen = (max(high.value, 1) if measure in MEANS else 1) / games
    return students_t(freedom, z) * sqrt(squares * (freedom + 1) / freedom + 2 * unseen**2)


def _effect(measure: Measure, high: _Reading, low: _Reading) -> float:
    """Cohen's d for means, and his h for shares."""
    if measure not in MEANS:
        return 2 * (asin(sqrt(high.value)) - asin(sqrt(low.value)))
    # Counts are whole, so even games that are all alike are given a deviation of one.
    return (high.value - low.value) / max(1, sqrt((high.variance + low.variance) / 2))
