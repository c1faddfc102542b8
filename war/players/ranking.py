"""How good each rank is under a set of rules."""

from functools import lru_cache

from war.engine.cards import JOKER, RANKS, Card, new_pack
from war.engine.rules import Rules


def card_of(rank: str) -> Card:
    return JOKER if rank == JOKER.rank else Card(rank + "S")


@lru_cache(maxsize=32)
def merits(rules: Rules) -> dict[str, float]:
    """For every rank, the share of flips from a fresh pack that it beats, a tie counting half."""
    pack = [card_of(card.rank) for card in new_pack(1, rules.ranks, rules.jokers)]
    partners = [[]] if rules.up == 1 else [[card_of(rank)] for rank in rules.ranks]
    flips: dict[int, int] = {}
    for card in pack:
        for partner in partners:
            strength = rules.strength([card, *partner])
            flips[strength] = flips.get(strength, 0) + 1
    total = sum(flips.values())

    def half_points(strength: int) -> int:
        beaten = sum(count for other, count in flips.items() if other < strength)
        return 2 * beaten + flips.get(strength, 0)

    return {
        rank: sum(half_points(rules.strength([card_of(rank), *partner])) for partner in partners)
        / (2 * total * len(partners))
        for rank in RANKS + JOKER.rank
    }


@lru_cache(maxsize=32)
def best_ranks(rules: Rules, count: int) -> frozenset[str]:
    """The `count` best of the pack's ranks, and any other that is as good, such as a joker."""
    merit = merits(rules)
    weakest = sorted(merit[rank] for rank in rules.ranks)[-count]
    return frozenset(rank for rank in merit if merit[rank] >= weakest)
