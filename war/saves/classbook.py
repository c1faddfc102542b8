"""A teacher's tasks and the results taken for them.

Each result has a key of its own, so that links opened in several tabs at once lose nothing.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from war.classroom.records.class_lists import Audience
from war.classroom.records.receipts import News, Receipt, receipt, trial_receipt
from war.classroom.records.report import Report, Taken, report
from war.classroom.records.result_links import Refused, results_in
from war.classroom.records.results import TaskResult, checked_result, write_answers
from war.classroom.records.tasks import Task, read_task
from war.saves.classes import Classes
from war.saves.in_files import InFiles
from war.saves.values import Values, checked, to_json


class Filed(NamedTuple):
    """A stored task. `at` is when this device first had it, in microseconds since 1970."""

    at: int
    task: Task


Folder = tuple[Filed, list[Taken]]


class Classbook:
    def __init__(self, values: Values) -> None:
        self._values, self._storage = values, values.storage
        self.in_files, self.classes = InFiles(values), Classes(values)
        self._decoded: dict[str, tuple[str | None, Taken]] = {}

    def tasks(self) -> list[Filed]:
        """The stored tasks, newest first."""
        found = filter(None, map(self._filed, self._storage.names("task:")))
        return sorted(found, key=lambda filed: filed.at, reverse=True)

    def task(self, task_id: str) -> Task | None:
        filed = self._filed(task_id)
        return filed.task if filed else None

    def counts(self) -> Counter[str]:
        """How many results each task has, without reading any. A trial is not one."""
        ids = (name.partition(":") for name in self._storage.names("taken:"))
        return Counter(task_id for task_id, _, pupil in ids if pupil != task_id)

    def report(self, task: Task) -> Report:
        return report(task, self._results(task, self._storage.names(f"taken:{task.id}:")))

    def folders(self) -> list[Folder]:
        pupils: dict[str, list[str]] = {}
        for name in self._storage.names("taken:"):
            task_id, _, pupil = name.partition(":")
            pupils.setdefault(task_id, []).append(pupil)
        return [(f, self._results(f.task, pupils.get(f.task.id, ()))) for f in self.tasks()]

    def add(self, task: Task) -> bool:
        """Stores a task, and returns whether it is new here."""
        return self._add(Filed(self._values.stamp(), task))

    def set_task(self, task: Task, audience: Audience) -> None:
        self.add(task)
        if audience.class_id:
            self.classes.set_for(task.id, audience)

    def take(self, result: TaskResult) -> News:
        """Files a result under its own task, which it brings with it."""
        # A result that is taken again may still be waiting for room.
        self._storage.catch_up()
        self.add(result.task)
        return self._take(Taken(self._values.stamp(), result))

    def take_from(self, text: str, task_on_show: str = "") -> list[Receipt]:
        """Takes every result in a text. Refusals come first, where they will be seen."""
        found = results_in(text)
        results = [each for each in found if isinstance(each, TaskResult)]
        news = [self.take(result) for result in results]
        reports = {task.id: self.report(task) for task in {result.task for result in results}}
        receipts = [Receipt("refused", *each) for each in found if isinstance(each, Refused)]
        for result, new in zip(results, news, strict=True):
            if result.is_trial:
                receipts.append(trial_receipt(result))
                continue
            label = reports[result.task.id].label_of(result.pupil)
            receipts.append(receipt(result, new, label, task_on_show or results[0].task.id))
        return receipts

    def merge(self, theirs: Iterable[Folder]) -> tuple[int, int]:
        """Adds what a file holds, and returns how many tasks and how many results were new."""
        tasks = results = 0
        for filed, taken in theirs:
            tasks += self._add(filed)
            results += sum(self._take(each) != "known" for each in taken)
            versions = {each.result.pupil: each.result.practised for each in taken}
            self.in_files.add({filed.task.id: versions})
        return tasks, results

    def delete_result(self, task_id: str, pupil: str) -> None:
        self._storage.remove(f"taken:{task_id}:{pupil}")

    def delete_task(self, task_id: str) -> None:
        for pupil in self._storage.names(f"taken:{task_id}:"):
            self.delete_result(task_id, pupil)
        self._storage.remove(f"task:{task_id}")
        self.in_files.forget(task_id)

    def _filed(self, task_id: str) -> Filed | None:
        return self._values.read(f"task:{task_id}", _decode_filed)

    def _results(self, task: Task, pupils: Iterable[str]) -> list[Taken]:
        return list(filter(None, (self._taken(task, pupil) for pupil in pupils)))

    def _taken(self, task: Task, pupil: str) -> Taken | None:
        """Every panel reads every result, so one whose text is unchanged is not decoded again."""
        name = f"taken:{task.id}:{pupil}"
        text, known = self._storage.get(name), self._decoded.get(name)
        if known and known[0] == text and known[1].result.task == task:
            return known[1]
        taken = self._values.decoded(name, text, lambda value: decode_taken(task, pupil, value))
        if taken:
            self._decoded[name] = text, taken
        return taken

    def _add(self, filed: Filed) -> bool:
        is_new = self._filed(filed.task.id) is None
        if is_new:
            self._storage.put(f"task:{filed.task.id}", to_json(_encode_filed(filed)))
        return is_new

    def _take(self, taken: Taken) -> News:
        result = taken.result
        before = self._taken(result.task, result.pupil)
        if result.is_trial or (before and before.result.practised >= result.practised):
            return "known"
        value = encode_taken(Taken(before.at, result) if before else taken)
        self._storage.put(f"taken:{result.task.id}:{result.pupil}", to_json(value))
        return "practised" if before else "new"


def encode_taken(taken: Taken) -> dict[str, Any]:
    result = taken.result
    answers = write_answers(result.answers)
    value = {"at": taken.at, "name": result.name, "answers": answers, "practised": result.practised}
    return value | {"slips": " ".join(result.later_slips)} if result.later_slips else value


def decode_taken(task: Task, pupil: str, value: Any) -> Taken:
    name, answers = checked(checked(value, dict)["name"], str), checked(value["answers"], str)
    practised, slips = checked(value["practised"], int), checked(value.get("slips", ""), str)
    result = checked_result(task, pupil, name, answers, practised, slips)
    return Taken(checked(value["at"], int), result)


def encode_folder(folder: Folder) -> dict[str, Any]:
    filed, results = folder
    return _encode_filed(filed) | {"results": {t.result.pupil: encode_taken(t) for t in results}}


def decode_folder(value: Any) -> Folder:
    filed = _decode_filed(value)
    results = checked(value["results"], dict).items()
    return filed, [decode_taken(filed.task, pupil, each) for pupil, each in results]


def _encode_filed(filed: Filed) -> dict[str, Any]:
    return {"at": filed.at, "link": filed.task.link}


def _decode_filed(value: Any) -> Filed:
    return Filed(checked(checked(value, dict)["at"], int), read_task(checked(value["link"], str)))
