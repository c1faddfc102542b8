"""The maths problems of one flip: who is asked what, and how their answers went."""

from collections.abc import Sequence

from war.engine.judge import judge
from war.engine.record import Record
from war.link.levels import table_number, table_of, tables_of
from war.maths.facts import COMPARISONS, Fact, Term, kind_of, wholes
from war.maths.work import Attempt, Work, of_seat
from war.table.maths.advice import advised
from war.table.maths.keypad import after_key
from war.table.play.question import WAR, Question, Slip
from war.table.play.scene import Step
from war.table.words.narration import Narrator
from war.text import all_of, say
from war.text.numbers import numeral


class Problems:
    """Asks `people` in turn, but none who has solved this flip's problem in `work`.

    `question` is None once all have. The engine says what is right.
    """

    def __init__(
        self, step: Step, people: Sequence[int], narrator: Narrator, work: Work, record: Record
    ) -> None:
        self._record, self._printed = record, narrator.printed
        self._places, self._rules, self._names = step.places, narrator.rules, narrator.names
        self._at = (step.rounds + 1, step.flips)
        self._kind = self._printed.kind if self._printed else kind_of(self._rules)
        self._is_shared, self.work = len(people) > 1, work
        asked = [seat for seat in people if self._has_problem(seat)]
        if self._kind in COMPARISONS:
            # A second pupil could only copy the first, so they take turns to compare.
            begun = [seat for seat in asked if self._attempt(seat)]
            asked = begun or sorted(asked, key=lambda seat: len(of_seat(work, seat)))[:1]
        self._asked = asked
        self.question = self._next_question()

    def press_key(self, key: str) -> None:
        """Takes a key of `war.table.maths.keypad`, or "enter"."""
        question = self.question
        if question is None or question.seat is None or question.pair:
            return
        seat, question = question.seat, question._replace(nudge="")
        if key != "enter":
            self.question = after_key(question, key, has_sign=self._rules.negatives)
        elif question.number is not None:
            self._mark(question, is_right=question.number == self._places[seat].score)
        else:
            # Translators: with a digit card.
            nudge = say("Fill every box.") if question.placed else say("Type a number.")
            self.question = question._replace(nudge=nudge)

    def pick(self, seat: int) -> None:
        """Says which of two numbers wins, or with WAR that they are equal."""
        question = self.question
        if question and question.pair and seat in (WAR, *question.pair):
            leaders = self._leaders(question.pair)
            self._mark(question, is_right=seat == (WAR if len(leaders) > 1 else leaders[0]))

    def _leaders(self, seats: Sequence[int]) -> tuple[int, ...]:
        return judge(self._rules, {seat: self._places[seat].cards for seat in seats}).leaders

    def _rivals(self, seat: int) -> list[int]:
        return [
            other
            for other, place in enumerate(self._places)
            if other != seat and len(place.cards) == self._rules.up and not place.standing
        ]

    def _has_problem(self, seat: int) -> bool:
        place = self._places[seat]
        if not place.is_new:
            return False
        if self._kind in COMPARISONS:
            return len(place.cards) == self._rules.up and bool(self._rivals(seat))
        if self._kind in "^_":
            return len({card.rank for card in place.cards}) > 1
        return self._kind == ":" or len(place.cards) > 1

    def _attempt(self, seat: int) -> Attempt | None:
        found = (a for a in reversed(self.work) if (a.seat, a.round, a.flip) == (seat, *self._at))
        return next(found, None)

    def _next_question(self) -> Question | None:
        begun = {seat: self._attempt(seat) for seat in self._asked}
        to_answer = tuple(seat for seat, at in begun.items() if not (at and at.is_solved))
        if not to_answer:
            return None
        seat = to_answer[0]
        question = self._question(seat)._replace(to_answer=to_answer, tries=int(bool(begun[seat])))
        if not self._is_shared:
            return question
        whose = say("{name}’s turn.", name=self._names.of(seat))
        return question._replace(whose=whose, spoken=f"{whose} {question.spoken}")

    def _question(self, seat: int) -> Question:
        rules, cards = self._rules, self._places[seat].cards
        if self._kind in COMPARISONS:
            pair = tuple(sorted((seat, self._leaders(self._rivals(seat))[0])))
            fact = Fact(self._kind, tuple(map(self._number_of, pair)))
            words = say("Which is less?") if rules.peace else say("Which is greater?")
            numbers = say("{cards}.", cards=all_of(fact.written))
            return Question((words,), seat, fact=fact, pair=pair, spoken=f"{numbers} {words}")
        if self._kind in "^_":
            fact = Fact(self._kind, wholes(map(rules.value, cards)))
            smallest, biggest = say("Make the smallest number."), say("Make the biggest number.")
            words = smallest if rules.peace else biggest
            spoken = f"{say('{cards}.', cards=all_of(map(numeral, fact.numbers)))} {words}"
            return Question((words,), seat, fact=fact, placed=(None,) * len(cards), spoken=spoken)
        if self._printed:
            fact = self._printed.division(cards[0])
        else:
            fact = Fact(self._kind, wholes(rules.operands(cards)))
        # Translators: read aloud. {problem} is such as 3 + 4.
        return Question((), seat, fact=fact, spoken=say("What is {problem}?", problem=fact.problem))

    def _number_of(self, seat: int) -> Term:
        cards = self._places[seat].cards
        if self._printed:
            return self._printed.decimal(cards[0])
        return tuple(self._rules.operands(cards))

    def _mark(self, question: Question, *, is_right: bool) -> None:
        fact, seat = question.fact, question.to_answer[0]
        if fact is None:
            return
        begun = self._attempt(seat)
        if begun is None:
            self.work += (Attempt(seat, fact.code, is_right, is_right, *self._at),)
        elif is_right:
            self.work = tuple(a._replace(is_solved=True) if a is begun else a for a in self.work)
        if is_right:
            self.question = self._next_question()
            return
        is_mix = fact.kind == "x" and len(tables_of(table_of(self._record) or "")) > 1
        slip = Slip(
            fact,
            given=question.number or 0,
            table=fact.numbers[1] if is_mix else table_number(self._record),
            has_negatives=self._rules.negatives,
            is_mix=is_mix,
        )
        slip = advised(slip, question.tries + 1)
        self.question = question._replace(
            tries=question.tries + 1,
            typed="",
            placed=(None,) * len(question.placed),
            slip=slip,
            spoken=f"{say('Not quite!')} {slip.advice}",
        )
