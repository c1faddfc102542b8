"""A workbook as plain data, which static/files.js turns into an .xlsx file.

It is written as lines of JSON: an object starts a sheet, and each array is a row of that sheet.
So rows that were written apart, such as by the lab's workers, only have to be joined.
"""

import json
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from war.text.numbers import is_right_to_left

# Text is never read as a number, a date or a formula. None is an empty cell.
Cell = str | int | float | dict[str, str | float] | None

_NARROWEST, _WIDEST, _MARGIN = 6, 50, 3
_LONGEST_SHEET_NAME = 31


class Worksheet(NamedTuple):
    name: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def day(iso_date: str) -> Cell:
    return {"day": iso_date}


def percent(share: float) -> Cell:
    return {"value": share, "format": "0.00%"}


def decimal(value: float) -> Cell:
    return {"value": value, "format": "0.000"}


def write_workbook(sheets: Iterable[Worksheet]) -> str:
    return "".join(write_start(sheet) + write_rows(sheet.rows) for sheet in sheets)


def write_start(sheet: Worksheet) -> str:
    """Starts a sheet with its headings. Its rows only set the widths of the columns."""
    start = {
        "name": re.sub(r"[][/\\:*?]", " ", sheet.name)[:_LONGEST_SHEET_NAME],
        "headings": sheet.headings,
        "widths": [_width(column) for column in zip(sheet.headings, *sheet.rows, strict=True)],
        "rightToLeft": is_right_to_left(),
    }
    return json.dumps(start) + "\n"


def write_rows(rows: Iterable[Sequence[Cell]]) -> str:
    return "".join(json.dumps(row) + "\n" for row in rows)


def _width(column: Iterable[Cell]) -> int:
    """A cell's width in characters. A number or a date that is too wide would show as ###."""
    longest = max(len("2000-12-31" if isinstance(cell, dict) else str(cell)) for cell in column)
    return min(max(longest + _MARGIN, _NARROWEST), _WIDEST)
