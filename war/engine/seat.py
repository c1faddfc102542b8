"""One player's cards: those that they hold, and those that they have laid in this round."""

from collections.abc import Iterable

from war.engine.cards import Card
from war.engine.events import Piles
from war.engine.judge import Rating

_NOTHING_SHOWN = Rating(0, 0, starts_war=False)


class Seat:
    __slots__ = (
        "dealt",
        "deck",
        "discard",
        "drawn",
        "hidden",
        "in_hand",
        "is_new",
        "laid",
        "number",
        "rating",
        "showing",
        "wars_won",
    )

    def __init__(self, number: int, hand: Iterable[Card]) -> None:
        self.number = number
        self.deck = list(hand)
        self.discard: list[Card] = []
        self.in_hand: list[Card] = []
        self.dealt = len(self.deck)
        self.drawn = 0
        self.wars_won = 0

        self.laid: list[Card] = []
        self.hidden: list[Card] = []
        self.showing: list[Card] = []
        self.rating = _NOTHING_SHOWN
        self.is_new = False

    @property
    def held(self) -> int:
        return len(self.deck) + len(self.discard) + len(self.in_hand)

    @property
    def hand(self) -> tuple[Card, ...]:
        return (*self.in_hand, *self.deck, *self.discard)

    @property
    def piles(self) -> Piles:
        top = self.discard[-1] if self.discard else None
        return Piles(len(self.deck), len(self.discard), top, len(self.in_hand))

    def copy(self) -> "Seat":
        twin = Seat(self.number, self.deck)
        twin.discard, twin.laid = self.discard.copy(), self.laid.copy()
        twin.in_hand = self.in_hand.copy()
        twin.dealt, twin.drawn, twin.wars_won = self.dealt, self.drawn, self.wars_won
        return twin
