"""One site's saved values as JSON, with whatever is damaged or newer kept out of harm's way."""

import json
import re
from binascii import crc32
from collections.abc import Callable, Mapping
from itertools import accumulate
from time import time
from typing import Any, TypeVar

from war.saves.buffered import BufferedStorage
from war.saves.storage import Storage
from war.text import say

# The version is in every key, so no release ever writes over a newer one's values.
VERSION = 1
_DEEPEST = 20
DAMAGED = say("Something that was saved could not be read. It has been kept aside, not erased.")
NEWER = say(
    "A newer version of War has saved games or settings here. "
    "They are kept safe, and will be back when the game updates."
)

T = TypeVar("T")


class Values:
    def __init__(self, storage: Storage, scope: str) -> None:
        self._unbuffered = storage
        self._site = f"war:{_folder(scope)}:"
        self.storage = BufferedStorage(storage, f"{self._site}{VERSION}:")
        self.notices: list[str] = []
        self._told_of_damage = False
        self._last_stamp = 0
        self._notice_newer()

    def read(self, name: str, decode: Callable[[Any], T]) -> T | None:
        """Reads a value, or returns None if there is none.

        One that `decode` refuses is kept aside, and also gives None.
        """
        return self.decoded(name, self.storage.get(name), decode)

    def decoded(self, name: str, text: str | None, decode: Callable[[Any], T]) -> T | None:
        """As `read`, for a text that has been fetched already."""
        if text is None:
            return None
        failures = self.storage.failures
        try:
            return decode(read_json(text))
        except (ValueError, LookupError):
            # If storage failed while `decode` fetched a part, the value itself may be sound.
            if self.storage.failures == failures:
                self._keep_aside(name, text)
            return None

    def stamp(self) -> int:
        """Microseconds since 1970, never the same twice: a browser's clock is coarse."""
        self._last_stamp = max(int(time() * 1e6), self._last_stamp + 1)
        return self._last_stamp

    def delete_all(self) -> bool:
        every_version = BufferedStorage(self._unbuffered, self._site)
        for storage in (self.storage, every_version):
            for name in storage.names():
                storage.remove(name)
        self.notices.clear()
        self._told_of_damage = False
        return not every_version.failures

    def aside(self) -> dict[str, str]:
        """What was kept aside and, named in the same way, what a newer release has saved."""
        found = {name: self.storage.get(f"aside:{name}") for name in self.storage.names("aside:")}
        every_version = BufferedStorage(self._unbuffered, self._site)
        for name in every_version.names():
            if not name.startswith(f"{VERSION}:") and (text := every_version.get(name)):
                found[_aside_name(name, text)] = text
        return {name: text for name, text in found.items() if text is not None}

    def merge_aside(self, theirs: Mapping[str, str]) -> int:
        new = theirs.keys() - self.aside().keys()
        for name in new:
            self.storage.put(f"aside:{name}", theirs[name])
        return len(new)

    def _keep_aside(self, name: str, text: str) -> None:
        self.storage.put(f"aside:{_aside_name(name, text)}", text)
        if self.storage.saving:
            self.storage.remove(name)
        if not self._told_of_damage:
            self._told_of_damage = True
            self.notices.append(DAMAGED)

    def _notice_newer(self) -> None:
        versions = {
            name.partition(":")[0] for name in BufferedStorage(self._unbuffered, self._site).names()
        }
        numbers = [int(text) for text in versions if text.isdecimal() and len(text) < 10]
        newest = max(numbers, default=VERSION)
        if self.storage.get("noticed") != str(newest) and newest > VERSION:
            self.notices.append(NEWER)
            self.storage.put("noticed", str(newest))


def read_json(text: str) -> Any:
    """Parses JSON, but refuses deep nesting, which kills Pyodide with no RecursionError."""
    if text.count("[") + text.count("{") > _DEEPEST:
        between_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
        brackets = re.sub(r"[^][{}]+", "", "".join(between_strings))
        if _DEEPEST + 1 in accumulate(1 if bracket in "[{" else -1 for bracket in brackets):
            raise ValueError("A saved value is nested too deeply.")
    return json.loads(text)


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def checked(value: Any, kind: type[T]) -> T:
    """Returns `value` if it is exactly a `kind`.

    A number may not be negative, or too great for JavaScript.
    """
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value < 2**53):
        raise ValueError(f"A saved value is not a {kind.__name__}.")
    return value


def checked_list(value: Any, kind: type[T]) -> tuple[T, ...]:
    return tuple(checked(item, kind) for item in checked(value, list))


def _aside_name(name: str, text: str) -> str:
    return f"{name}:{crc32(text.encode(errors='replace')):08x}"


def _folder(scope: str) -> str:
    """Spells a site's path in one way, and without ":", which ends it in a key."""
    return scope.removesuffix("index.html").rstrip("/").replace(":", "%3A") + "/"
