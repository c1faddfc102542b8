"""Totals by block of seeds, which keep the pairing of two runs without keeping their games.

A seed always falls in the same block. So whatever the games of two rule sets have in common
through a shared deal, their blocks have in common too.
"""

from operator import add
from typing import NamedTuple

BLOCKS = 50
_NOTHING = (0,) * BLOCKS


class Blocks(NamedTuple):
    """Each has a total for every block. `rounds` and `wars` are of the games that `ended`."""

    games: tuple[int, ...] = _NOTHING
    ended: tuple[int, ...] = _NOTHING
    rounds: tuple[int, ...] = _NOTHING
    wars: tuple[int, ...] = _NOTHING
    first_wins: tuple[int, ...] = _NOTHING
    draws: tuple[int, ...] = _NOTHING
    endless: tuple[int, ...] = _NOTHING

    def plus(self, other: "Blocks") -> "Blocks":
        return Blocks(*(tuple(map(add, *both)) for both in zip(self, other, strict=True)))


def by_block(seeds: list[int], values: list[int] | None = None) -> tuple[int, ...]:
    """The total of the `values` of these seeds, or else their count."""
    totals = [0] * BLOCKS
    for seed, value in zip(seeds, values or [1] * len(seeds), strict=True):
        totals[seed % BLOCKS] += value
    return tuple(totals)
