"""The game's only use of random numbers. Every shared link depends on this exact order."""

from collections.abc import Callable
from random import SystemRandom
from typing import TypeVar

from war.engine.errors import RulesError, quoted
from war.text import say

MAX_SEED = 999_999_999_999

T = TypeVar("T")
Chance = Callable[[], float]


def shuffle(items: list[T], random: Chance) -> None:
    # random.shuffle may change between Python versions; the sequence of random() may not.
    for i in range(len(items) - 1, 0, -1):
        j = int(random() * (i + 1))
        items[i], items[j] = items[j], items[i]


def random_seed() -> int:
    return SystemRandom().randint(0, MAX_SEED)


def check_seed(seed: object) -> int:
    if isinstance(seed, int) and not isinstance(seed, bool) and 0 <= seed <= MAX_SEED:
        return seed
    raise RulesError(
        say(
            "{name} must be a whole number from {low} to {high}, not {value}.",
            name="seed",
            low=0,
            high=MAX_SEED,
            value=quoted(seed),
        )
    )
