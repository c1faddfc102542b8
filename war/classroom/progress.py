"""What pupils know, over all of their tasks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from war.classroom.records.class_lists import Member
from war.classroom.records.report import FactColumn
from war.classroom.records.results import RIGHT, TaskResult
from war.classroom.register import Lesson, Register


class TaskScore(NamedTuple):
    """A pupil's score in one task. There is no `result` if they have not handed it in."""

    lesson: Lesson
    result: TaskResult | None


def scores_of(register: Register, member: Member) -> list[TaskScore]:
    """A pupil's score in each task that they did or were set, oldest first."""
    return [
        TaskScore(lesson, lesson.results.get(member.id))
        for lesson in reversed(register.lessons)
        if member.id in lesson.results
        or (lesson.is_for(member) and not register.instead_of(lesson, member))
    ]


def results_of(register: Register, member: Member) -> list[TaskResult]:
    """A pupil's results, oldest first."""
    found = (lesson.results.get(member.id) for lesson in reversed(register.lessons))
    return [result for result in found if result]


def latest_marks(results: Iterable[TaskResult]) -> dict[str, str]:
    """Each fact that was met, with its mark in the last task that asked it."""
    marks: dict[str, str] = {}
    for result in results:
        marks.update(result.marks)
    return marks


def missed_by_pupils(marks_of_each: Iterable[dict[str, str]]) -> list[FactColumn]:
    """Of the pupils who have met each fact, how many missed it when they were last asked."""
    met, missed = Counter[str](), Counter[str]()
    for marks in marks_of_each:
        met.update(marks.keys())
        missed.update([fact for fact, mark in marks.items() if mark != RIGHT])
    columns = (FactColumn(fact, count, met[fact]) for fact, count in missed.items())
    return sorted(columns, key=lambda column: (-column.missed, column.met, column.fact))


def missed_by_one(results: Sequence[TaskResult]) -> list[FactColumn]:
    """A pupil's shaky facts. Of the tasks that asked each, in how many they missed it."""
    every = [result.marks for result in results]
    last_asked = {fact: number for number, marks in enumerate(every) for fact in marks}
    shaky = (c for c in missed_by_pupils(every) if every[last_asked[c.fact]][c.fact] != RIGHT)
    return sorted(shaky, key=lambda column: (-column.missed, -last_asked[column.fact]))
