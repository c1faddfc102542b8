"""A round in which the players have a hand to play from."""

from collections.abc import Mapping

from war.engine import events
from war.engine.cards import Card
from war.engine.chance import Chance
from war.engine.round import Round
from war.engine.rules import Rules
from war.engine.seat import Seat


class HandRound(Round):
    """A round played from hands.

    `places` has each seat, in the order of play, with the place in its hand that it chose.
    """

    def __init__(
        self,
        rules: Rules,
        seats: list[Seat],
        random: Chance,
        places: Mapping[int, int],
        *,
        reports: bool = True,
    ) -> None:
        super().__init__(rules, seats, random, (), reports=reports)
        self.chosen = [(seats[number], place) for number, place in places.items()]

    def flip(self) -> None:
        for seat, place in self.chosen:
            seat.hidden = []
            self._show_from_hand(seat, place)

    def collect(self) -> None:
        super().collect()
        if len(self.leaders) == 1:
            self.refill()

    def refill(self) -> None:
        """Each seat draws until its hand is full, or its pass is over."""
        for seat in self.players:
            wanted = self.rules.hand - len(seat.in_hand)
            if self.rules.one_pass:
                wanted = min(wanted, seat.dealt - seat.drawn)
            while wanted > 0 and (seat.deck or seat.discard):
                if not seat.deck:
                    self._turn_over(seat)
                cards, seat.deck = seat.deck[:wanted], seat.deck[wanted:]
                seat.in_hand += cards
                seat.drawn += len(cards)
                wanted -= len(cards)
                if self.reports:
                    self.events.append(events.Drew(seat.number, tuple(cards), seat.piles))

    def _lay_face_down(self, seat: Seat, down: int) -> None:
        count = min(down, seat.held - 1)
        if count <= 0:
            return
        cards = self._lay(seat, count)
        from_hand = count - len(cards)
        for _ in range(from_hand):
            worst = min(seat.in_hand, key=self._strength)
            cards.append(self._lay_from_hand(seat, seat.in_hand.index(worst)))
        seat.hidden += cards
        if self.reports:
            laid = events.LaidFaceDown(seat.number, tuple(cards), seat.piles, from_hand)
            self.events.append(laid)

    def _show(self, seat: Seat, *, prisoner: bool = False) -> None:
        if seat.in_hand:
            self._show_from_hand(seat, seat.in_hand.index(max(seat.in_hand, key=self._strength)))
        else:
            super()._show(seat, prisoner=prisoner)

    def _show_from_hand(self, seat: Seat, place: int) -> None:
        self._turn_up(seat, [self._lay_from_hand(seat, place)], False, from_hand=True)

    def _lay_from_hand(self, seat: Seat, place: int) -> Card:
        seat.laid.append(seat.in_hand.pop(place))
        return seat.laid[-1]

    def _strength(self, card: Card) -> int:
        return self.rules.strength([card])
