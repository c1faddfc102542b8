"""The order in which a winner picks up the pot."""

from collections.abc import Sequence
from typing import TypeVar

from war.engine.cards import Card
from war.engine.rules import Rules

T = TypeVar("T")

# The orders that take one card from each player at a time: forwards or backwards.
CARD_BY_CARD = {"in-turn": 1, "last-first": -1}


def pick_up(rules: Rules, laid: Sequence[Sequence[T]], winner: int) -> list[T]:
    """Orders the pot as its winner picks it up, before any shuffle or sort.

    `laid` is in seat order, and `winner` is a place in it. The items may be cards, or anything that
    stands for them.
    """
    parts = list(laid)
    if rules.pickup in ("winner-first", "last-first"):
        parts.insert(0, parts.pop(winner))
    elif rules.pickup == "winner-last":
        parts.append(parts.pop(winner))
    if rules.pickup in CARD_BY_CARD:
        turns = range(max(map(len, parts)))[:: CARD_BY_CARD[rules.pickup]]
        return [part[nth] for nth in turns for part in parts if nth < len(part)]
    pot: list[T] = []
    for part in parts:
        pot += part
    return pot


def best_first(rules: Rules, pot: Sequence[Card]) -> list[Card]:
    """Sorts highest first, or lowest first in Peace. Equals keep their order."""
    return sorted(pot, key=rules.value, reverse=not rules.peace)
