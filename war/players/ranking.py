"""How good each card is under a set of rules.

A card's *face* is all of it that the rules look at: its rank, such as "K", or "-K" for a red one
with `negatives`.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import product

from war.engine.cards import JOKER, RANKS, Card, new_pack
from war.engine.judge import Rating, rate, rule_on
from war.engine.rules import Rules


def face(rules: Rules, card: Card) -> str:
    return f"-{card[0]}" if rules.negatives and rules.value(card) < 0 else card[0]


def card_of(rank: str) -> Card:
    """A card of that rank or face."""
    return JOKER if rank == JOKER.rank else Card(rank[-1] + ("H" if rank[0] == "-" else "S"))


def faces_of(rules: Rules, ranks: str) -> list[str]:
    return list(dict.fromkeys(face(rules, card) for card in new_pack(1, ranks, jokers=False)))


def all_faces(rules: Rules) -> list[str]:
    """Every face, since given hands may hold any of them, whatever the pack has."""
    return [*faces_of(rules, RANKS), JOKER.rank]


def strength_of_rank(rules: Rules, rank: str) -> int:
    """A rank's strength, in its better colour where that matters."""
    cards = [JOKER] if rank == JOKER.rank else new_pack(1, rank, jokers=False)
    return max(rules.strength([card]) for card in cards)


@lru_cache(maxsize=32)
def merits(rules: Rules) -> dict[str, float]:
    """For every face, the share of flips from a fresh pack that it beats, a tie counting half."""
    partners = list(product(map(card_of, faces_of(rules, rules.ranks)), repeat=rules.up - 1))
    ratings = {
        each: [rate(rules, [card, *partner]) for partner in partners]
        for each in all_faces(rules)
        for card in [card_of(each)]
    }
    pack = new_pack(1, rules.ranks, rules.jokers)
    flips = Counter(rating for card in pack for rating in ratings[face(rules, card)])
    total = flips.total()

    @cache
    def half_points(mine: Rating) -> int:
        points = 0
        for theirs, count in flips.items():
            leaders, _, _ = rule_on(rules, [mine, theirs])
            points += count * 2 // len(leaders) if 0 in leaders else 0
        return points

    return {
        each: sum(map(half_points, ratings[each])) / (2 * total * len(partners)) for each in ratings
    }


@lru_cache(maxsize=32)
def best_ranks(rules: Rules, count: int) -> frozenset[str]:
    """The `count` best of the pack's faces, and any other that is as good, such as a joker."""
    merit = merits(rules)
    in_pack = sorted(merit[each] for each in faces_of(rules, rules.ranks))
    # In a product of signed numbers, every card is as likely to lose as to win.
    if rules.negatives and in_pack[0] == in_pack[-1]:
        return frozenset()
    return frozenset(each for each in merit if merit[each] >= in_pack[-count])


@lru_cache(maxsize=32)
def ranks_as_good_as(rules: Rules, least: str) -> frozenset[str]:
    """That rank, and the faces that rank above it. An upset does not make the worst a good one."""
    weakest = strength_of_rank(rules, least)
    return frozenset(
        each for each in all_faces(rules) if rules.strength([card_of(each)]) >= weakest
    )
