"""Plain rounds without prisoners, in which all the decks are read in step."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain, islice
from operator import itemgetter

from war.engine.pickup import pick_up
from war.lab.fast.cards import NumberedCards
from war.lab.fast.position import FastPosition

PickUp = Callable[[Sequence[int]], Sequence[int]]


class InStep:
    def __init__(self, cards: NumberedCards) -> None:
        self.cards = cards
        self.rules = cards.rules
        self.pickups = cache(self._pickups)

    def play(self, now: FastPosition, most: int) -> bool:
        """Plays `most` rounds, or until a deck is empty. False if it met one that is not plain."""
        rules, piles, players = self.rules, now.piles, len(now.decks)
        winners, rearrange, jacks = self.cards.winners, self.cards.rearrange, self.cards.thieves
        without_war = self.pickups(players, 0)
        # Won cards join the very lists that are being read, so nothing is moved until the end.
        readers = list(map(iter, now.decks))
        flips = zip(*[reader for reader in readers for _ in range(rules.up)], strict=False)
        face_down = chain.from_iterable(zip(*readers, strict=False))
        hidden = players * rules.face_down
        rounds = wars = short_at = 0
        for flip in islice(flips, most):
            winner = winners[flip]
            if winner is not None:
                piles[winner] += rearrange([*flip]) if rearrange else without_war[winner](flip)
            elif self.cards.leaves_wars(players):
                break
            else:
                laid, depth = [*flip], 0
                while winner is None:
                    laid += islice(face_down, hidden)
                    if not (shown := next(flips, None)):
                        break
                    laid += shown
                    winner, depth = winners[shown], depth + 1
                if winner is None:
                    short_at = depth + 1
                    break
                if jacks and not jacks.isdisjoint(laid[len(flip) : -len(flip)]):
                    break
                pot = self.pickups(players, depth)[winner](laid)
                piles[winner] += rearrange([*pot]) if rearrange else pot
                now.chains.append(depth)
                wars += depth
            rounds += 1
        for deck in now.decks:
            del deck[: rounds * rules.up + wars * (rules.face_down + rules.up)]
        now.rounds += rounds
        if short_at and rules.short == "lose":
            return now.lose_for_want_of_cards(short_at)
        return rounds == most or [] in now.decks

    def _pickups(self, players: int, wars: int) -> list[PickUp]:
        """For each winner, what turns the cards as `play` read them into the pot."""
        places = [*range(players)]
        flip = sorted(places * self.rules.up)
        owners = flip + (places * self.rules.face_down + flip) * wars
        laid = [[at for at, owner in enumerate(owners) if owner == place] for place in places]
        return [itemgetter(*pick_up(self.rules, laid, winner)) for winner in places]
