"""Estimates with their 95% intervals."""

from collections.abc import Mapping
from math import ceil, floor, hypot, sqrt
from typing import NamedTuple

Z = 1.959964  # 95% of a normal distribution lies within this many deviations of its mean.


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(count: int, out_of: int) -> Estimate:
    """Wilson's interval, which stays honest for rare events and for few games."""
    if not out_of:
        return Estimate(0.0, 0.0, 1.0)
    centre = (count + Z * Z / 2) / (out_of + Z * Z)
    reach = Z * sqrt(count * (out_of - count) / out_of + Z * Z / 4) / (out_of + Z * Z)
    low = centre - reach if count else 0.0
    return Estimate(count / out_of, low, centre + reach if count < out_of else 1.0)


def surely_above(first: Estimate, second: Estimate) -> bool:
    """Whether Newcombe's interval for the difference between two shares lies above zero."""
    return first.value - second.value > hypot(first.value - first.low, second.high - second.value)


def mean(counts: Mapping[int, int]) -> Estimate:
    """Of values, each with how often it came up. There must be at least one."""
    size = sum(counts.values())
    total = sum(value * times for value, times in counts.items())
    squares = sum(value * value * times for value, times in counts.items())
    variance = (size * squares - total * total) / (size * max(size - 1, 1))
    reach = Z * sqrt(variance / size)
    return Estimate(total / size, max(0.0, total / size - reach), total / size + reach)


def median(counts: Mapping[int, int]) -> Estimate:
    """Its interval comes from the order of the values, and assumes nothing about their shape."""
    size = sum(counts.values())
    reach = Z * sqrt(size) / 2
    places = [floor(size / 2 - reach), (size + 1) // 2, size // 2 + 1, ceil(size / 2 + reach) + 1]
    low, lower_middle, upper_middle, high = in_places(counts, places)
    return Estimate((lower_middle + upper_middle) / 2, low, high)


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
