"""A table at which the seats play one card each, in turn, from their hands."""

from collections.abc import Callable, Sequence

from war.engine.cards import Card
from war.players import LADDER, STRATEGIES, PlayerView, Strategy, choose_cards, hint, view_of
from war.table.hand.holding import in_order
from war.table.hand.words import cards_led, passing, whose_turn
from war.table.play.match import Match, PlayedRound, stars_of
from war.table.play.scene import Laid, Step
from war.table.play.snapshot import Snapshot
from war.table.play.steps import empty_places
from war.table.play.table import Table
from war.table.play.turns import STAND_IN
from war.table.words.cast import Cast
from war.ui import intents
from war.ui.actions import handles

# Long enough for the frame that a press began to be painted before a computer thinks.
_BEFORE_THINKING_MS = 60
_BEFORE_A_CARD_MS = {"deal": 600, "lead": 520, "collect": 1400}
_AFTER_A_WAR_MS = 1500
# Thrifty players trade the lead for ever, so Skip to end calls time after this many rounds.
MOST_ROUNDS_SKIPPED = 1000


class HandTable(Table):
    """A table with hands.

    The engine plays a round once its last card is chosen. Until then the cards are `led`. A seat in
    `strategies` plays by itself. Any other gives its card to `play`. `selected` is the place in the
    chooser's sorted hand of the card that Flip would play.
    """

    def __init__(
        self, match: Match, snapshot: Snapshot, cast: Cast, here: Sequence[int] | None = None
    ) -> None:
        assert match.onlooker
        self.onlooker, moment = match.onlooker, snapshot.moment
        self.strategies: dict[int, Strategy] = {
            seat: STRATEGIES[player.kind]
            for seat, player in enumerate(moment.seating.players)
            if player.kind != "person"
        }
        for opponent in LADDER:
            if opponent.character == moment.seating.rival:
                self.strategies[1] = opponent.strategy
        self.led: list[Card] = list(moment.led)
        self.selected: int | None = None
        self._has_looked = False
        self._skipped_from = 0
        # What the next computers have made up their minds to play, in turn.
        self._decided: list[Card] = []
        if self.led and len(self.led) == len(match.game.order_of_play):
            match.play_round((), match.game.seats_of(self.led))
            self.led = []
        super().__init__(match, snapshot, cast, here)

    @property
    def step(self) -> Step:
        if not self.led:
            return super().step
        game = self.game
        played = dict(zip(game.order_of_play, self.led, strict=False))
        places = empty_places(game.piles, stars_of(game))
        for order, (seat, card) in enumerate(played.items()):
            piles, laid = places[seat].piles, Laid((game.rounds + 1, order), card)
            piles = piles._replace(hand=piles.hand - 1)
            places[seat] = places[seat]._replace(piles=piles, showing=(laid,), is_new=True)
        return Step("lead", tuple(places), cards_led(played, places, self.narrator), game.rounds)

    @property
    def still_to_play(self) -> tuple[int, ...]:
        """The seats that have a card to choose now, in turn."""
        return self.game.order_of_play[len(self.led) :] if self.is_between_rounds else ()

    @property
    def chooser(self) -> int | None:
        """The person, here or elsewhere, whose card the table is waiting for."""
        seats = self.still_to_play[:1] if self.phase == "playing" else ()
        return next((seat for seat in seats if seat not in self.strategies), None)

    @property
    def is_covered(self) -> bool:
        """Whether the chooser shares this device, and has yet to ask for their cards."""
        here = self.turns.here
        return len(here) > 1 and self.chooser in here and not self._has_looked

    @property
    def player_view(self) -> PlayerView | None:
        """All that the person who is choosing here could know."""
        if self.seat_at_controls is None:
            return None
        return view_of(self.game, self.onlooker, self.led)

    @property
    def seat_at_controls(self) -> int | None:
        return self.chooser if self.chooser in self.turns.here and not self.is_covered else None

    @property
    def choices(self) -> list[Card]:
        """The hand of the person who is choosing here, as it is fanned."""
        seat = self.seat_at_controls
        return [] if seat is None else in_order(self.game.rules, self.game.in_hand[seat])

    @property
    def card_to_flip(self) -> Card:
        """The selected card, or else the one held longest."""
        if self.selected is None:
            return self.game.in_hand[self.still_to_play[0]][0]
        return self.choices[self.selected]

    @property
    def waits(self) -> bool:
        return super().waits and not self._is_a_computers_turn

    @property
    def thinking_ms(self) -> float | None:
        if self._undecided_computer is not None:
            return _BEFORE_THINKING_MS
        if not self._is_a_computers_turn:
            return None
        step = self.step
        return _BEFORE_A_CARD_MS[step.kind] + (_AFTER_A_WAR_MS if step.wars else 0)

    @property
    def snapshot(self) -> Snapshot:
        snapshot = super().snapshot
        return snapshot._replace(moment=snapshot.moment._replace(led=tuple(self.led)))

    @property
    def awaited(self) -> list[int]:
        if not self.is_between_rounds:
            return super().awaited
        return [] if self.chooser is None else [self.chooser]

    @property
    def prompt(self) -> str:
        if (seat := self.chooser) is None:
            return ""
        if self.is_covered:
            return passing(self.names, seat, is_facing=self.seating.facing)
        return whose_turn(self.names, seat, is_leading=not self.led)

    def play(self, card: Card) -> None:
        """Plays a card for the seat whose turn it is. Raises ChoiceError if it holds no such."""
        self.game.seats_of([*self.led, card])
        self.clock.running |= bool(self.led) or self.chooser is not None
        self.was_right = False
        if played := self._add(card):
            self._steps = self.steps_of(played)
        self._arrive()

    def advance(self) -> None:
        """Moves on by itself.

        Computers think one at a time during the pause, so that no press has to wait for one.
        """
        if (seat := self._undecided_computer) is None:
            super().advance()
        else:
            self._decided.append(self._think(seat))

    def skip_on(self, has_time: Callable[[], bool]) -> None:
        del self._steps[:-1]
        while self.game.outcome is None and (self.led or self.clock.seconds_left != 0):
            if self._has_skipped_enough:
                self.game.call_time()
            else:
                self._add(self._next_card())
            if not has_time():
                return
        self._show_latest()

    @property
    def _has_skipped_enough(self) -> bool:
        rounds = self.game.rounds - self._skipped_from
        return rounds >= MOST_ROUNDS_SKIPPED and not self.game.rules.round_limit

    def _skip(self) -> None:
        self._skipped_from = self.game.rounds
        super()._skip()

    @handles(intents.PLAY_CARD)
    def _play_card(self, place: int) -> None:
        """Plays a card of the hand. In a war, the card that is to fight does as Flip does."""
        if 0 <= place < len(self.choices):
            self._choose(self.choices[place])
        elif self.step.kind == "war":
            self._flip(None)

    @handles(intents.SELECT_CARD)
    def _select_card(self, by: int) -> None:
        if cards := len(self.choices):
            first = -1 if by > 0 else 0
            self.selected = ((first if self.selected is None else self.selected) + by) % cards

    @handles(intents.UNCOVER)
    def _uncover(self) -> None:
        self._has_looked = self.chooser is not None

    def _ask_for_hint(self) -> None:
        if view := self.player_view:
            advice = hint(view)
            assert advice.card
            self.hint, self.selected = advice.reason, self.choices.index(advice.card)
            self.notes = self.notes._replace(took_a_hint=True)

    def _toggle_autoplay(self) -> None:
        self.selected, self._has_looked = None, False
        super()._toggle_autoplay()

    def _finish_now(self) -> None:
        self.led, self._decided = [], []
        super()._finish_now()

    def _choose(self, card: Card) -> None:
        """Takes the choice of a person at this device."""
        self.play(card)

    def _flip_when_ready(self) -> None:
        if not self.is_between_rounds:
            super()._flip_when_ready()
        elif self.chooser is None:
            self.clock.running = True
            self.play(self._next_card())
        elif self.chooser in self.turns.ready:
            self.turns.ready.clear()
            if self.is_covered:
                self._uncover()
            else:
                self._choose(self.card_to_flip)

    def _next_step(self) -> None:
        if self.is_between_rounds:
            self.play(self._next_card())
        else:
            super()._next_step()

    def _end_if_due(self) -> None:
        if not self.led:
            super()._end_if_due()

    @property
    def _is_a_computers_turn(self) -> bool:
        """Whether a computer plays next by itself.

        A round of computers alone waits for Flip, as it does with no hand.
        """
        seats = self.still_to_play
        if self.phase != "playing" or not seats or seats[0] not in self.strategies:
            return False
        return bool(self.led) or any(seat not in self.strategies for seat in seats)

    @property
    def _undecided_computer(self) -> int | None:
        """The next seat to think, if only computers play before it."""
        seats = self.still_to_play[len(self._decided) :] if self._is_a_computers_turn else ()
        return seats[0] if seats and seats[0] in self.strategies else None

    def _think(self, seat: int) -> Card:
        strategy = self.strategies.get(seat, STRATEGIES[STAND_IN])
        before = [*self.led, *self._decided]
        return choose_cards(self.game, self.onlooker, {seat: strategy}, before)[seat]

    def _next_card(self) -> Card:
        """The card that a computer plays next, or the stand-in for a person."""
        seat = self.still_to_play[0]
        if seat not in self.strategies:
            self.notes = self.notes._replace(stand_in_chose=True)
        return self._decided[0] if self._decided else self._think(seat)

    def _add(self, card: Card) -> PlayedRound | None:
        """Adds a card to those led, and returns the round if that was its last."""
        self._decided = self._decided[1:] if self._decided[:1] == [card] else []
        self.selected, self._has_looked = None, False
        self.led.append(card)
        if len(self.led) < len(self.game.order_of_play):
            return None
        cards, self.led = self.game.seats_of(self.led), []
        return self.match.play_round((), cards)
