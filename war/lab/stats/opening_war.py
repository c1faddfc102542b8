"""The exact chance that a game opens with a war, by counting."""

from collections import Counter
from math import gcd, perm
from typing import NamedTuple

from war.engine.allow_list import AllowList
from war.engine.cards import new_pack
from war.engine.judge import rate
from war.engine.rules import Rules

# To judge every first flip of eight players would take too long, so the counting knows the rules.
COUNTABLE = AllowList(
    never={
        "score": ("sum", "product", "difference", "fraction", "tens", "hundreds"),
        "hand": range(2, 8),
        "by_suit": (True,),
    }
)


class Exact(NamedTuple):
    """An exact chance: so many `times` in `out_of`."""

    times: int
    out_of: int

    @property
    def value(self) -> float:
        return self.times / self.out_of


def exact_opening_war(rules: Rules) -> Exact | None:
    """The chance that the first flip of a dealt game is a war, if counting can give it."""
    players = rules.players
    pack = new_pack(rules.decks, rules.ranks, rules.jokers)
    if not COUNTABLE.allows(rules) or len(pack) < 2 * players:
        return None
    copies = Counter(rules.strength([card]) for card in pack if not rate(rules, [card]).starts_war)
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
        if rules.upset:
            worst, best = (copies[rules.strength([card])] for card in rules.worst_and_best)
            # Where both are shown, it is the worst that must be alone, and no longer the best.
            for sign, alone, other in ((1, worst, best), (-1, best, worst)):
                rest = weaker - alone
                with_other = perm(rest, players - 1) - perm(rest - other, players - 1)
                peaceful += sign * players * alone * with_other
    flips = perm(len(pack), players)
    # For two, "3 in 51" shows the reason and "1 in 17" hides it: of 51 other cards, 3 match.
    by_card = players == 2 and (flips - peaceful) % len(pack) == 0
    divisor = len(pack) if by_card else gcd(flips - peaceful, flips)
    return Exact((flips - peaceful) // divisor, flips // divisor)
