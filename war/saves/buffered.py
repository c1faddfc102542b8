"""Storage that never raises: what cannot be written waits in memory until it can.

What waits is tried again at every change and removal, when the page is hidden, and when another tab
or project changes storage. A change of language carries it through the reload in the tab's history
entry.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from war.saves.storage import Storage

T = TypeVar("T")
_FAILED = object()


class _AbandonedError(Exception):
    """Storage failed part-way through `all_or_nothing`."""


class BufferedStorage:
    """The keys of a `Storage` that start with `prefix`, named by the rest of the key."""

    def __init__(self, storage: Storage, prefix: str) -> None:
        self._storage = storage
        self._prefix = prefix
        self.failures = 0
        self._working = True
        # Stands in for storage while that cannot be read.
        self._last_seen: dict[str, str] = {}
        # In the order of writing, so that nothing is stored before what it refers to.
        self._unwritten: dict[str, str] = {}
        self._unremoved: set[str] = set()
        self._may_replace: dict[str, str | None] = {}
        self._undo: list[tuple[str, str | None]] | None = None

    @property
    def saving(self) -> bool:
        return self._working and not self._unwritten and not self._unremoved

    @property
    def unwritten(self) -> dict[str, str]:
        return dict(self._unwritten)

    def get(self, name: str) -> str | None:
        if name in self._unwritten or name in self._unremoved:
            return self._unwritten.get(name)
        text = self._try(self._storage.get, self._prefix + name)
        if isinstance(text, str):
            self._last_seen[name] = text
        elif text is not _FAILED:
            self._last_seen.pop(name, None)
        return self._last_seen.get(name)

    def names(self, start: str = "") -> list[str]:
        """What follows `start` in each name that begins with it."""
        keys = self._try(lambda: list(self._storage.keys()))
        if keys is _FAILED:
            stored = set(self._last_seen)
        else:
            stored = {key[len(self._prefix) :] for key in keys if key.startswith(self._prefix)}
            for name in self._last_seen.keys() - stored:
                del self._last_seen[name]
        names = stored - self._unremoved | self._unwritten.keys()
        return sorted(name[len(start) :] for name in names if name.startswith(start))

    def put(self, name: str, text: str, *, yielding: bool = False) -> None:
        """Writes a value now or later.

        A `yielding` write that has to wait is dropped if another tab writes there meanwhile.
        """
        self._note_for_undo(name)
        was_waiting = self._unwritten.pop(name, None) is not None
        self._unwritten[name] = text
        self.catch_up()
        if yielding and not was_waiting and name in self._unwritten:
            self._may_replace[name] = self._last_seen.get(name)

    def put_now_or_never(self, name: str, text: str) -> bool:
        """Writes a value only if storage works now, since it would be out of date later."""
        return self.saving and self._write(name, text)

    def remove(self, name: str) -> None:
        self._note_for_undo(name)
        for values in (self._unwritten, self._may_replace, self._last_seen):
            values.pop(name, None)
        if self._try(self._storage.remove, self._prefix + name) is _FAILED:
            self._unremoved.add(name)
        else:
            self.catch_up()

    def try_again(self) -> None:
        """Writes what is waiting or, if nothing is, checks whether storage works again."""
        if self._unwritten or self._unremoved:
            self.catch_up()
        elif not self._working:
            self._working = self._try(self._storage.get, self._prefix) is not _FAILED

    def catch_up(self) -> None:
        """Makes the writes that are waiting, as far as the first failure."""
        for name in list(self._unremoved):
            if self._try(self._storage.remove, self._prefix + name) is _FAILED:
                return
            self._unremoved.remove(name)
            self._working = True
        while self._unwritten:
            name = next(iter(self._unwritten))
            overtaken = False
            if name in self._may_replace:
                stored = self._try(self._storage.get, self._prefix + name)
                if stored is _FAILED:
                    return
                overtaken = isinstance(stored, str) and stored != self._may_replace[name]
            if not overtaken and not self._write(name, self._unwritten[name]):
                return
            del self._unwritten[name]
            self._may_replace.pop(name, None)

    def all_or_nothing(self, change: Callable[[], T]) -> T | None:
        """Runs `change` and returns its result, or undoes it and returns None if storage fails."""
        self.catch_up()
        if self._unwritten or self._unremoved:
            return None
        undo: list[tuple[str, str | None]] = []
        self._undo = undo
        try:
            return change()
        except _AbandonedError:
            pass
        finally:
            self._undo = None
        for waiting in (self._unwritten, self._may_replace, self._unremoved):
            waiting.clear()
        # Backwards, so that each value goes back into the room that it had.
        for name, text in reversed(undo):
            if text is None:
                self.remove(name)
            else:
                self.put(name, text)
        return None

    def _note_for_undo(self, name: str) -> None:
        if self._undo is not None:
            self._undo.append((name, self.get(name)))

    def _write(self, name: str, text: str) -> bool:
        self._working = self._try(self._storage.set, self._prefix + name, text) is not _FAILED
        if self._working:
            self._last_seen[name] = text
        return self._working

    def _try(self, call: Callable[..., Any], *arguments: str) -> Any:
        try:
            return call(*arguments)
        except Exception as error:  # Each browser has its own errors for blocked and full.
            if self._undo is not None:
                raise _AbandonedError from error
            self.failures += 1
            self._working = False
            return _FAILED
