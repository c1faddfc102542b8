"""One round with a war that the loops cannot read in step: a duel, or a war by value."""

from functools import lru_cache

from war.engine.judge import rule_on, who_fights
from war.lab.fast.cards import NumberedCards, Pile
from war.lab.fast.position import FastPosition

_REMEMBERED_WARS = 5_000


class OneWar:
    def __init__(self, cards: NumberedCards) -> None:
        self.cards = cards
        self.rules = cards.rules
        self.who_fights = lru_cache(_REMEMBERED_WARS)(self._who_fights)

    def play(self, now: FastPosition) -> bool:
        """Plays the round, with no prisoners. False, with nothing moved, if it is not plain."""
        decks, up, jacks = now.decks, self.rules.up, self.cards.thieves
        fighters, laid = [*range(len(decks))], [0] * len(decks)
        count = wars = down = 0
        while True:
            fewest = min([len(decks[place]) for place in fighters]) - count
            if self.rules.short == "fewer" and now.piles is decks and fewest >= up:
                down = min(down, fewest - up)
            if fewest < down + up:
                return False
            count += down + up
            flip: Pile = []
            for place in fighters:
                laid[place] = count
                flip += decks[place][count - up : count]
            if (won := self.cards.winners[tuple(flip)]) is not None:
                break
            staying, down = self.who_fights(tuple(flip))
            fighters, wars = [fighters[each] for each in staying], wars + 1
        if jacks and any(not jacks.isdisjoint(decks[n][up : count - up]) for n in fighters):
            return False
        pot = self.cards.pot([deck[:n] for deck, n in zip(decks, laid, strict=True)], fighters[won])
        for deck, used in zip(decks, laid, strict=True):
            del deck[:used]
        now.piles[fighters[won]] += pot
        now.count_round(wars, now.seats[fighters[won]], self.rules.war_limit)
        return True

    def _who_fights(self, flip: tuple[int, ...]) -> tuple[list[int], int]:
        ratings = self.cards.winners.ratings(flip)
        leaders, _, _ = rule_on(self.rules, ratings)
        card = self.cards.cards[flip[leaders[0] * self.rules.up]]
        return who_fights(self.rules, [*range(len(ratings))], leaders, card)
