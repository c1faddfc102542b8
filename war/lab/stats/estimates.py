"""Estimates with their 95% intervals."""

from collections.abc import Mapping, Sequence
from math import cbrt, ceil, erfc, floor, inf, sqrt
from typing import NamedTuple

Z = 1.959964  # 95% of a normal distribution lies within this many deviations of its mean.
# With fewer games, no interval for a mean holds the truth anywhere near 95 times in 100.
FEWEST_FOR_AN_INTERVAL = 10


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Average(NamedTuple):
    """A mean or a median. Of too few games, it has no interval."""

    value: float
    low: float | None = None
    high: float | None = None


def share(count: float, out_of: int, z: float = Z) -> Estimate:
    """A share with Wilson's interval, which stays honest for rare events and for few games."""
    if not out_of:
        return Estimate(0.0, 0.0, 1.0)
    centre = (count + z * z / 2) / (out_of + z * z)
    reach = z * sqrt(count * (out_of - count) / out_of + z * z / 4) / (out_of + z * z)
    low = centre - reach if count else 0.0
    return Estimate(count / out_of, low, centre + reach if count < out_of else 1.0)


def joint_z(intervals: int) -> float:
    """Bonferroni's rule: with this for `z`, so many intervals all hold at once 19 times in 20."""
    return normal_quantile(0.025 / max(1, intervals))


def joint_shares(counts: Sequence[tuple[int, int]]) -> list[Estimate]:
    """The shares of one chart, each from a count and what it is out of, with joint intervals.

    Half a game is allowed each way, since Wilson's interval alone falls short far out in its tails.
    """
    z = joint_z(len(counts))
    return [
        Estimate(
            share(count, out_of).value,
            share(max(count - 0.5, 0), out_of, z).low,
            share(min(count + 0.5, out_of), out_of, z).high,
        )
        for count, out_of in counts
    ]


def mean(counts: Mapping[int, int], most: int | None = None, z: float = Z) -> Average:
    """The mean of values from 0 to `most`, given with their counts. There must be at least one.

    Games are mostly short and sometimes very long, so Student's interval misses high means too
    often. It is stretched to take in Hall's (1992), which allows for that skew.
    """
    size = sum(counts.values())
    value = sum(each * times for each, times in counts.items()) / size
    if size < FEWEST_FOR_AN_INTERVAL:
        return Average(value)
    squares = sum((each - value) ** 2 * times for each, times in counts.items())
    cubes = sum((each - value) ** 3 * times for each, times in counts.items())
    deviation, t = sqrt(squares / (size - 1)), students_t(size - 1, z)
    skew = cubes / size / deviation**3 / sqrt(size) if deviation else 0.0
    below = max(t, _halls_inverse(t, skew)) * deviation / sqrt(size)
    above = max(t, -_halls_inverse(-t, skew)) * deviation / sqrt(size)
    if size - max(counts.values()) < FEWEST_FOR_AN_INTERVAL and max(counts.values()) > size / 2:
        # Nearly equal games show little of the rest. Three games in `size` may go unseen.
        unseen = 3 / size * max(value, 1)
        below, above = max(below, unseen), max(above, unseen)
    return Average(value, max(0.0, value - below), min(value + above, most or inf))


def students_t(freedom: int, z: float = Z) -> float:
    """Student's t by Fisher's expansion: for 95%, right to three figures from nine degrees."""
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def normal_quantile(tail: float) -> float:
    """The deviations beyond which that share lies. `statistics` would slow the page's start."""
    low, high = 0.0, 10.0
    while high - low > 1e-7:
        middle = (low + high) / 2
        low, high = (middle, high) if erfc(middle / sqrt(2)) / 2 > tail else (low, middle)
    return high


def _halls_inverse(t: float, skew: float) -> float:
    """The t statistic that Hall's transformation takes to `t`, for a mean with this skewness."""
    root = cbrt(1 + skew * (t - skew / 6))
    return 3 * (t - skew / 6) / (root * root + root + 1)


def median(counts: Mapping[int, int]) -> Average:
    """The median. Its interval comes from the values' order, and assumes nothing of their shape."""
    size = sum(counts.values())
    reach = Z * sqrt(size) / 2
    places = [floor(size / 2 - reach), (size + 1) // 2, size // 2 + 1, ceil(size / 2 + reach) + 1]
    low, lower_middle, upper_middle, high = in_places(counts, places)
    value = (lower_middle + upper_middle) / 2
    return Average(value) if size < FEWEST_FOR_AN_INTERVAL else Average(value, low, high)


def in_places(counts: Mapping[int, int], places: list[int]) -> list[int]:
    """The values at these rising places, counting from 1 for the least."""
    found: list[int] = []
    passed = 0
    for value in sorted(counts):
        passed += counts[value]
        while places[len(found)] <= passed:
            found.append(value)
            if len(found) == len(places):
                return found
    return found + [max(counts)] * (len(places) - len(found))
