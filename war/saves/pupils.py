"""The pupils who have begun a task on this device, so that each can come back to their work."""

from typing import Any, NamedTuple

from war.classroom.report import Taken
from war.classroom.results import Result
from war.classroom.tasks import read_task
from war.saves.classbook import decode_taken, encode_taken
from war.saves.values import Values, checked, to_json

# Two classes can take turns at one tablet before anybody's result is dropped.
PUPILS_KEPT = 100


class Pupil(NamedTuple):
    """`game` is the one that they were last dealt, until it has been added to their result."""

    result: Result
    game: str = ""
    at: int = 0


class Pupils:
    def __init__(self, values: Values) -> None:
        self._values, self._storage = values, values.storage

    def get(self, pupil: str) -> Pupil | None:
        return self._values.read(f"pupil:{pupil}", lambda value: _decode(pupil, value))

    def newest_first(self) -> list[Pupil]:
        found = filter(None, map(self.get, self._storage.names("pupil:")))
        return sorted(found, key=lambda pupil: pupil.at, reverse=True)

    def keep(self, result: Result, game: str) -> None:
        value = encode_taken(Taken(self._values.stamp(), result))
        value |= {"link": result.task.link, "game": game}
        self._storage.put(f"pupil:{result.pupil}", to_json(value))
        if len(self._storage.names("pupil:")) > PUPILS_KEPT:
            for old in self.newest_first()[PUPILS_KEPT:]:
                self._storage.remove(f"pupil:{old.result.pupil}")


def _decode(pupil: str, value: Any) -> Pupil:
    task = read_task(checked(checked(value, dict)["link"], str))
    at, result = decode_taken(task, pupil, value)
    return Pupil(result, checked(value["game"], str), at)
