"""A quick, rough game on guessed cards, in which everybody plays thriftily.

A card is its strength. The judge says who wins each flip, but hidden Jacks, the order of a pot and
the finer points of running short are left out.
"""

from bisect import insort
from functools import lru_cache

from war.engine.cards import RANKS, new_pack
from war.engine.judge import Ruling, rate, rule_on, who_fights
from war.engine.rules import Rules

Flip = tuple[int, ...]
Piles = list[list[int]]

_REMEMBERED_FLIPS = 4_000


class Rehearsal:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.strengths = {card: rules.strength([card]) for card in new_pack(1, RANKS, jokers=True)}
        self.cards = {strength: card for card, strength in self.strengths.items()}
        self._ratings = {strength: rate(rules, [card]) for strength, card in self.cards.items()}
        self._ruling = lru_cache(_REMEMBERED_FLIPS)(self._rule_on)
        self._wins = lru_cache(_REMEMBERED_FLIPS)(self._wins_after)
        seats = [*range(rules.players)]
        self._orders = [seats[seat:] + seats[:seat] for seat in seats]

    def play(  # noqa: C901
        self, hands: Piles, decks: Piles, order: list[int], flip: Flip, rounds: int, kept: list[int]
    ) -> list[int]:
        """Plays on from the start of a `flip` by the seats in `order`. Gives each one's wars won.

        Hands are sorted, and a deck's top is its start. `kept` has, for each seat, the cards at the
        bottom of its deck that are beyond the end of one pass.
        """
        size, one_pass, wins, ruling = (
            self.rules.hand,
            self.rules.one_pass,
            self._wins,
            self._ruling,
        )
        wars, orders, limit = [0] * len(hands), self._orders, self.rules.card_limit
        for _ in range(rounds):
            for seat in order[len(flip) :]:
                hand = hands[seat]
                card = hand[0]
                if flip:
                    for each in hand:
                        if wins(flip, each):
                            card = each
                            break
                hand.remove(card)
                flip += (card,)
            leaders, cause, _ = ruling(flip)
            winner = order[leaders[0]]
            if cause:
                winner, flip = self._war(hands, decks, order, flip)
                wars[winner] += 1
            decks[winner] += flip
            if one_pass:
                kept[winner] += len(flip)
            if limit and len(decks[winner]) + len(hands[winner]) >= limit:
                break
            for seat in order:
                hand, deck = hands[seat], decks[seat]
                while len(hand) < size and len(deck) > kept[seat]:
                    insort(hand, deck.pop(0))
            order, flip = orders[winner], ()
            if not all(hands):
                order = [seat for seat in order if hands[seat]]
                if one_pass or len(order) == 1:
                    break
        return wars

    def _war(self, hands: Piles, decks: Piles, seats: list[int], flip: Flip) -> tuple[int, Flip]:
        """Fights a war, and returns the winner and the pot."""
        pot = [*flip]
        leaders, cause, _ = self._ruling(flip)
        while cause:
            tied = [seats[place] for place in leaders]
            called, down = who_fights(self.rules, seats, tied, self.cards[flip[leaders[0]]])
            seats = [seat for seat in called if hands[seat] or decks[seat]]
            if len(seats) < 2:
                return (seats or tied)[0], tuple(pot)
            flip = ()
            for seat in seats:
                hand, deck = hands[seat], decks[seat]
                count = min(down, len(hand) + len(deck) - 1)
                pot += [(deck or hand).pop(0) for _ in range(count)]
                flip += (hand.pop() if hand else deck.pop(0),)
            pot += flip
            leaders, cause, _ = self._ruling(flip)
        return seats[leaders[0]], tuple(pot)

    def _rule_on(self, flip: Flip) -> Ruling:
        return rule_on(self.rules, [self._ratings[card] for card in flip])

    def _wins_after(self, flip: Flip, card: int) -> bool:
        leaders, cause, _ = self._rule_on((*flip, card))
        return not cause and leaders[0] == len(flip)


rehearsal_for = lru_cache(maxsize=4)(Rehearsal)
