"""A game between two rounds."""

from war.lab.fast.cards import Pile


class Position:
    """`seats`, `decks` and `piles` list the players who still hold cards, each at a *place*.

    Won cards go to `piles`, which may be the decks themselves. `chains` has the number of wars in
    each round that had any. There are no `winners` until the end.
    """

    __slots__ = ("chains", "decks", "piles", "rounds", "seats", "winners")

    def __init__(self, decks: list[Pile], piles: list[Pile]) -> None:
        self.seats = list(range(len(decks)))
        self.decks = decks
        self.piles = piles
        self.rounds = 0
        self.chains: list[int] = []
        self.winners: tuple[int, ...] = ()
