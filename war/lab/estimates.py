"""Estimates with their 95% intervals, and the values that are known exactly."""

from collections import Counter
from collections.abc import Mapping
from math import ceil, floor, gcd, hypot, perm, sqrt
from typing import NamedTuple

from war.engine.cards import Card, new_pack
from war.lab.trial import Trial

Z = 1.959964  # 95% of a normal distribution lies within this many deviations of its mean.


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Exact(NamedTuple):
    """So many `times` in `out_of`."""

    times: int
    out_of: int

    @property
    def value(self) -> float:
        return self.times / self.out_of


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


def exact_opening_war(trial: Trial) -> Exact | None:
    """The chance that the first flip of a dealt game is a war, if counting can give it."""
    rules, players = trial.rules, trial.rules.players
    pack = new_pack(rules.decks, rules.ranks, rules.jokers)
    if trial.hands or rules.up == 2 or len(pack) < 2 * players:
        return None
    copies = Counter(rules.strength([card]) for card in pack)
    if rules.automatic:
        del copies[rules.strength([Card("2S")])]
    if rules.ties == "any":
        # ways[n]: the sets of n cards with no two of a rank.
        ways = [1] + [0] * players
        for count in copies.values():
            for size in range(players, 0, -1):
                ways[size] += ways[size - 1] * count
        peaceful = ways[players] * perm(players)
    else:
        peaceful = weaker = 0
        for strength in sorted(copies):
            peaceful += players * copies[strength] * perm(weaker, players - 1)
            weaker += copies[strength]
    flips = perm(len(pack), players)
    # For two, "3 in 51" shows the reason and "1 in 17" hides it: of 51 other cards, 3 match.
    by_card = players == 2 and (flips - peaceful) % len(pack) == 0
    divisor = len(pack) if by_card else gcd(flips - peaceful, flips)
    return Exact((flips - peaceful) // divisor, flips // divisor)
