"""A table whose flips wait for people at other devices."""

from collections.abc import Collection

from war.engine.errors import WarError
from war.engine.options import MAX_SEATS
from war.engine.record import choice_byte, choice_bytes
from war.engine.rules import Rules
from war.table.play.match import Match
from war.table.play.snapshot import Snapshot
from war.table.play.table import Table
from war.table.words.cast import Cast
from war.text import say, say_as
from war.together.protocol.messages import Position
from war.together.protocol.room import ENDINGS, Room
from war.ui.actions import Intent

_INVITED = say_as("a seat that nobody has taken yet", "Invited")
_AWAY = say_as("a person who is not connected", "Away")


def seats_here(room: Room, rules: Rules) -> list[int]:
    """This device's seat, if it has one. A guest who is joining is drawn as the first guest.

    With a hand that would show cards which may be another's, so a guest waits to be sure.
    """
    if rules.hand and not room.is_sure_of_its_seat:
        return []
    if room.seat is None:
        return room.people[1:2] if room.is_joining else []
    return [room.seat]


class LiveTable(Table):
    """A table whose flips are agreed in the `room`. Between them, each goes at its own pace."""

    def __init__(self, match: Match, snapshot: Snapshot, cast: Cast, room: Room, deal: int) -> None:
        self.room, self._deal = room, deal
        super().__init__(match, snapshot, cast, seats_here(room, match.game.rules))
        self.together = "live"
        self.clock.running = self.game.rounds > 0 or bool(snapshot.moment.led)
        self._report()

    @property
    def position(self) -> Position:
        record = self.game.record
        progress = record.rounds, self._steps[0].flips, record.time_called
        return Position(self._deal, *progress, record.seed, record.choices)

    @property
    def choosers(self) -> list[int]:
        return [seat for seat in super().choosers if seat in self.turns.here]

    @property
    def ready(self) -> Collection[int]:
        return [seat for seat in self._flippers if self.room.press_of(seat)]

    @property
    def awaited(self) -> list[int]:
        return [seat for seat in self._flippers if not self.room.press_of(seat)]

    @property
    def waiting_for(self) -> list[int]:
        return [] if self.room.seat in self.awaited else self.awaited

    @property
    def absences(self) -> dict[int, str]:
        room = self.room
        missing = {seat: _INVITED if self.is_yet_to_join(seat) else _AWAY for seat in room.missing}
        return missing | dict.fromkeys(room.mine.stand_ins, say("Computer"))

    @property
    def status(self) -> str:
        if self.room.is_joining or (self.room.seat is not None and not self.turns.here):
            return say("Joining…")
        is_last = self.ready and self.awaited == [self.room.seat] and not self.undecided
        return say("Your turn to flip!") if is_last else ""

    @property
    def may_stay_behind(self) -> bool:
        """Whether this table will get to where the others are in its own time."""
        return False

    def is_yet_to_join(self, seat: int) -> bool:
        """Whether nobody has sat there yet. Later, an empty seat is one that the relay forgot."""
        return self.room.presence(seat) == "empty" and not self.room.has_begun

    def is_on_the_way_to(self, position: Position) -> bool:
        mine = self.position
        is_same_deal = (position.deal, position.seed) == (mine.deal, mine.seed)
        so_far = position.choices[: mine.rounds * choice_bytes(self.game.rules)]
        is_same_way = so_far.rstrip(b"\0") == mine.choices
        is_onward = position.rounds >= mine.rounds and not mine.time_called
        return is_same_deal and is_same_way and is_onward

    def apply(self, intent: Intent) -> None:
        if intent.action.name in ENDINGS:
            if self.phase == "playing":
                self.room.wish(intent.action.name)
        elif intent.action.live:
            super().apply(intent)
        self.keep_up()

    def tick(self, seconds: float) -> None:
        """Runs the clock, which stops while anybody is missing."""
        room = self.room
        if not room.others.is_cut_off and all(room.presence(s) == "here" for s in room.players):
            super().tick(seconds)

    def keep_up(self) -> None:
        """Does what has been agreed, and follows the others if they are only just ahead."""
        if self.phase == "skipping":
            return
        self._report()
        furthest, wish = self.room.furthest, self.room.mine.wish
        is_near = self.position < furthest and furthest.rounds <= self.game.rounds + 1
        if is_near and self.is_on_the_way_to(furthest) and not self.may_stay_behind:
            self._follow(furthest)
        if wish in ENDINGS and (is_near or self.room.all_wish(wish)):
            self.pass_over_the_last_flip()
        ending = self.room.agreed_ending() if self.phase == "playing" and self._is_the_mover else ""
        if ending == "skip":
            self.turns.ready.clear()
            self._skip()
        elif ending == "finish":
            self._call_time()
        elif (choices := self.room.agreed_choices(self._flippers)) is not None:
            seats = range(self.game.rules.players)
            self._go_on([s for s in seats if choices >> s & 1 and self.game.may_play_prisoner(s)])
        self._share_the_clock()
        self._report()

    def pass_over_the_last_flip(self) -> None:
        """Goes straight to the ending, asking nothing, if every card of the game is turned.

        A position does not tell the last flip from the end that Skip to end has reached.
        """
        if self.game.outcome and not self.is_over and self.step.flips == self._steps[-1].flips:
            self._show_latest()

    @property
    def _mover(self) -> int | None:
        """The one seat whose table carries out an agreed ending. The others follow its position.

        Wishes can change and cross, so two tables could each see a different one agreed.
        """
        return next(iter(self.room.players), None)

    @property
    def _is_the_mover(self) -> bool:
        return self.room.seat is not None and self.room.seat == self._mover

    @property
    def _is_at_a_flip(self) -> bool:
        return self.phase == "playing" and self.step.kind in ("deal", "collect", "war")

    @property
    def _flippers(self) -> list[int]:
        """The people whose presses a flip needs: all of them, if only computers have cards."""
        if not self._is_at_a_flip:
            return []
        players, places = self.room.players, self.step.places
        holding = [seat for seat in players if places[seat].piles.held]
        fighting = [s for s in holding if places[s].standing not in ("sitting", "dropped")]
        return (self.step.kind == "war" and fighting) or holding or players

    @property
    def _is_out_of_time(self) -> bool:
        return super()._is_out_of_time and self._may_call_time

    @property
    def _may_call_time(self) -> bool:
        # Only somebody whom the next round is waiting for knows that it has not begun elsewhere.
        return self.room.seat in self.awaited

    def _flip_when_ready(self) -> None:
        self.hint = ""
        if not self._is_at_a_flip:
            self._go_on()
        elif self.room.seat in self.turns.ready:
            is_chosen = self.is_between_rounds and self.game.rules.prisoners
            self.room.press(choice_byte(self.turns.prisoners(self.match)[0]) if is_chosen else None)

    def _arrive(self) -> None:
        # A press is for one position, and must not be taken for the next flip's.
        self.room.stand_at(self.position, int(self.clock.elapsed))
        super()._arrive()

    def _report(self) -> None:
        room = self.room
        room.stand_at(self.position, int(self.clock.elapsed))
        if room.seat is not None and room.mine.press:
            self.turns.ready.setdefault(room.seat, False)

    def _follow(self, position: Position) -> None:
        """Hurries through whatever is still being shown or asked here."""
        byte = position.choices[position.rounds - 1 :] if position.rounds else b""
        prisoners = [seat for seat in range(MAX_SEATS) if byte and byte[0] >> seat & 1]
        while (self.game.rounds, self._steps[0].flips) < (position.rounds, position.flips):
            is_last = self.game.outcome or self.game.rounds == position.rounds
            if self.is_between_rounds and is_last:
                self.room.disbelieve(position)
                return
            try:
                self._go_on(prisoners)
            except WarError:
                self.room.disbelieve(position)
                return
        if position.time_called:
            self._call_time()

    def _call_time(self) -> None:
        if self.game.outcome is None:
            self.game.call_time()
        self._show_latest()

    def _share_the_clock(self) -> None:
        if limit := self.clock.limit:
            states = self.room.others.states.values()
            theirs = [state.elapsed for state in states if state.position.deal == self._deal]
            self.clock.elapsed = min(limit, max([self.clock.elapsed, *theirs]))
            if self.phase == "playing":
                self._end_if_due()
