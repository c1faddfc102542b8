"""Plain rounds between players who choose a prisoner by its rank alone."""

from collections.abc import Collection, Sequence

from war.engine.pickup import CARD_BY_CARD
from war.lab.fast.cards import NumberedCards, Pile
from war.lab.fast.position import FastPosition


class WithPrisoners:
    """Plays plain rounds with prisoners. `wanted` has, for each seat, those that it plays."""

    def __init__(self, cards: NumberedCards, wanted: Sequence[Collection[int]]) -> None:
        self.cards = cards
        self.rules = cards.rules
        self.wanted = wanted

    def chosen(self, now: FastPosition) -> list[int]:
        """The seats that open the next round with a prisoner."""
        piles = zip(now.seats, now.piles, strict=True)
        return [seat for seat, pile in piles if pile and pile[-1] in self.wanted[seat]]

    def play(self, now: FastPosition, most: int) -> bool:
        """Plays `most` rounds, or until a deck is empty. False if it met one that is not plain."""
        decks, piles, up = now.decks, now.piles, self.rules.up
        winners, rearrange = self.cards.winners, self.cards.rearrange
        orders = self.cards.pickup_orders[len(decks)]
        in_parts = self.rules.pickup not in CARD_BY_CARD
        players = [(n, decks[n], piles[n], self.wanted[seat]) for n, seat in enumerate(now.seats)]
        for _ in range(most):
            freed, flip = [], []
            for place, deck, pile, wanted in players:
                if pile and pile[-1] in wanted:
                    deck.insert(0, pile.pop())
                    freed.append(place)
                flip += deck[:up]
            winner, laid = winners[tuple(flip)] if len(flip) == up * len(decks) else None, up
            if winner is None or freed:
                winner, laid = self._settle(now, winner, freed)
            if winner is None:
                for place in freed:
                    piles[place].append(decks[place].pop(0))
                return False
            pot: Pile = []
            parts = []
            for place in orders[winner]:
                deck = decks[place]
                count = laid + 1 if place in freed and place != winner else laid
                parts.append(deck[:count])
                pot += parts[-1]
                del deck[:count]
            if not in_parts:
                pot = self.cards.pot(parts, 0)
            piles[winner] += rearrange(pot) if rearrange else pot
            now.rounds += 1
            if not all(decks):
                break
        return True

    def _settle(
        self, now: FastPosition, winner: int | None, freed: list[int]
    ) -> tuple[int | None, int]:
        """The winner after any wars, and how many cards each has laid. None if it is not plain."""
        decks, up, jacks = now.decks, self.rules.up, self.cards.thieves
        laid, wars, fewest = up, 0, min(map(len, decks))
        while winner is None:
            laid, wars = laid + self.rules.face_down + up, wars + 1
            if laid > fewest or self.cards.leaves_wars(len(decks)):
                return None, laid
            flip: Pile = []
            for deck in decks:
                flip += deck[laid - up : laid]
            winner = self.cards.winners[tuple(flip)]
        for place in freed:
            if place != winner and len(decks[place]) == laid:
                return None, laid  # Its forfeit is not in its deck.
        if wars:
            if jacks and any(not jacks.isdisjoint(deck[up : laid - up]) for deck in decks):
                return None, laid
            now.chains.append(wars)
        return winner, laid
