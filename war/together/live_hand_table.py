"""A live table at which the seats play one card each, in turn, from their hands."""

from collections.abc import Iterable
from dataclasses import replace

from war.engine.cards import Card
from war.engine.errors import WarError
from war.engine.options import MAX_ROUNDS
from war.players import STRATEGIES
from war.table.hand.table import HandTable
from war.table.play.match import PlayedRound
from war.table.play.turns import STAND_IN
from war.together.live_table import LiveTable
from war.together.protocol.messages import Position
from war.together.protocol.room import ENDINGS


class LiveHandTable(LiveTable, HandTable):
    """A live table with hands.

    Between rounds only one device, the `_mover`, changes the position, and the rest follow. So a
    card needs no agreement, and cannot cross an ending. A war's flips are agreed as usual.
    """

    @property
    def position(self) -> Position:
        return super().position._replace(led=tuple(self.led))

    @property
    def awaited(self) -> list[int]:
        if self._is_at_a_flip:
            return super().awaited
        return [] if self.chooser is None else [self.chooser]

    @property
    def waiting_for(self) -> list[int]:
        if self._is_at_a_flip:
            return super().waiting_for
        is_elsewhere = self.phase == "playing" and self._mover != self.room.seat
        return list(self.still_to_play[:1]) if is_elsewhere else []

    @property
    def may_stay_behind(self) -> bool:
        """Whether this table may catch up in its own time.

        A card that is led does not cut short the last round's showing, or a child's sum.
        """
        if self.is_between_rounds or self.game.outcome:
            return False
        states = self.room.mine, *self.room.others.staying()
        is_in_a_hurry = any(state.wish in ENDINGS for state in states)
        return not is_in_a_hurry and self.room.furthest._replace(led=()) == self.position

    def keep_up(self) -> None:
        self._seat_the_stand_ins()
        super().keep_up()

    def play(self, card: Card) -> None:
        """Plays a card.

        A person's says no to an ending that was asked for; a computer's does not.
        """
        room, person, wish = self.room, self.chooser, self.room.mine.wish
        super().play(card)
        if wish in ENDINGS and self.game.outcome is None:
            if person is None:
                room.wish(wish)
            elif person != room.seat:
                room.refused_by = person

    @property
    def _mover(self) -> int | None:
        """Whoever plays the next card. The first person still in plays it for a computer."""
        seats, players = self.game.order_of_play[len(self.led) :], self.room.players
        if not seats or self._steps[0].flips < self._steps[-1].flips:
            return super()._mover
        if seats[0] in players:
            return seats[0]
        return next((seat for seat in players if self.game.piles[seat].held), super()._mover)

    @property
    def _is_at_a_flip(self) -> bool:
        """Whether everybody is to flip.

        Between rounds, they flip only to begin a round that has no person in it.
        """
        if not self.is_between_rounds:
            return super()._is_at_a_flip
        has_no_person = all(seat in self.strategies for seat in self.still_to_play)
        return self.phase == "playing" and not self.led and has_no_person

    @property
    def _is_a_computers_turn(self) -> bool:
        return super()._is_a_computers_turn and self._is_the_mover

    @property
    def _may_call_time(self) -> bool:
        return self._is_the_mover

    def _seat_the_stand_ins(self) -> None:
        room = self.room
        computers = {seat: how for seat, how in self.strategies.items() if seat not in room.people}
        strategies = computers | dict.fromkeys(room.mine.stand_ins, STRATEGIES[STAND_IN])
        if strategies.keys() != self.strategies.keys():
            self.strategies, self._decided = strategies, []

    def _flip_when_ready(self) -> None:
        if self._is_at_a_flip or not self.is_between_rounds:
            super()._flip_when_ready()
        elif self.seat_at_controls in self.turns.ready:
            self._choose(self.card_to_flip)
        else:
            self.turns.ready.clear()

    def _go_on(self, prisoners: Iterable[int] | None = None) -> None:
        if not self.is_between_rounds:
            super()._go_on(prisoners)
        elif self._is_the_mover:
            self.play(self._next_card())

    def _add(self, card: Card) -> PlayedRound | None:
        """Adds a card.

        A game that is skipped and will not end is stopped while its choices fit a message.
        """
        played, game = super()._add(card), self.game
        is_full = (game.rounds + 1) * game.rules.players > MAX_ROUNDS
        if played and is_full and game.outcome is None:
            game.call_time()
        return played

    def _follow(self, position: Position) -> None:
        cards = self._cards_on_the_way_to(position)
        if cards is None:
            self.room.disbelieve(position)
            return
        # A wish that was made before these cards could be seen has not been refused by them.
        wish, was_behind = self.room.mine.wish, not self.is_between_rounds
        if cards:
            self._lay_down(cards)
        super()._follow(position)
        if position.led:
            self._lay_down(list(position.led))
        if wish in ENDINGS and was_behind and self.game.outcome is None:
            self.room.wish(wish)
        elif wish == "skip" and cards and self.game.outcome:
            self.notes = self.notes._replace(stand_in_chose=True)

    def _cards_on_the_way_to(self, position: Position) -> list[Card] | None:
        """The round's cards that this table lacks, in turn, or None if any is not held."""
        game, cards = self.game.copy(), []
        try:
            if position.rounds > game.rounds:
                played = game.recorded_cards(replace(game.record, choices=position.choices))
                cards = [played[seat] for seat in game.order_of_play]
                game.play_round(cards=played)
            if position.time_called:
                game.call_time()
            game.seats_of(position.led)
        except WarError:
            return None
        return cards if game.record.choices == position.choices else None

    def _lay_down(self, cards: list[Card]) -> None:
        while not self.is_between_rounds:
            self._next_step()
        if self.led != cards[: len(self.led)]:
            # A person and their stand-in both played.
            self.led, self._decided = [], []
        if self.game.outcome is None:
            for card in cards[len(self.led) :]:
                self.play(card)

    def _call_time(self) -> None:
        self.led, self._decided = [], []
        super()._call_time()
