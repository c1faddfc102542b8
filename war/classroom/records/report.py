"""How a class did at one task."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from war.classroom.records.names import free_name, name_key, name_words
from war.classroom.records.results import RIGHT, TaskResult
from war.classroom.records.tasks import Task
from war.maths.facts import read_fact


class Taken(NamedTuple):
    """A pupil's result, and when the teacher first took it (`at`, in microseconds since 1970)."""

    at: int
    result: TaskResult


class Row(NamedTuple):
    """One pupil's row. `label` is their name, with a number if an earlier pupil has it too."""

    label: str
    at: int
    result: TaskResult


class FactColumn(NamedTuple):
    """One fact's column: of the pupils who `met` it, how many `missed` it."""

    fact: str
    missed: int
    met: int


class Report(NamedTuple):
    """A task's results: pupils by name, and facts with the most missed first.

    `repeats` are further results of pupils who began twice, and count for nothing.
    """

    task: Task
    rows: tuple[Row, ...]
    columns: tuple[FactColumn, ...]
    repeats: tuple[Row, ...] = ()

    @property
    def percent_right(self) -> int:
        """The share that was right, to the nearest percent. Only no slip at all gives 100."""
        asked = max(1, sum(len(row.result.answers) for row in self.rows))
        right = sum(row.result.right for row in self.rows)
        return min((200 * right + asked) // (2 * asked), 100 if right == asked else 99)

    @property
    def practised(self) -> int:
        return sum(row.result.practised > 0 for row in self.rows)

    def label_of(self, pupil: str) -> str:
        return next(row.label for row in (*self.rows, *self.repeats) if row.result.pupil == pupil)


def report(task: Task, results: Iterable[Taken], listed: Mapping[str, str] | None = None) -> Report:
    """Makes a task's report.

    `listed` has a class list's name for each `pupil` on it. A teacher's trial is left out.
    """
    pupils = (taken for taken in results if not taken.result.is_trial)
    listed, rows = listed or {}, []
    in_use = set(map(name_key, listed.values()))
    met, missed = Counter[str](), Counter[str]()
    for at, result in sorted(pupils, key=lambda taken: (taken.at, taken.result.pupil)):
        label = listed.get(result.pupil) or free_name(result.name, in_use)
        in_use.add(name_key(label))
        rows.append(Row(label, at, result))
        marks = result.marks
        met.update(marks.keys())
        missed.update(fact for fact, mark in marks.items() if mark != RIGHT)
    columns = [FactColumn(fact, missed[fact], count) for fact, count in met.items()]
    columns.sort(key=lambda c: (-c.missed, c.met if c.missed else 0, read_fact(c.fact).terms))
    rows.sort(key=lambda row: name_words(row.label))
    return Report(task, tuple(rows), tuple(columns))
