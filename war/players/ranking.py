"""How good each rank is under a set of rules."""

from collections import Counter
from functools import cache, lru_cache

from war.engine.cards import JOKER, RANKS, Card, new_pack
from war.engine.judge import Rating, judge, rate, rule_on
from war.engine.rules import Rules


def card_of(rank: str) -> Card:
    return JOKER if rank == JOKER.rank else Card(rank + "S")


@lru_cache(maxsize=32)
def merits(rules: Rules) -> dict[str, float]:
    """For every rank, the share of flips from a fresh pack that it beats, a tie counting half."""
    pack = [card_of(card.rank) for card in new_pack(1, rules.ranks, rules.jokers)]
    partners = [[]] if rules.up == 1 else [[card_of(rank)] for rank in rules.ranks]
    flips = Counter(rate(rules, [card, *partner]) for card in pack for partner in partners)
    total = flips.total()

    @cache
    def half_points(mine: Rating) -> int:
        points = 0
        for theirs, count in flips.items():
            leaders, _, _ = rule_on(rules, [mine, theirs])
            points += count * 2 // len(leaders) if 0 in leaders else 0
        return points

    return {
        rank: sum(half_points(rate(rules, [card_of(rank), *partner])) for partner in partners)
        / (2 * total * len(partners))
        for rank in RANKS + JOKER.rank
    }


@lru_cache(maxsize=32)
def best_ranks(rules: Rules, count: int) -> frozenset[str]:
    """The `count` best of the pack's ranks, and any other that is as good, such as a joker."""
    merit = merits(rules)
    weakest = sorted(merit[rank] for rank in rules.ranks)[-count]
    return frozenset(rank for rank in merit if merit[rank] >= weakest)


@lru_cache(maxsize=32)
def ranks_as_good_as(rules: Rules, least: str) -> frozenset[str]:
    """That rank, and those that beat it."""
    return frozenset(
        rank
        for rank in RANKS + JOKER.rank
        if 0 in judge(rules, {0: [card_of(rank)], 1: [card_of(least)]}).leaders
    )
