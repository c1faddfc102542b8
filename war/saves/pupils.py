"""The pupils who have begun a task on this device, so that each can come back to their work."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from war.classroom.records.report import Taken
from war.classroom.records.results import TaskResult
from war.classroom.records.tasks import read_task
from war.saves.classbook import decode_taken, encode_taken
from war.saves.slots import Slots
from war.saves.values import Values, checked, to_json

# Two classes can take turns at one tablet before anybody's result is dropped.
PUPILS_KEPT = 100


class Pupil(NamedTuple):
    """A pupil at work on a task.

    `game` is the one that they were last dealt, until it has been added to their result.
    """

    result: TaskResult
    game: str = ""
    at: int = 0

    @property
    def progress(self) -> tuple[bool, int, bool]:
        """A measure that grows each time that they are dealt a game or finish one."""
        return bool(self.result.answers), self.result.practised, bool(self.game)


class Pupils:
    def __init__(self, values: Values, slots: Slots) -> None:
        self._values, self._storage, self._slots = values, values.storage, slots

    def get(self, pupil: str) -> Pupil | None:
        return self._values.read(f"pupil:{pupil}", lambda value: decode_pupil(pupil, value))

    def newest_first(self) -> list[Pupil]:
        found = filter(None, map(self.get, self._storage.names("pupil:")))
        return sorted(found, key=lambda pupil: pupil.at, reverse=True)

    def keep(self, result: TaskResult, game: str) -> None:
        self._put(Pupil(result, game, self._values.stamp()))
        if len(self._storage.names("pupil:")) > PUPILS_KEPT:
            self._drop_oldest()

    def merge(self, theirs: Iterable[Pupil]) -> int:
        """Adds each pupil who is new here, or has got further, and returns how many."""
        added = 0
        # Oldest first, so that their order survives a clock that is ahead of this one.
        for pupil in sorted(theirs, key=lambda pupil: pupil.at):
            ours = self.get(pupil.result.pupil)
            if ours is None or pupil.progress > ours.progress:
                self._put(pupil._replace(at=min(pupil.at, self._values.stamp())))
                added += 1
        return added

    def _put(self, pupil: Pupil) -> None:
        self._storage.put(f"pupil:{pupil.result.pupil}", to_json(encode_pupil(pupil)))

    def _drop_oldest(self) -> None:
        """Drops the oldest pupils, but none with a saved game, which would end in no result."""
        with_a_game = {saved.pupil for saved in self._slots.newest_first()}
        for old in self.newest_first()[PUPILS_KEPT:]:
            if old.result.pupil not in with_a_game:
                self._storage.remove(f"pupil:{old.result.pupil}")


def encode_pupil(pupil: Pupil) -> dict[str, Any]:
    result = pupil.result
    return encode_taken(Taken(pupil.at, result)) | {"link": result.task.link, "game": pupil.game}


def decode_pupil(pupil: str, value: Any) -> Pupil:
    task = read_task(checked(checked(value, dict)["link"], str))
    at, result = decode_taken(task, pupil, value)
    return Pupil(result, checked(value["game"], str), at)
