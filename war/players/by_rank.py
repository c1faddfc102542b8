"""Players with no memory, who judge a prisoner by its rank alone, and a hand by a rule of thumb."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from war.engine.cards import JOKER_RANK, RANKS, Card
from war.engine.errors import CardError, quoted
from war.engine.options import MAX_ROUNDS
from war.engine.rules import Rules
from war.players.ranking import best_ranks, face, faces_of, merits, ranks_as_good_as
from war.players.styles import eager, held_longest, thrifty
from war.players.view import PlayerView, check_view

_ALL_RANKS = RANKS + JOKER_RANK
_SHORT_GAME = 60
_LIKELY_WIN = 0.8


class ByRank(ABC):
    @abstractmethod
    def ranks(self, rules: Rules) -> frozenset[str]:
        """The prisoners that this player plays, by their faces."""

    def card(self, view: PlayerView) -> Card:
        """The card that this player chooses from a hand."""
        return held_longest(view)

    def __call__(self, view: PlayerView) -> bool | Card:
        check_view(view)
        if view.rules.hand:
            return self.card(view)
        return view.prisoner is not None and face(view.rules, view.prisoner) in self.ranks(
            view.rules
        )


@dataclass(frozen=True)
class Never(ByRank):
    def ranks(self, rules: Rules) -> frozenset[str]:  # noqa: ARG002
        return frozenset()


@dataclass(frozen=True)
class AtLeast(ByRank):
    rank: str

    def ranks(self, rules: Rules) -> frozenset[str]:
        return ranks_as_good_as(rules, self.rank)


@dataclass(frozen=True)
class Aces(ByRank):
    """Plays only aces as prisoners, or whichever rank these rules put in their place."""

    def ranks(self, rules: Rules) -> frozenset[str]:
        return best_ranks(rules, 1)


@dataclass(frozen=True)
class Easy(ByRank):
    """Plays any prisoner that is a picture card or better.

    Where those are bad or missing, the best third of the ranks.
    """

    def ranks(self, rules: Rules) -> frozenset[str]:
        pictures = AtLeast("J").ranks(rules)
        if rules.peace or pictures.isdisjoint(rules.ranks):
            return best_ranks(rules, max(1, len(faces_of(rules, rules.ranks)) // 3))
        return pictures

    def card(self, view: PlayerView) -> Card:
        return eager(view)


@dataclass(frozen=True)
class Steady(ByRank):
    """Risks only the best rank, except in a short game, where any likely win is worth having."""

    def ranks(self, rules: Rules) -> frozenset[str]:
        if rules.one_pass or (rules.round_limit or MAX_ROUNDS) <= _SHORT_GAME:
            likely = {rank for rank, merit in merits(rules).items() if merit >= _LIKELY_WIN}
            return best_ranks(rules, 1) | likely
        return best_ranks(rules, 1)

    def card(self, view: PlayerView) -> Card:
        return thrifty(view)


def at_least(rank: str) -> AtLeast:
    """Plays any prisoner of this rank, or of one that beats it: in Peace, a lower one."""
    tidy = rank.strip().upper().replace("10", "T") if isinstance(rank, str) else ""
    if len(tidy) != 1 or tidy not in _ALL_RANKS:
        raise CardError(f"{quoted(rank)} is not a rank. Write one of {_ALL_RANKS}.")
    return AtLeast(tidy)
