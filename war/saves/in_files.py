"""Which of a teacher's results are in a file, and so would outlive the browser's storage."""

from collections.abc import Mapping
from typing import Any

from war.saves.values import Values, checked, to_json

# By task and then by pupil, how often they had practised: that tells a result from a later one.
Versions = Mapping[str, Mapping[str, int]]


class InFiles:
    def __init__(self, values: Values) -> None:
        self._values, self._storage = values, values.storage

    def versions(self) -> Versions:
        """The versions of the results that are here now.

        Ask when a file is made, and `add` them once it has left.
        """
        found: dict[str, dict[str, int]] = {}
        for name in self._storage.names("taken:"):
            task_id, _, pupil = name.partition(":")
            practised = self._values.read(f"taken:{name}", _decode_practised)
            if practised is not None:
                found.setdefault(task_id, {})[pupil] = practised
        return found

    def add(self, versions: Versions) -> None:
        for task_id, pupils in versions.items():
            known = self._known(task_id)
            if later := _later(pupils, known):
                self._storage.put(f"in-file:{task_id}", to_json(known | later))

    def missing(self, versions: Versions | None = None) -> int:
        """How many results are in no file yet. Give their `versions`, if those have been read."""
        here = (self.versions() if versions is None else versions).items()
        return sum(len(_later(pupils, self._known(task_id))) for task_id, pupils in here)

    def forget(self, task_id: str) -> None:
        self._storage.remove(f"in-file:{task_id}")

    def _known(self, task_id: str) -> dict[str, int]:
        return self._values.read(f"in-file:{task_id}", _decode_known) or {}


def _later(pupils: Mapping[str, int], known: Mapping[str, int]) -> dict[str, int]:
    return {pupil: times for pupil, times in pupils.items() if times > known.get(pupil, -1)}


def _decode_practised(value: Any) -> int:
    return checked(checked(value, dict)["practised"], int)


def _decode_known(value: Any) -> dict[str, int]:
    return {pupil: checked(times, int) for pupil, times in checked(value, dict).items()}
