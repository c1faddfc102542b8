"""The chances of one flip, from the cards that each place could hold.

Floats meet only exactly rounded operations, in a fixed order, so that every Python gets the same
answer. That rules out `**`, and the built-in `sum`, which rounds differently since Python 3.12.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from war.engine.cards import RANKS, new_pack
from war.engine.rules import Rules
from war.players.ranking import card_of, face, merits
from war.players.view import Candidates

# Enough for one table. More would only lengthen the garbage collector's pauses.
_MEMO_SIZE = 128


class FlipOdds:
    """The showings that a seat might turn up, weakest first, with running totals for look-ups."""

    __slots__ = ("chance_below", "showings", "strengths", "two", "worth", "worth_below")

    def __init__(self, showings: dict[int, tuple[float, float]], two: float) -> None:
        """Takes each strength's chance, that times its cards' worth, and the chance of a 2."""
        self.two = two
        self.strengths = sorted(showings)
        self.showings = [(strength, *showings[strength]) for strength in self.strengths]
        self.chance_below, self.worth_below = [0.0], [0.0]
        for _, chance, worth in self.showings:
            self.chance_below.append(self.chance_below[-1] + chance)
            self.worth_below.append(self.worth_below[-1] + worth)
        self.worth = self.worth_below[-1]

    def at(self, strength: int) -> tuple[float, float]:
        """The chance of exactly that strength, and that times its cards' worth."""
        place = bisect_left(self.strengths, strength)
        return self.showings[place][1:] if strength in self.strengths[place : place + 1] else (0, 0)


class CardOdds(NamedTuple):
    """One place in a pile: the chance of each face, and the worth to expect of its card."""

    shares: dict[str, float]
    worth: float

    def chance_of(self, rank: str) -> float:
        return self.shares.get(rank, 0.0) + self.shares.get(f"-{rank}", 0.0)


class Contest(NamedTuple):
    """The chances of one flip. `gain` is the worth won less the worth lost, leaving out ties."""

    win: float
    tie: float
    gain: float


def _worths(rules: Rules, least: float) -> dict[str, float]:
    """What each face is worth, from `least` to 1.

    It falls steeply, since only a war can take the best card from you.
    """
    merit = merits(rules)
    safest = 1 - max(merit[face(rules, card)] for card in new_pack(1, rules.ranks, rules.jokers))
    safety = {rank: safest / max(safest, 1 - merit[rank]) for rank in merit}
    return {rank: least + (1 - least) * share * sqrt(share) for rank, share in safety.items()}


class Odds:
    """What cards are worth under one set of rules, and the flips that they make."""

    def __init__(self, rules: Rules, least_worth: float) -> None:
        self._rules = rules
        self._worths = _worths(rules, least_worth)
        self._pack = tuple(sorted(new_pack(1, rules.ranks, rules.jokers)))
        self._faces = {card: face(rules, card) for card in new_pack(1, RANKS, jokers=True)}
        self._showing = lru_cache(maxsize=None)(self._rate_showing)
        self.card = lru_cache(_MEMO_SIZE)(self._card)
        self.flip = lru_cache(_MEMO_SIZE)(self._flip)

    def _rate_showing(self, faces: tuple[str, ...]) -> tuple[int, float]:
        worth = 0.0
        for each in faces:
            worth += self._worths[each]
        return self._rules.strength([card_of(each) for each in faces]), worth

    def _card(self, candidates: Candidates) -> CardOdds:
        cards = candidates or self._pack
        counts = Counter(map(self._faces.__getitem__, cards))
        shares = {each: count / len(cards) for each, count in counts.items()}
        worth = 0.0
        for each, share in shares.items():
            worth += share * self._worths[each]
        return CardOdds(shares, worth)

    def _flip(self, *places: Candidates) -> FlipOdds:
        ways: list[tuple[tuple[str, ...], float]] = [((), 1.0)]
        no_two = 1.0
        for card in map(self.card, places):
            shares = card.shares.items()
            ways = [((*faces, each), way * share) for faces, way in ways for each, share in shares]
            no_two *= 1 - card.chance_of("2")
        showings: dict[int, tuple[float, float]] = {}
        for faces, chance in ways:
            strength, worth = self._showing(faces)
            old_chance, old_worth = showings.get(strength, (0.0, 0.0))
            showings[strength] = old_chance + chance, old_worth + chance * worth
        return FlipOdds(showings, 1 - no_two)


@lru_cache(maxsize=2)
def odds_for(rules: Rules, least_worth: float) -> Odds:
    return Odds(rules, least_worth)


def blend(first: FlipOdds, second: FlipOdds, share: float) -> FlipOdds:
    """Mixes two flips: `second` with a chance of `share`, and otherwise `first`."""
    showings: dict[int, tuple[float, float]] = {}
    for flip, weight in ((first, 1 - share), (second, share)):
        for strength, chance, worth in flip.showings:
            old_chance, old_worth = showings.get(strength, (0.0, 0.0))
            showings[strength] = old_chance + weight * chance, old_worth + weight * worth
    return FlipOdds(showings, first.two * (1 - share) + second.two * share)


def contest(
    mine: FlipOdds, rivals: Sequence[FlipOdds], challengers: Mapping[int, Sequence[int]]
) -> Contest:
    """Works out the chances of one flip against its rivals. `challengers` are the rules' own."""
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
        if strength in challengers:
            beats, spoils = _all_below(rivals, strength, challengers[strength])
            holds, _ = _all_below(rivals, strength + 1, challengers[strength])
        for big, smalls in challengers.items():
            if strength in smalls:
                better = smalls[: smalls.index(strength)]
                alone, toppled = _best_is(rivals, big, [*better, strength])
                beats, spoils = beats + alone, spoils + toppled
                holds += _best_is(rivals, big, better)[0]
        win += chance * beats
        tie += chance * (holds - beats)
        gain += chance * spoils - worth * (1 - holds)
    return Contest(win, tie, gain)


def _best_is(rivals: Sequence[FlipOdds], strength: int, but: Sequence[int]) -> tuple[float, float]:
    """The chance that the best shows exactly that strength, and that times their worth."""
    under, up_to = _all_below(rivals, strength, but), _all_below(rivals, strength + 1, but)
    return up_to[0] - under[0], up_to[1] - under[1]


def _all_below(
    rivals: Sequence[FlipOdds], strength: int, but: Sequence[int]
) -> tuple[float, float]:
    """The chance that all show less, though none shows `but`; and that times their worth."""
    chance, spoils = 1.0, 0.0
    for rival in rivals:
        at = bisect_left(rival.strengths, strength)
        but_chance = but_worth = 0.0
        for each_chance, each_worth in map(rival.at, but):
            but_chance, but_worth = but_chance + each_chance, but_worth + each_worth
        below = rival.chance_below[at] - but_chance
        spoils = spoils * below + chance * (rival.worth_below[at] - but_worth)
        chance *= below
    return chance, spoils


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
