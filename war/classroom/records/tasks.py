"""A task that a teacher sets, and its link. docs/classroom.md states the format."""

import re
from collections.abc import Mapping
from functools import lru_cache
from os import urandom
from typing import NamedTuple

from war.engine.seating import tidy_name
from war.link import LinkError, fields
from war.link.errors import cut_short
from war.link.names import read_names, write_names
from war.link.text import checksum
from war.maths.topics import is_level, level_title
from war.text import say

_ID = re.compile("[0-9a-f]{8}")


class Task(NamedTuple):
    """A teacher's task.

    With a `seed` everybody gets one deal, and with None each pupil their own.
    """

    id: str
    name: str
    level: str
    seed: int | None = None

    @property
    def link(self) -> str:
        keys = {"v": "1", "task": self.id, "title": write_names([self.name]), "level": self.level}
        return sealed(keys if self.seed is None else keys | {"seed": str(self.seed)})


def new_task(name: str, level: str, seed: int | None) -> Task:
    return Task(short_id(), tidy_name(name) or level_title(level), level, seed)


@lru_cache(maxsize=256)
def read_task(address: str) -> Task:
    """Reads a task's link, or raises LinkError with words for the pupil."""
    return _task(fields(address, _task))


def checked_task(task_id: str, name: str, level: str, seed: str) -> Task:
    if not (is_id(task_id) and tidy_name(name) and re.fullmatch("[0-9]{0,12}", seed)):
        raise cut_short()
    if not is_level(level):
        raise newer()
    return Task(task_id, tidy_name(name), level, int(seed) if seed else None)


def short_id() -> str:
    return urandom(4).hex()


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))


def sealed(keys: Mapping[str, str]) -> str:
    """Adds the checksum, which comes last so that it marks the link's end among other words."""
    return "&".join(f"{key}={value}" for key, value in {**keys, "check": checksum(keys)}.items())


def newer() -> LinkError:
    return LinkError(say("This is from a newer version of War. Update the game, then try again."))


def _task(found: Mapping[str, str]) -> Task:
    if not {"check", "task", "title", "level"} <= found.keys():
        raise cut_short()
    name = read_names(found["title"])[0]
    return checked_task(found["task"], name, found["level"], found.get("seed", ""))
