"""One game in play: which step is showing, who it waits for, and what each press does."""

from collections.abc import Callable

from war.engine.seating import Moment, Seating
from war.table.clock import Clock
from war.table.match import Match, PlayedRound
from war.table.narration import Narrator
from war.table.quiz import Question, Quiz
from war.table.scene import Step
from war.table.steps import deal_step, round_steps
from war.table.words import Names

# Who chooses for people during Autoplay and Skip to end.
STAND_IN = "steady"


class Table:
    """The engine plays a whole round at its first press; the table then shows it step by step.

    `flips` is how far the match's latest round has been shown, or 0 for all of it.
    """

    def __init__(self, match: Match, company: Seating, flips: int = 0, elapsed: int = 0) -> None:
        self.match, self.game, self.company = match, match.game, company
        self.names = Names(company.players)
        self.narrator = Narrator(self.game.rules, self.names)
        self.people = [s for s, player in enumerate(company.players) if player.kind == "person"]
        self.clock = Clock(self.game.rules.time_limit, elapsed)
        self.autoplay = False
        self.skipping = False
        self.cut_short_at: int | None = None
        self.stand_in_chose = False
        self.missed: list[str] = []
        self.answered = 0
        self.was_right = False
        self.hint = ""
        self.last_winner: int | None = None
        self.cards_left_in_pass = self.game.cards_left_in_pass
        # Each person who has pressed for the coming flip, and whether they chose a prisoner.
        self.ready: dict[int, bool] = {}
        self._quiz: Quiz | None = None
        self._steps: list[Step] = []
        self._show_latest(flips)
        self.shows_ending = self.is_over
        self.has_shown_ending = False

    @property
    def step(self) -> Step:
        return self._steps[0]

    @property
    def question(self) -> Question | None:
        return self._quiz.question if self._quiz else None

    @property
    def is_between_rounds(self) -> bool:
        return len(self._steps) == 1

    @property
    def is_over(self) -> bool:
        return self.game.outcome is not None and self.is_between_rounds and not self.skipping

    @property
    def moment(self) -> Moment:
        flips = 0 if self.is_between_rounds else self.step.flips
        return Moment(self.game.record, self.company, flips, int(self.clock.elapsed))

    @property
    def choosers(self) -> list[int]:
        """The people who may play a prisoner now."""
        if not self.is_between_rounds or self.autoplay or self.skipping:
            return []
        return [seat for seat in self.people if self.game.may_play_prisoner(seat)]

    @property
    def awaited(self) -> list[int]:
        """The people whose own press the next flip still needs."""
        seats = self.choosers
        if self.company.facing and not self.autoplay:
            seats = [seat for seat in self.people if self.step.places[seat].piles.held]
        return [seat for seat in seats if seat not in self.ready]

    @property
    def undecided(self) -> list[int]:
        return [seat for seat in self.choosers if seat not in self.ready]

    @property
    def seat_at_controls(self) -> int | None:
        """Whose choice the buttons make. Face to face, they are the near player's alone."""
        return next((s for s in self.undecided[:1] if not (self.company.facing and s)), None)

    @property
    def is_past_question(self) -> bool:
        """Whether this round is still on the table, with its latest flip's question answered."""
        return self.company.mode != "play" and not self.is_between_rounds and not self.question

    def steps_of(self, played: PlayedRound | None) -> list[Step]:
        if played is None:
            return [deal_step(self.match.dealt, len(self.game.set_aside), self.narrator)]
        return round_steps(*played, self.narrator)

    def flip(self, seat: int | None = None) -> None:
        """A press on a seat's deck or, with no seat, on the main control."""
        was_over = self.is_over
        self._come_to_rest()
        if self.is_over:
            self.shows_ending = was_over
        elif not self.question and not self.skipping:
            self._take_press(seat)

    def play_prisoner(self, seat: int | None = None) -> None:
        """During motion this only finishes the round, as the prisoner has yet to be seen."""
        seat = self.seat_at_controls if seat is None else seat
        if not self.step.waits:
            self._come_to_rest()
        elif seat is not None and seat in self.undecided:
            self.ready[seat] = True
            self._flip_when_ready()

    def advance(self) -> None:
        """The next thing that happens by itself, once the pause after a step is over."""
        if self.is_over:
            self.shows_ending = True
        elif self.step.waits:
            self._flip_when_ready()
        elif not self.question:
            self._next_step()

    def put_ending_away(self) -> None:
        self.shows_ending, self.has_shown_ending = False, True

    def pick(self, seat: int) -> None:
        self._answer(lambda quiz: quiz.pick(seat))

    def press_key(self, key: str) -> None:
        self._answer(lambda quiz: quiz.press_key(key))

    def pass_over_question(self) -> None:
        self._quiz = None
        self._come_to_rest()

    def ask_for_hint(self) -> None:
        seat = self.seat_at_controls
        if seat is not None and self.match.onlooker:
            from war.players import hint

            self.hint = hint(self.match.onlooker.view(seat)).reason

    def toggle_autoplay(self) -> None:
        if not self.is_over and not self.skipping:
            self.autoplay = self.clock.running = not self.autoplay
            self._quiz, self.hint = None, ""

    def toggle_clock(self) -> None:
        self.clock.running = not self.clock.running
        self.autoplay = False

    def tick(self, seconds: float) -> None:
        # A child's answer is never timed.
        if not self.question and not self.skipping and not self.is_over:
            self.clock.tick(seconds)
            self._call_time_if_due()

    def finish_now(self) -> None:
        if not self.is_over:
            self._cut_short()
            if self.game.outcome is None:
                self.game.call_time()
            self._stop_skipping()

    def toggle_skip(self) -> None:
        if self.skipping:
            self.cut_short_at = None
            self._stop_skipping()
        elif not self.is_over:
            self._cut_short()
            self.skipping, self.autoplay, self._quiz, self.hint = True, False, None, ""

    def skip_on(self, has_time: Callable[[], bool]) -> None:
        """Plays on unseen while there is time, so that the page can breathe between calls."""
        while self.game.outcome is None and self.clock.seconds_left != 0:
            self._play_round()
            if not has_time():
                return
        self._stop_skipping()

    def _cut_short(self) -> None:
        # Once time is up, there is no more of the game to give back.
        self.cut_short_at = None if self.clock.seconds_left == 0 else self.step.rounds

    def _stop_skipping(self) -> None:
        self.skipping = self.autoplay = self.was_right = False
        self._show_latest()
        self.shows_ending = self.is_over

    def _show_latest(self, flips: int = 0) -> None:
        steps = self.steps_of(self.match.latest)
        self._steps = [step for step in steps if step.flips >= flips] if flips else []
        self._steps = self._steps or steps[-1:]
        self._arrive()
        self._come_to_rest()

    def _come_to_rest(self) -> None:
        while not self.step.waits and not self.question:
            self._next_step()

    def _take_press(self, seat: int | None) -> None:
        awaited = self.awaited
        if seat is None:
            pressed = awaited if self.company.facing else awaited[:1]
        else:
            pressed = [seat] if seat in awaited else []
        self.ready |= dict.fromkeys(pressed, False)
        self._flip_when_ready()

    def _flip_when_ready(self) -> None:
        self.hint = ""
        if self.awaited:
            return
        self.clock.running, self.was_right = True, False
        if self.is_between_rounds:
            winner = next((s for s, place in enumerate(self.step.places) if place.gained), None)
            self._steps = self.steps_of(self._play_round())
            self._arrive()
            self.last_winner = winner
        else:
            self._next_step()

    def _play_round(self) -> PlayedRound:
        prisoners = {seat for seat, chose_prisoner in self.ready.items() if chose_prisoner}
        if self.match.onlooker:
            from war.players import STRATEGIES, choose

            kinds = {
                seat: player.kind
                for seat, player in enumerate(self.company.players)
                if seat not in self.ready and self.game.may_play_prisoner(seat)
            }
            self.stand_in_chose |= "person" in kinds.values()
            strategies = {
                seat: STRATEGIES[STAND_IN if kind == "person" else kind]
                for seat, kind in kinds.items()
            }
            prisoners |= choose(self.game, self.match.onlooker, strategies)
        self.ready = {}
        return self.match.play_round(prisoners)

    def _next_step(self) -> None:
        del self._steps[0]
        self._arrive()

    def _arrive(self) -> None:
        self.ready, self.hint, self._quiz, self.last_winner = {}, "", None, None
        if self.step.kind == "flip" and self.company.mode != "play" and not self.autoplay:
            self._quiz = Quiz(self.company.mode, self.step, self.people, self.narrator)
        if self.is_between_rounds:
            self.cards_left_in_pass = self.game.cards_left_in_pass
        self._call_time_if_due()
        self.autoplay &= not self.is_over

    def _answer(self, give: Callable[[Quiz], None]) -> None:
        if self._quiz and self.question:
            asked = self.question
            give(self._quiz)
            self.was_right = self.question is None or self.question.seat != asked.seat
            self.answered += self.was_right and asked.seat is not None
            self.missed = list(dict.fromkeys(self.missed + self._quiz.missed))
            if not self.question:
                self._next_step()

    def _call_time_if_due(self) -> None:
        if self.clock.seconds_left == 0 and self.is_between_rounds and self.game.outcome is None:
            self.game.call_time()
            self.autoplay = False
