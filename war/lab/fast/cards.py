"""Cards as small numbers, and what the engine says about them, remembered."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import floor
from operator import itemgetter
from random import Random

from war.engine.cards import RANKS, Card, new_pack
from war.engine.deal import MAX_CARDS
from war.engine.judge import Rating, rate, rule_on
from war.engine.pickup import pick_up
from war.engine.rules import Rules
from war.players.ranking import all_faces, card_of, face

Pile = list[int]

# Every flip of two players, or of four with a card each, in a few megabytes.
_REMEMBERED_VERDICTS = 30_000
_SWAPS = [(i, i + 1.0) for i in range(1, MAX_CARDS)]
_SWAPS_TO_SHUFFLE = [_SWAPS[: max(size - 1, 0)][::-1] for size in range(MAX_CARDS + 1)]


class Winners(dict[tuple[int, ...], int | None]):
    """For a flip, one player's cards after another's: who wins it, or None for a war."""

    def __init__(self, rules: Rules, cards: Sequence[Card]) -> None:
        self.rules = rules
        self.rating_of = {
            showing: rate(rules, [cards[number] for number in showing])
            for showing in product(range(len(cards)), repeat=rules.up)
        }.__getitem__
        starts = range(0, rules.players * rules.up, rules.up)
        showings = [slice(start, start + rules.up) for start in starts]
        self.splitters = {
            players * rules.up: itemgetter(*showings[:players])
            for players in range(2, rules.players + 1)
        }

    def ratings(self, flip: tuple[int, ...]) -> list[Rating]:
        return [*map(self.rating_of, self.splitters[len(flip)](flip))]

    def __missing__(self, flip: tuple[int, ...]) -> int | None:
        if len(self) == _REMEMBERED_VERDICTS:
            self.clear()
        leaders, cause, _ = rule_on(self.rules, self.ratings(flip))
        winner = self[flip] = None if cause else leaders[0]
        return winner


# Trials that differ only in their players or hands share what the judge has said.
_winners = lru_cache(maxsize=2)(Winners)


def _highest_first(pile: Pile) -> Pile:
    return sorted(pile, reverse=True)


class NumberedCards:
    """Each face has a number, and better faces have higher ones. Suits are forgotten."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.cards = sorted(map(card_of, all_faces(rules)), key=lambda c: rules.strength([c]))
        self.number = {face(rules, card): number for number, card in enumerate(self.cards)}
        self._number_of = {
            card: self.number[face(rules, card)] for card in new_pack(1, RANKS, jokers=True)
        }
        self.aces = self._numbers_of_rank("A")
        self.thieves = self._numbers_of_rank("J") if rules.underdog else frozenset()
        generator = Random()
        self.reseed, self.random = generator.seed, generator.random
        self.winners = _winners(rules, tuple(self.cards))
        # What becomes of a pot once it has been picked up.
        self.rearrange: Callable[[Pile], Pile] | None = {
            "shuffled": self.shuffle,
            "best-first": _highest_first,
        }.get(rules.pickup)
        # By the number of players and by the winner: whose cards are picked up first, and so on.
        self.pickup_orders = [
            [pick_up(rules, [[n] for n in range(players)], winner) for winner in range(players)]
            for players in range(rules.players + 1)
        ]

    def _numbers_of_rank(self, rank: str) -> frozenset[int]:
        return frozenset(number for number, card in enumerate(self.cards) if card.rank == rank)

    def leaves_wars(self, players: int) -> bool:
        """Whether the loops leave wars alone: they know only those that all fight alike."""
        rules = self.rules
        return bool(
            rules.by_value
            or rules.war_limit
            or rules.card_limit
            or (rules.ties == "duel" and players > 2)
        )

    def pot(self, laid: list[Pile], winner: int) -> Pile:
        pot = pick_up(self.rules, laid, winner)
        return self.rearrange(pot) if self.rearrange else pot

    def numbers_of(self, cards: Iterable[Card]) -> Pile:
        return list(map(self._number_of.__getitem__, cards))

    def cards_of(self, pile: Iterable[int]) -> list[Card]:
        return list(map(self.cards.__getitem__, pile))

    def shuffle(self, pile: Pile) -> Pile:
        """`war.engine.chance.shuffle`, with its arithmetic done beforehand."""
        random, whole_part = self.random, floor
        for i, choices in _SWAPS_TO_SHUFFLE[len(pile)]:
            j = whole_part(random() * choices)
            pile[i], pile[j] = pile[j], pile[i]
        return pile

    def higher_always_wins(self) -> bool:
        """Whether, between two players, the judge does no more than compare these numbers."""
        return self.rules.up == 1 and all(
            self.winners[left, right] == (None if left == right else left < right)
            for left, right in product(range(len(self.cards)), repeat=2)
        )
