"""The browser's storage, in the shape that war.saves asks for. static/storage.js does the work."""

import json
from collections.abc import Callable

import js

from war.web.dom import listen


class BrowserStorage:
    def __init__(self) -> None:
        self._storage = js.warStorage

    def get(self, key: str) -> str | None:
        value = self._storage.get(key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        self._storage.set(key, value)

    def remove(self, key: str) -> None:
        self._storage.remove(key)

    def keys(self) -> list[str]:
        return list(json.loads(self._storage.keys()))


def delete_second_copy() -> None:
    js.warStorage.deleteCopy()


def when_changed_elsewhere(changed: Callable[[str], object]) -> None:
    """Calls `changed` once for each burst of changes, with this site's keys in it, one a line."""
    listen(js.window, "war-storage", lambda event: changed(event.detail))
