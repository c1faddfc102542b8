"""Numbers and sums as the reader writes them. Links, files and `data-` attributes use none of this.

Outside the page, and in English, they are written as Python writes them.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

WESTERN, ARABIC_INDIC, _PERSIAN = "0123456789", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹"
Style = Literal["decimal", "percent"]

_LEFT_TO_RIGHT, _RIGHT_TO_LEFT, _END = "\u2066", "\u2067", "\u2069"
_DIRECTION_MARKS = "\u061c\u200e\u200f\u2066\u2067\u2068\u2069"
# A dot between two phrases would be read as a zero, and an upright bar as a one.
_TO_INDIC = str.maketrans(f"{WESTERN}%?·", f"{ARABIC_INDIC}٪؟—")
_TO_TYPED = str.maketrans(
    f"{ARABIC_INDIC}{_PERSIAN}\u060c\u066c\xa0", f"{WESTERN * 2},, ", _DIRECTION_MARKS
)
_SPACES_IN_A_SUM = 4


def _in_english(value: float, places: int, style: Style) -> str:
    if style == "percent":
        return f"{value:.{places}%}"
    return f"{value:,}" if type(value) is int and not places else f"{value:,.{places}f}"


class Notation(NamedTuple):
    """How numbers are written. `write` is given a number, its decimal places and its style."""

    write: Callable[[float, int, Style], str] = _in_english
    is_right_to_left: bool = False
    is_indic: bool = False


_notation = Notation()


def use_notation(notation: Notation) -> None:
    global _notation  # noqa: PLW0603
    _notation = notation
    _in_right_to_left_prose.cache_clear()


def is_right_to_left() -> bool:
    return _notation.is_right_to_left


def sums_run_leftwards() -> bool:
    return _notation.is_indic


def numeral(value: float, places: int = 0) -> str:
    """Writes a number with its thousands marks."""
    return _notation.write(value, places, "decimal")


def percentage(share: float, places: int = 0) -> str:
    return _notation.write(share, places, "percent")


def digits(text: int | str) -> str:
    """Writes something that has no thousands marks, such as a card's number or a clock."""
    return str(text).translate(_TO_INDIC) if _notation.is_indic else str(text)


def maths(text: str) -> str:
    """Writes a sum or a signed number so that the words round it cannot reorder or break it.

    As in Arabic schoolbooks, it runs from the left in Western digits, and from the right in
    Arabic-Indic ones. The browser then turns < and brackets round to suit.
    """
    if not _notation.is_right_to_left:
        return text
    start = _RIGHT_TO_LEFT if _notation.is_indic else _LEFT_TO_RIGHT
    return start + digits(text).replace(" ", "\xa0", _SPACES_IN_A_SUM) + _END


def set_apart(text: str) -> str:
    """Isolates a card's letter or something typed, which Arabic words round it would reorder."""
    return f"\u2068{text}{_END}" if _notation.is_right_to_left else text


def in_prose(message: str) -> str:
    """Rewrites the numbers that are part of a message, as in "a red 7 is −7", for the reader."""
    return _in_right_to_left_prose(message) if _notation.is_right_to_left else message


@lru_cache(maxsize=256)
def _in_right_to_left_prose(message: str) -> str:
    return digits(re.sub("−[0-9]+|[0-9]+%", lambda found: maths(found[0]), message))


def as_typed(text: str) -> str:
    """Turns typed text into Western digits with no marks of direction, from any keyboard."""
    return text if text.isascii() else text.translate(_TO_TYPED)
