"""Refuses an argument of the wrong type at the public API, with a `WarError` that names it."""

from collections.abc import Iterable
from types import UnionType
from typing import TypeVar

from war.engine.errors import WarError, quoted

T = TypeVar("T")


def check_type(name: str, value: object, kind: type | UnionType, wanted: str) -> None:
    """Refuses a value that is not a `kind`. `wanted` describes it, as in "a Rules value"."""
    if not isinstance(value, kind):
        raise WarError(f"{name} must be {wanted}, not {quoted(value)}.")


def checked_items(
    name: str, values: Iterable[T], kind: type | UnionType, wanted: str
) -> tuple[T, ...]:
    """The items of a list, or of any other iterable, which must all be of that `kind`."""
    if isinstance(values, Iterable):
        items = tuple(values)
        if all(isinstance(item, kind) for item in items):
            return items
    raise WarError(f"{name} must be {wanted}, not {quoted(values)}.")
