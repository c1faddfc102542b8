"""Dates in words. The page has the browser write them, in its language."""

import time
from collections.abc import Callable
from typing import Literal

Length = Literal["medium", "long"]
Writer = Callable[[float, Length, bool], str]


def _in_figures(seconds: float, _: Length, with_time: bool) -> str:
    return time.strftime("%Y-%m-%d %H:%M" if with_time else "%Y-%m-%d", time.localtime(seconds))


_write: Writer = _in_figures


def use_dates(write: Writer) -> None:
    global _write  # noqa: PLW0603
    _write = write


def date_words(seconds: float, length: Length = "medium", *, with_time: bool = False) -> str:
    """The local date of a moment, given in seconds since 1970."""
    return _write(seconds, length, with_time)
