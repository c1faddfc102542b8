"""The questions that a flip may wait for: who won, and what is your total."""

from collections.abc import Sequence
from typing import NamedTuple

from war.engine.seating import Mode
from war.table.narration import Narrator
from war.table.scene import Place, Step
from war.table.words import operands, problem

WAR = -1
_LONGEST_TOTAL = 3
_TRIES_BEFORE_TELLING = 2


class Counters(NamedTuple):
    """A row of `size` counters. Those past `plain` stand out."""

    label: str
    size: int
    plain: int


class Question(NamedTuple):
    """`seat` is asked for its total; with no seat, anybody says who won."""

    words: str
    seat: int | None = None
    problem: str = ""
    typed: str = ""
    counters: tuple[Counters, ...] = ()
    tries: int = 0


def _compare(rows: Sequence[tuple[str, int]]) -> tuple[Counters, ...]:
    least = min(value for _, value in rows)
    return tuple(Counters(label, value, least) for label, value in rows)


class Quiz:
    """Asks about one flip. `question` is None once all are answered."""

    def __init__(self, mode: Mode, step: Step, people: Sequence[int], narrator: Narrator) -> None:
        self.step = step
        self.narrator = narrator
        self.rules, self.names = narrator.rules, narrator.names
        self.missed: list[str] = []
        self.question: Question | None = None
        self._is_shared = len(people) > 1
        self._to_ask: list[int] = []
        if mode == "who":
            lowest = " Lowest wins." if self.rules.peace else ""
            any_tie = self.rules.ties == "any" and self.rules.players > 2
            cause = f"{'any' if any_tie else 'a'} tie{' or a 2' * self.rules.automatic}"
            self.question = Question(f"Who won?{lowest} Tap the card, or War for {cause}.")
        elif mode == "maths":
            places = step.places
            self._to_ask = [s for s in people if places[s].is_new and len(places[s].showing) == 2]
            self._ask_next()

    def pick(self, seat: int) -> None:
        """Answers "Who won?" with a seat, or with WAR."""
        if self.question is None or self.question.seat is not None:
            return
        if seat in self._right_picks():
            self.question = None
        elif seat == WAR or seat in self._contenders():
            words, rows = self._explain(seat)
            self.question = Question(
                f"{words} Try again!", counters=rows, tries=self.question.tries + 1
            )

    def press_key(self, key: str) -> None:
        """A digit, "erase" or "enter" on the keypad."""
        question = self.question
        if question is None or question.seat is None:
            return
        if key == "erase":
            self.question = question._replace(typed=question.typed[:-1])
        elif key == "enter":
            if question.typed:
                self._mark(question, question.seat)
        elif len(question.typed) < _LONGEST_TOTAL:
            self.question = question._replace(typed=str(int(question.typed + key)))

    def _ask_next(self) -> None:
        self.question = None
        if self._to_ask:
            seat = self._to_ask.pop(0)
            asked = problem(self.rules, self.step.places[seat].cards)
            who = "What" if seat == self.names.you else f"{self.names.of(seat)}, what"
            self.question = Question(f"{who} is {asked}?", seat, asked)

    def _mark(self, question: Question, seat: int) -> None:
        place = self.step.places[seat]
        if int(question.typed) == place.score:
            self._ask_next()
            return
        fact = f"{question.problem} = {place.score}"
        self.missed.append(f"{self.names.labels[seat]}: {fact}" if self._is_shared else fact)
        first, second = operands(self.rules, place.cards)
        if self.rules.score == "product":
            rows = (Counters("", max(first, second), max(first, second)),) * min(first, second)
            advice = "Count the rows of counters"
        elif self.rules.score == "difference":
            rows = _compare([(str(first), first), (str(second), second)])
            advice = "Count the extra counters"
        else:
            rows = (Counters(str(first), first, first), Counters(str(second), second, 0))
            advice = "Count all the counters"
        tries = question.tries + 1
        told = tries >= _TRIES_BEFORE_TELLING
        words = f"{fact}. Type {place.score}." if told else f"{advice}, and try again."
        self.question = question._replace(
            words=f"Not quite! {words}", typed="", counters=rows, tries=tries
        )

    def _contenders(self) -> list[int]:
        """The seats still in the round, the best first."""
        places = self.step.places
        seats = [s for s, place in enumerate(places) if place.showing and not place.standing]
        return sorted(seats, key=lambda seat: -self.rules.strength(places[seat].cards))

    def _worth(self, place: Place) -> str:
        name = place.cards[0].rank_name
        is_picture = self.rules.up == 1 and name != str(place.score)
        return f"{name} ({place.score})" if is_picture else str(place.score)

    def _best_are_tied(self) -> bool:
        first, second = (self.step.places[seat].cards for seat in self._contenders()[:2])
        return self.rules.strength(first) == self.rules.strength(second)

    def _right_picks(self) -> set[int]:
        war, leaders = self.step.war, self.step.leaders
        # A war of hidden Jacks cannot be seen in the cards that the child is comparing.
        if (war and war.cause != "jacks") or len(leaders) > 1:
            return {WAR}
        return {leaders[0], WAR} if self._best_are_tied() else {leaders[0]}

    def _explain(self, picked: int) -> tuple[str, tuple[Counters, ...]]:
        places, war = self.step.places, self.step.war
        best, second = self._contenders()[:2]
        if war and war.cause in ("two", "lesser-tie"):
            pair = war.seats[:2]
            words = self.narrator.cause(war, places)
        elif self._best_are_tied():
            pair = (best, second)
            words = f"{places[best].score} and {places[second].score} are the same: a tie."
        else:
            pair = (best, second if picked == WAR else picked)
            good, poor = (places[seat] for seat in pair)
            more = "less" if self.rules.peace else "more"
            words = f"{self._worth(good)} is {more} than {self._worth(poor)}."
            if len(good.showing) > len(poor.showing):
                words = "Two cards always beat a lone one."
        return words, _compare([(self.names.labels[s], places[s].score or 0) for s in pair])
