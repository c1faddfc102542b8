"""The browser's localStorage, in the shape that war.saves asks for."""

import json

import js


class BrowserStorage:
    # Even naming localStorage raises where it is blocked, so each call names it afresh.

    def get(self, key: str) -> str | None:
        value = js.localStorage.getItem(key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        js.localStorage.setItem(key, value)

    def remove(self, key: str) -> None:
        js.localStorage.removeItem(key)

    def keys(self) -> list[str]:
        # A teacher has thousands, and one string crosses into Python far faster than each alone.
        return list(json.loads(js.JSON.stringify(js.Object.keys(js.localStorage))))
