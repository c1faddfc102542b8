"""What a pupil hands in."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from war.classroom.records.tasks import Task, is_id
from war.engine.seating import tidy_name
from war.maths.facts import read_fact
from war.maths.work import Attempt, Work

LONGEST_NAME = 20
RIGHT, MISSED, MENDED = "", "!", "*"
_MOST_ANSWERS, _MOST_PRACTICE = 200, 9_999


class FactAnswer(NamedTuple):
    """How a fact went. It is MENDED if it was missed in the task, and right when last practised."""

    fact: str
    mark: str = RIGHT


class TaskResult(NamedTuple):
    """One pupil's work at one task.

    `pupil` tells two of one name apart. `answers` are those of their first game. `practised` counts
    the games since, so the result with the most is the latest. `later_slips` are facts to practise
    that were missed only in those later games.
    """

    task: Task
    pupil: str
    name: str
    answers: tuple[FactAnswer, ...] = ()
    practised: int = 0
    later_slips: tuple[str, ...] = ()

    @property
    def is_trial(self) -> bool:
        """Whether this is a teacher's trial, which has the task's id in place of a pupil's."""
        return self.pupil == self.task.id

    @property
    def key(self) -> str:
        return f"{self.task.id}:{self.pupil}"

    @property
    def person(self) -> str:
        """An id that is the same in each task that a pupil does on one device. See `pupil_id`."""
        return pupil_id(self.pupil, self.task)

    @property
    def right(self) -> int:
        return sum(answer.mark == RIGHT for answer in self.answers)

    @property
    def first_work(self) -> Work:
        return tuple(Attempt(0, fact, mark == RIGHT, mark != MISSED) for fact, mark in self.answers)

    @property
    def marks(self) -> dict[str, str]:
        """Each fact's mark. One that came up twice is missed if it was missed either time."""
        marks = dict(self.answers)
        if len(marks) < len(self.answers):
            marks.update([answer for answer in self.answers if answer.mark != RIGHT])
        return marks

    @property
    def missed(self) -> list[str]:
        return [fact for fact, mark in self.marks.items() if mark != RIGHT]

    @property
    def to_practise(self) -> list[str]:
        return [*(fact for fact, mark in self.marks.items() if mark == MISSED), *self.later_slips]

    def after(self, work: Work) -> "TaskResult":
        """The result with one more finished game. Practice never changes the first game's score."""
        played = tuple(FactAnswer(each.fact, RIGHT if each.is_right else MISSED) for each in work)
        if not self.answers:
            return self._replace(answers=played)
        latest = self._replace(answers=played).marks
        answers = tuple(
            FactAnswer(fact, latest[fact] or MENDED)
            if mark and fact in latest
            else FactAnswer(fact, mark)
            for fact, mark in self.answers
        )
        first_missed = self.missed
        slips = dict.fromkeys(self.later_slips, MISSED) | latest
        later = [fact for fact, mark in slips.items() if mark and fact not in first_missed]
        return self._replace(
            answers=answers, practised=self.practised + 1, later_slips=tuple(later[:_MOST_ANSWERS])
        )


def pupil_id(person: str, task: Task) -> str:
    """A person's id in one task. It is an exclusive or, so doing it again gives the person back."""
    return f"{int(person, 16) ^ int(task.id, 16):08x}"


@lru_cache(maxsize=1024)
def first_name(typed: str) -> str:
    """Tidies a typed name. It is empty unless something of it can be seen."""
    name = tidy_name(typed)[:LONGEST_NAME].strip()
    return name if name.strip("\u200c\u200d ") else ""


def write_answers(answers: Iterable[FactAnswer]) -> str:
    return " ".join(mark + fact for fact, mark in answers)


def checked_result(
    task: Task, pupil: str, name: str, answers: str, practised: int, later_slips: str = ""
) -> TaskResult:
    """Returns the result, or raises ValueError if any part is not as War writes it."""
    words, slips, name = answers.split(), later_slips.split(), first_name(name)
    is_in_range = max(len(words), len(slips)) <= _MOST_ANSWERS and 0 <= practised <= _MOST_PRACTICE
    if not (is_id(pupil) and name and is_in_range):
        raise ValueError("A result has a part that is missing or too long.")
    facts = tuple(read_fact(code).code for code in slips) if slips else ()
    return TaskResult(task, pupil, name, tuple(map(_answer, words)), practised, facts)


@lru_cache(maxsize=4096)
def _answer(word: str) -> FactAnswer:
    mark = word[0] if word[0] in (MISSED, MENDED) else RIGHT
    return FactAnswer(read_fact(word[len(mark) :]).code, mark)
