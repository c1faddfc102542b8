"""The browser's localStorage, in the shape that war.saves asks for."""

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
        return list(js.Object.keys(js.localStorage))
