"""The chances of one flip, from the cards that each place could hold.

Floats meet only exactly rounded operations, in a fixed order, so that every Python gets the same
answer. That rules out `**`, and the built-in `sum`, which rounds differently since Python 3.12.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from war.engine.cards import new_pack
from war.engine.rules import Rules
from war.players.ranking import card_of, merits
from war.players.view import Candidates

# Enough for one table. More would only lengthen the garbage collector's pauses.
_MEMO_SIZE = 128


class FlipOdds:
    """The showings that a seat might turn up, weakest first, with running totals for look-ups."""

    __slots__ = ("chance_below", "showings", "strengths", "two", "worth", "worth_below")

    def __init__(self, showings: dict[int, tuple[float, float]], two: float) -> None:
        """For each strength, its chance and that times its cards' worth; and the chance of a 2."""
        self.two = two
        self.strengths = sorted(showings)
        self.showings = [(strength, *showings[strength]) for strength in self.strengths]
        self.chance_below, self.worth_below = [0.0], [0.0]
        for _, chance, worth in self.showings:
            self.chance_below.append(self.chance_below[-1] + chance)
            self.worth_below.append(self.worth_below[-1] + worth)
        self.worth = self.worth_below[-1]


class CardOdds(NamedTuple):
    """One place in a pile: the chance of each rank, and the worth to expect of its card."""

    shares: dict[str, float]
    worth: float


class Contest(NamedTuple):
    """The chances of one flip. `gain` is the worth won less the worth lost, leaving out ties."""

    win: float
    tie: float
    gain: float


def _worths(rules: Rules, least: float) -> dict[str, float]:
    """From `least` to 1. It falls steeply, since only a war can take the best card from you."""
    merit = merits(rules)
    safest = 1 - max(merit[card.rank] for card in new_pack(1, rules.ranks, rules.jokers))
    safety = {rank: safest / max(safest, 1 - merit[rank]) for rank in merit}
    return {rank: least + (1 - least) * share * sqrt(share) for rank, share in safety.items()}


class Odds:
    """What cards are worth under one set of rules, and the flips that they make."""

    def __init__(self, rules: Rules, least_worth: float) -> None:
        self._rules = rules
        self._worths = _worths(rules, least_worth)
        self._pack = tuple(sorted(new_pack(1, rules.ranks, rules.jokers)))
        self._showing = lru_cache(maxsize=None)(self._rate_showing)
        self.card = lru_cache(_MEMO_SIZE)(self._card)
        self.flip = lru_cache(_MEMO_SIZE)(self._flip)

    def _rate_showing(self, ranks: str) -> tuple[int, float]:
        worth = self._worths[ranks[0]] + self._worths.get(ranks[1:], 0.0)
        return self._rules.strength([card_of(rank) for rank in ranks]), worth

    def _card(self, candidates: Candidates) -> CardOdds:
        ranks = "".join(candidates or self._pack)[::2]
        shares = {rank: ranks.count(rank) / len(ranks) for rank in dict.fromkeys(ranks)}
        worth = 0.0
        for rank, share in shares.items():
            worth += share * self._worths[rank]
        return CardOdds(shares, worth)

    def _flip(self, first: Candidates, second: Candidates | None = None) -> FlipOdds:
        shares = self.card(first).shares
        partners = {"": 1.0} if second is None else self.card(second).shares
        showings: dict[int, tuple[float, float]] = {}
        for rank, share in shares.items():
            for partner, partner_share in partners.items():
                strength, worth = self._showing(rank + partner)
                chance = share * partner_share
                old_chance, old_worth = showings.get(strength, (0.0, 0.0))
                showings[strength] = old_chance + chance, old_worth + chance * worth
        return FlipOdds(showings, 1 - (1 - shares.get("2", 0.0)) * (1 - partners.get("2", 0.0)))


@lru_cache(maxsize=2)
def odds_for(rules: Rules, least_worth: float) -> Odds:
    return Odds(rules, least_worth)


def blend(first: FlipOdds, second: FlipOdds, share: float) -> FlipOdds:
    """`second` with a chance of `share`, and otherwise `first`."""
    showings: dict[int, tuple[float, float]] = {}
    for flip, weight in ((first, 1 - share), (second, share)):
        for strength, chance, worth in flip.showings:
            old_chance, old_worth = showings.get(strength, (0.0, 0.0))
            showings[strength] = old_chance + weight * chance, old_worth + weight * worth
    return FlipOdds(showings, first.two * (1 - share) + second.two * share)


def contest(mine: FlipOdds, rivals: Sequence[FlipOdds]) -> Contest:
    win = tie = gain = 0.0
    for strength, chance, worth in mine.showings:
        beats, holds, spoils = 1.0, 1.0, 0.0
        for rival in rivals:
            at = bisect_left(rival.strengths, strength)
            below = rival.chance_below[at]
            spoils = spoils * below + beats * rival.worth_below[at]
            beats *= below
            equal = at < len(rival.strengths) and rival.strengths[at] == strength
            holds *= rival.chance_below[at + equal]
        win += chance * beats
        tie += chance * (holds - beats)
        gain += chance * spoils - worth * (1 - holds)
    return Contest(win, tie, gain)


def all_differ(flips: Sequence[FlipOdds]) -> float:
    """Roughly the chance that no two flips are equal, and exactly when all the cards are known."""
    taken: dict[int, float] = {}
    differ = 1.0
    for flip in flips:
        clash = 0.0
        for strength, chance, _ in flip.showings:
            before = taken.get(strength, 0.0)
            clash += chance * before
            taken[strength] = before + chance
        differ *= max(0.0, 1 - clash)
    return differ
