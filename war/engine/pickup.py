"""The order in which a winner picks up the pot."""

from collections.abc import Sequence
from typing import TypeVar

from war.engine.rules import Rules

T = TypeVar("T")


def pick_up(rules: Rules, laid: Sequence[Sequence[T]], winner: int) -> list[T]:
    """The pot, before any shuffle. `laid` is in seat order, and `winner` is a place in it.

    The items may be cards, or anything that stands for them.
    """
    parts = list(laid)
    if rules.pickup == "winner-first":
        parts.insert(0, parts.pop(winner))
    elif rules.pickup == "winner-last":
        parts.append(parts.pop(winner))
    pot: list[T] = []
    for part in parts:
        pot += part
    return pot
