"""Where saves are kept: the browser's localStorage, or anything shaped like it."""

from collections.abc import Iterable
from typing import Protocol, runtime_checkable


@runtime_checkable
class Storage(Protocol):
    """Strings by key. Any call may raise anything when storage is blocked or full."""

    def get(self, key: str, /) -> str | None: ...

    def set(self, key: str, value: str, /) -> None: ...

    def remove(self, key: str, /) -> None: ...

    def keys(self) -> Iterable[str]: ...


class MemoryStorage:
    """Storage outside a browser. It can be `blocked`, or hold no more than `quota` characters."""

    def __init__(self, values: dict[str, str] | None = None, quota: int | None = None) -> None:
        self.values = dict(values or {})
        self.quota = quota
        self.blocked = False

    @property
    def size(self) -> int:
        return sum(len(key) + len(value) for key, value in self.values.items())

    def get(self, key: str) -> str | None:
        self._check_open()
        return self.values.get(key)

    def set(self, key: str, value: str) -> None:
        self._check_open()
        replaced = len(key) + len(self.values[key]) if key in self.values else 0
        if self.quota is not None and self.size - replaced + len(key) + len(value) > self.quota:
            raise OSError("Storage is full.")
        self.values[key] = value

    def remove(self, key: str) -> None:
        self._check_open()
        self.values.pop(key, None)

    def keys(self) -> list[str]:
        self._check_open()
        return list(self.values)

    def _check_open(self) -> None:
        if self.blocked:
            raise OSError("Storage is blocked.")
