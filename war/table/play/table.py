"""One game in play: its phase, the step that is showing, and what each intent does."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TYPE_CHECKING, Literal

from war.engine.seating import Moment
from war.table.play.clock import Clock
from war.table.play.match import Match, PlayedRound
from war.table.play.question import Question
from war.table.play.quiz import WhoWon, marked
from war.table.play.scene import Step
from war.table.play.snapshot import Snapshot
from war.table.play.steps import deal_step, round_steps
from war.table.play.turns import Turns
from war.table.words.cast import Cast
from war.table.words.names import Names
from war.table.words.narration import Narrator
from war.table.words.sums import printed_on
from war.ui import intents
from war.ui.actions import Handler, handles

# The first three are ways to play. The rest follow the end, in this order: a last look at the
# cards, the celebration, the figures, and the cards again for those who ask.
Phase = Literal["playing", "autoplay", "skipping", "last-look", "celebration", "figures", "cards"]
Together = Literal["", "call", "live"]
_IN_PLAY = ("playing", "autoplay", "skipping")

if TYPE_CHECKING:
    from war.table.maths.problems import Problems


class Table(Handler):
    """One game in play.

    The engine plays a whole round at its first press; the table then shows it step by step. `match`
    has been played up to the snapshot. `here` are the people at this device: all of them, unless
    the rest flip for themselves on a call. Only `apply`, `advance`, `tick` and `skip_on` change a
    table.
    """

    def __init__(
        self, match: Match, snapshot: Snapshot, cast: Cast, here: Sequence[int] | None = None
    ) -> None:
        self.match, self.game, self.seating = match, match.game, snapshot.moment.seating
        self.cast, self.notes = cast, snapshot.notes
        # The name of the family's own rules, if it was dealt from them.
        self.kept_name = ""
        self.turns = Turns(self.seating, here)
        self.together: Together = "" if here is None else "call"
        self.names = Names(self.seating.players, cast, self.turns.here)
        self.narrator = Narrator(
            self.game.rules, self.names, little=self.is_little, printed=printed_on(snapshot.moment)
        )
        self.clock = Clock(self.game.rules.time_limit, snapshot.moment.elapsed)
        self.phase: Phase = "playing"
        self.hint, self.was_right = "", False
        self._quiz: WhoWon | Problems | None = None
        self._steps: list[Step] = []
        self._show_latest(snapshot.moment.step, is_past_question=snapshot.is_past_question)
        while self.step.kind == "lay" and self.step.beat < snapshot.laid:
            self._next_step()

    @property
    def step(self) -> Step:
        return self._steps[0]

    @property
    def question(self) -> Question | None:
        return self._quiz.question if self._quiz else None

    @property
    def is_little(self) -> bool:
        return self.seating.mode == "little"

    @property
    def was_played(self) -> bool:
        """Whether anybody played: not if it was only skipped, or a little one answered nothing."""
        if self.is_little and self.turns.here:
            return bool(self.notes.answers)
        return self.notes.cut_short_at != 0

    @property
    def is_between_rounds(self) -> bool:
        return len(self._steps) == 1

    @property
    def is_over(self) -> bool:
        return self.phase not in _IN_PLAY

    @property
    def waits(self) -> bool:
        """Whether this step stays until somebody presses. A little one taps each card down."""
        if self.step.kind == "lay":
            return self.is_little and self.phase == "playing"
        return self.step.kind not in ("flip", "reveal", "return")

    @property
    def snapshot(self) -> Snapshot:
        flips = 0 if self.is_between_rounds else self.step.flips
        moment = Moment(self.game.record, self.seating, flips, int(self.clock.elapsed))
        is_past_question = self.seating.mode != "play" and flips > 0 and not self.question
        laid = self.step.beat if self.is_little else 0
        return Snapshot(moment, is_past_question, self.notes, laid)

    @property
    def choosers(self) -> list[int]:
        """The people who may play a prisoner now."""
        if not self.is_between_rounds or self.phase != "playing":
            return []
        return [seat for seat in self.turns.people if self.game.may_play_prisoner(seat)]

    @property
    def undecided(self) -> list[int]:
        return [seat for seat in self.choosers if seat not in self.turns.ready]

    @property
    def awaited(self) -> list[int]:
        """The people whose own press the next flip still needs."""
        turns, places = self.turns, self.step.places
        if turns.facing and self.phase == "playing":
            return [s for s in turns.people if places[s].piles.held and s not in turns.ready]
        return self.undecided

    @property
    def ready(self) -> Collection[int]:
        """The people who have pressed for the coming flip."""
        return self.turns.ready

    @property
    def waiting_for(self) -> list[int]:
        """Those who are keeping somebody here waiting."""
        return self.awaited if self.turns.facing and self.turns.ready else []

    @property
    def seat_at_controls(self) -> int | None:
        """Whose choice the buttons make. Face to face, they are the near player's alone."""
        at_hand = self.turns.here[:1] if self.seating.facing else self.turns.here
        return next((seat for seat in self.undecided if seat in at_hand), None)

    @property
    def absences(self) -> dict[int, str]:
        """What to say of each person who is not at the table."""
        return {}

    @property
    def status(self) -> str:
        """Advice that comes from the other devices."""
        return ""

    @property
    def prompt(self) -> str:
        """Whose turn it is, in a game that is played in turn."""
        return ""

    @property
    def thinking_ms(self) -> float | None:
        """The pause before a computer's turn, if that comes next."""
        return None

    def steps_of(self, played: PlayedRound | None) -> list[Step]:
        if played is None:
            return [deal_step(self.match.dealt, len(self.game.set_aside), self.narrator)]
        return round_steps(played, self.narrator)

    def advance(self) -> None:
        """Does the next thing that happens by itself, once the pause after a step is over."""
        if self.is_over:
            self.phase = "celebration"
        elif self.waits:
            self._flip_when_ready()
        elif not self.question:
            self._next_step()

    def tick(self, seconds: float) -> None:
        # A child's answer is never timed.
        if self.phase in ("playing", "autoplay") and not self.question:
            self.clock.tick(seconds)
            self._end_if_due()

    def skip_on(self, has_time: Callable[[], bool]) -> None:
        """Plays on unseen while there is time, so that the page can breathe between calls."""
        while self.game.outcome is None and self.clock.seconds_left != 0:
            self._play_round()
            if not has_time():
                return
        self._show_latest()

    @handles(intents.FLIP)
    def _flip(self, seat: int | None) -> None:
        """Takes a press on a seat's deck or, with no seat, on the main control."""
        if self.phase in ("last-look", "cards"):
            self.phase = "celebration"
        elif self.phase in ("playing", "autoplay"):
            was_moving = not self.waits
            self._come_to_rest()
            # A little one's quick second tap must not whisk the cards away unseen.
            if not (self.is_over or self.question or (was_moving and self.is_little)):
                self.turns.press(seat, self.awaited)
                self._flip_when_ready()

    @handles(intents.PRISONER)
    def _play_prisoner(self, seat: int | None) -> None:
        """Plays a prisoner.

        During motion this only finishes the round, as the prisoner has yet to be seen.
        """
        seat = self.seat_at_controls if seat is None else seat
        if not self.waits:
            self._come_to_rest()
        elif seat is not None and seat in self.undecided:
            self.turns.ready[seat] = True
            self._flip_when_ready()

    @handles(intents.PICK)
    def _pick(self, seat: int) -> None:
        if self._quiz and (asked := self.question):
            self._quiz.pick(seat)
            self._take_answer(asked)

    @handles(intents.KEY)
    def _press_key(self, key: str) -> None:
        if self._quiz and not isinstance(self._quiz, WhoWon) and (asked := self.question):
            self._quiz.press_key(key)
            self._take_answer(asked)

    def _take_answer(self, asked: Question) -> None:
        self.was_right = self.question is None or self.question.seat != asked.seat
        if self._quiz and not isinstance(self._quiz, WhoWon):
            answered = self.notes.answered + self.was_right
            self.notes = self.notes._replace(work=self._quiz.work, answered=answered)
        elif self.is_little and self.question != asked:
            answers = marked(self.notes.answers, self.step.rounds + 1, is_right=self.was_right)
            self.notes = self.notes._replace(answers=answers)
        if not self.question:
            self._next_step()

    @handles(intents.HINT)
    def _ask_for_hint(self) -> None:
        seat = self.seat_at_controls
        if seat is not None and self.match.onlooker:
            from war.players import hint

            self.hint = hint(self.match.onlooker.view(seat)).reason

    @handles(intents.AUTOPLAY)
    def _toggle_autoplay(self) -> None:
        if self.phase in ("playing", "autoplay"):
            if self.question:
                self._note_played_for()
            self.clock.running = self.phase == "playing"
            self.phase = "autoplay" if self.clock.running else "playing"
            self._quiz, self.hint = None, ""

    @handles(intents.PAUSE)
    def _pause(self) -> None:
        if self.phase == "autoplay":
            self.phase = "playing"

    @handles(intents.CLOCK)
    def _toggle_clock(self) -> None:
        self.clock.running = not self.clock.running
        self._pause()

    @handles(intents.FINISH)
    def _finish_now(self) -> None:
        if not self.is_over:
            self._cut_short()
            if self.game.outcome is None:
                self.game.call_time()
            self._show_latest()

    @handles(intents.SKIP)
    def _toggle_skip(self) -> None:
        if self.phase == "skipping":
            self.notes = self.notes._replace(cut_short_at=None)
            self._note_played_for()
            self._show_latest()
        elif not self.is_over:
            self._cut_short()
            self._skip()

    def _skip(self) -> None:
        self.phase, self._quiz, self.hint = "skipping", None, ""

    @handles(intents.FIGURES)
    def _show_figures(self) -> None:
        self._look_at("figures")

    @handles(intents.SEE_CARDS)
    def _show_cards(self) -> None:
        self._look_at("cards")

    def _look_at(self, phase: Phase) -> None:
        if self.is_over:
            self.phase = phase

    def _cut_short(self) -> None:
        # Once time is up, there is no more of the game to give back.
        cut_short_at = None if self.clock.seconds_left == 0 else self.step.rounds
        self.notes = self.notes._replace(cut_short_at=cut_short_at)

    def _show_latest(self, flips: int = 0, *, is_past_question: bool = False) -> None:
        """Shows the match's latest round as far as `flips`, or all of it for 0."""
        steps = self.steps_of(self.match.latest)
        self._steps = [step for step in steps if flips and step.flips >= flips] or steps[-1:]
        self.phase, self.was_right = "playing", False
        self._arrive()
        if is_past_question:
            self._quiz = None
        self._come_to_rest()
        self._look_at("celebration")

    def _come_to_rest(self) -> None:
        while not self.waits and not self.question:
            self._next_step()

    def _flip_when_ready(self) -> None:
        self.hint = ""
        if not self.awaited:
            self._go_on()

    def _go_on(self, prisoners: Iterable[int] | None = None) -> None:
        """Goes on with the game. `prisoners` are given if they were not chosen at this table."""
        self.clock.running, self.was_right = True, False
        if self.is_between_rounds:
            played = self._play_round() if prisoners is None else self.match.play_round(prisoners)
            self._steps = self.steps_of(played)
            self._arrive()
        else:
            self._next_step()

    def _play_round(self) -> PlayedRound:
        prisoners, stand_in_chose = self.turns.prisoners(self.match)
        if stand_in_chose:
            self.notes = self.notes._replace(stand_in_chose=True)
        self.turns.ready.clear()
        return self.match.play_round(prisoners)

    def _next_step(self) -> None:
        del self._steps[0]
        self._arrive()

    def _arrive(self) -> None:
        step, mode = self.step, self.seating.mode
        self.turns.ready.clear()
        self.hint, self._quiz = "", None
        if step.compared and self.phase == "playing" and mode == "maths":
            from war.table.maths.problems import Problems

            work, record = self.notes.work, self.game.record
            self._quiz = Problems(step, self.turns.here, self.narrator, work, record)
        elif step.compared and self.phase == "playing" and mode != "play":
            self._quiz = WhoWon(step, step.compared, self.narrator)
        elif step.compared and self.phase == "autoplay":
            self._note_played_for()
        self._end_if_due()

    def _note_played_for(self) -> None:
        self.notes = self.notes._replace(was_played_for=self.seating.mode == "maths")

    @property
    def _is_out_of_time(self) -> bool:
        return self.clock.seconds_left == 0

    def _end_if_due(self) -> None:
        if self.is_between_rounds:
            if self._is_out_of_time and self.game.outcome is None:
                self.game.call_time()
            if self.game.outcome:
                self.phase = "last-look"
