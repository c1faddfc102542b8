"""A game between two rounds."""

from war.engine.outcome import Reason
from war.lab.fast.cards import Pile


class FastPosition:
    """A game between two rounds.

    `seats`, `decks` and `piles` list the players who still hold cards, each at a *place*. Won cards
    go to `piles`, which may be the decks themselves. `chains` has the number of wars in each round
    that had any. There are no `winners`, nor a `reason`, until the end.
    """

    __slots__ = ("chains", "decks", "piles", "reason", "rounds", "seats", "wars_won", "winners")

    def __init__(self, decks: list[Pile], piles: list[Pile]) -> None:
        self.seats = list(range(len(decks)))
        self.decks = decks
        self.piles = piles
        self.rounds = 0
        self.chains: list[int] = []
        self.winners: tuple[int, ...] = ()
        self.reason: Reason = "endless"
        self.wars_won = [0] * len(decks)

    def count_round(self, wars: int, seat: int, war_limit: int | None) -> None:
        """Counts a round, and any war in it for its winner. Under a limit, all wars come here."""
        self.rounds += 1
        if wars:
            self.chains.append(wars)
            self.wars_won[seat] += 1
            if self.wars_won[seat] == war_limit:
                self.winners, self.reason = (seat,), "war-limit"

    def lose_for_want_of_cards(self, wars: int) -> bool:
        """Ends the game, if it can, when a deck is short for war number `wars` under `lose`.

        Returns whether it did. Most games end this way, too often to ask the engine.
        """
        if len(self.decks) > 2 or self.piles is not self.decks:
            return False
        left, right = map(len, self.decks)
        if left == right:
            return False
        self.rounds += 1
        self.chains.append(wars)
        self.winners, self.reason = (self.seats[left < right],), "short"
        return True
