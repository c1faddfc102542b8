"""Cards as small numbers, and what the engine says about them, remembered."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import floor
from operator import itemgetter
from random import Random

from war.engine.cards import JOKER_RANK, RANKS, Card, new_pack
from war.engine.deal import MAX_CARDS
from war.engine.judge import rate, rule_on
from war.engine.pickup import pick_up
from war.engine.rules import Rules
from war.players.ranking import card_of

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

    def __missing__(self, flip: tuple[int, ...]) -> int | None:
        if len(self) == _REMEMBERED_VERDICTS:
            self.clear()
        ratings = [*map(self.rating_of, self.splitters[len(flip)](flip))]
        leaders, cause, _ = rule_on(self.rules, ratings)
        winner = self[flip] = None if cause else leaders[0]
        return winner


# Trials that differ only in their players or hands share what the judge has said.
_winners = lru_cache(maxsize=2)(Winners)


class NumberedCards:
    """Each rank has a number, and better ranks have higher ones. Suits are forgotten."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.cards = sorted(map(card_of, RANKS + JOKER_RANK), key=lambda c: rules.strength([c]))
        self.number = {card.rank: number for number, card in enumerate(self.cards)}
        self._number_of = {card: self.number[card.rank] for card in new_pack(1, RANKS, jokers=True)}
        self.thief = self.number["J"] if rules.underdog else None
        generator = Random()
        self.reseed, self.random = generator.seed, generator.random
        self.winners = _winners(rules, tuple(self.cards))
        # By the number of players and by the winner: whose cards are picked up first, and so on.
        self.pickup_orders = [
            [pick_up(rules, [[n] for n in range(players)], winner) for winner in range(players)]
            for players in range(rules.players + 1)
        ]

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
