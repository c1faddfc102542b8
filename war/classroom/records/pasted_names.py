"""Reads pupils' names as they come from a register, a spreadsheet or a keyboard."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from war.classroom.records.names import name_key
from war.engine.seating import tidy_name

Row = list[str]

# Tables from other programs come in any of the game's languages, whichever the page is in.
_HEADINGS = {
    name_key(heading): column
    for column, headings in {
        "first": "first name,first names,forename,given name,first,preferred name,legal forename,"
        "prénom,prénoms,nombre,vorname,имя,الاسم الأول",
        "name": "name,names,full name,pupil,pupils,pupil name,student,students,student name,child,"
        "nom,élève,élèves,alumno,alumnos,nombre completo,schüler,фио,ученик,الاسم,اسم الطالب",
        "last": "last name,surname,family name,last,legal surname,nom de famille,apellido,"
        "apellidos,nachname,familienname,фамилия,اسم العائلة,اللقب",
        "group": "group,set,table,maths group,math group,groupe,grupo,gruppe,группа,المجموعة",
    }.items()
    for heading in headings.split(",")
}
_ALSO_SURNAMES = {"child", "first", "last"}
_SEXES = {"m", "f", "w", "h", "b", "g", "male", "female", "boy", "girl", "м", "ж"}
_COMMAS = "[,\u060c\uff0c\u3001]"
_SEPARATORS = ("\t", ";", _COMMAS)
_QUOTED_CELL = r'(?<![^\t,;\n])"[^"]*"(?![^\t,;\n])'
_NUMBER_OR_BULLET = r"^ *(?:\d+[.):]? +|\d+[.):]|[-*\u2022\u2013\u00b7] *)"
_MOST_ROWS_OVER_A_TABLE = 6
_FEWEST_ROWS_TO_SHOW_GROUPS = 4


class Listed(NamedTuple):
    name: str
    group: str = ""


def read_names(text: str) -> list[Listed]:
    """Reads each pupil, in order. A line such as "Red:" names the group of those after it."""
    found: list[Listed] = []
    lines = "\n".join(text.splitlines()).replace("\ufeff", "")
    before, *rest = re.split(r"(?m)^([^\t\n,;:]*[^\t\n,;:\d] *\d?) *:(?!\d)", lines)
    for heading, part in zip(["", *rest[::2]], [before, *rest[1::2]], strict=True):
        group = "" if name_key(heading) in _HEADINGS else tidy_name(heading)
        found += [Listed(name, own or group) for name, own in _read_part(part) if _is_a_name(name)]
    return found


def _read_part(text: str) -> list[Listed]:
    whole_cells = re.sub(_QUOTED_CELL, lambda cell: " ".join(cell[0].split()), text)
    lines = [re.sub(_NUMBER_OR_BULLET, "", line) for line in whole_cells.split("\n")]
    lines_with = {each: sum(bool(re.search(each, line)) for line in lines) for each in _SEPARATORS}
    # A register writes "Lovelace, Ada" within a column, so a tab in half of the lines wins.
    separator = next(
        each for each, count in lines_with.items() if 2 * count >= max(lines_with.values())
    )
    rows = [row for line in lines if any(row := _cells(line, separator))]
    for number, row in enumerate(rows[:_MOST_ROWS_OVER_A_TABLE]):
        if _is_of_headings(row):
            if len(row) > 1:
                return _read_under_headings(row, rows[number + 1 :])
            rows = rows[number + 1 :]
            break
    is_typed = separator == _COMMAS
    return _read_without_headings(rows, is_typed=is_typed, is_csv=is_typed and ", " not in text)


def _is_of_headings(row: Row) -> bool:
    keys = [name_key(cell) for cell in row if cell]
    known = [key for key in keys if _HEADINGS.get(key, "group") != "group"]
    return bool(known) and (len(known) > 1 or len(keys) == 1 or known[0] not in _ALSO_SURNAMES)


def _without_titles(rows: list[Row]) -> list[Row]:
    """Drops the titles: lone cells above a table of three columns or more."""
    filled = [sum(map(bool, row)) for row in rows]
    is_wide = sum(count > 2 for count in filled) > max(len(rows) / 2, 1)
    return rows[next(n for n, count in enumerate(filled) if count > 1) :] if is_wide else rows


def _cells(line: str, separator: str) -> Row:
    """Splits into cells. A separator between quotation marks is part of its cell."""
    cells = re.split(f'{separator}(?=(?:[^"]*"[^"]*")*[^"]*$)', line[:1000])
    return [" ".join(cell.strip().strip('"').split()) for cell in cells]


def _read_under_headings(headings: Row, rows: Sequence[Row]) -> list[Listed]:
    kinds = [_HEADINGS.get(name_key(heading)) for heading in headings]
    found = []
    for row in rows:
        cells = dict(reversed(list(zip(kinds, row, strict=False))))
        name = _name([cells.get(kind, "") for kind in ("first", "name", "last")])
        found.append(Listed(name, tidy_name(cells.get("group", ""))))
    return found


def _read_without_headings(rows: list[Row], *, is_typed: bool, is_csv: bool) -> list[Listed]:
    """Reads rows that have no headings.

    Cells that were typed between commas may be a list, or be "Lovelace, Ada".
    """
    rows = rows if is_typed else _without_titles(rows)
    width = max(map(len, rows), default=0)
    columns = [[(row + [""] * width)[number] for row in rows] for number in range(width)]
    columns = [each for each in columns if any(each) and not _is_of_sexes(each)]
    repeated = [each for each in columns if _is_repeated(each)]
    if len(repeated) == len(columns):
        repeated = repeated[1:]
    groups = next((each for each in repeated[::-1] if _is_of_groups(each)), [""] * len(rows))
    names = [each for each in columns if not any(each is other for other in repeated)]
    parts = [list(filter(_is_part_of_a_name, row)) for row in zip(*names, strict=True)]
    are_pairs = sum(len(row) == 2 for row in parts) > len(rows) / 2
    if len(rows) == 1 or (is_typed and not (are_pairs or repeated)):
        return [Listed(_name([cell])) for row in parts for cell in row]
    ordered = [row[1::-1] if is_typed and not is_csv else row[:2] for row in parts]
    return [Listed(_name(row), tidy_name(g)) for row, g in zip(ordered, groups, strict=False)]


def _is_of_sexes(column: Row) -> bool:
    return all(cell.casefold() in _SEXES for cell in column if cell)


def _is_repeated(column: Row) -> bool:
    """Whether a column repeats itself, as the names of groups or classes do."""
    filled = sum(map(bool, column))
    return filled >= _FEWEST_ROWS_TO_SHOW_GROUPS and _kinds_in(column) <= filled / 2


def _is_of_groups(column: Row) -> bool:
    """Whether a repeated column names groups, rather than years of birth."""
    return _kinds_in(column) > 1 and not re.search(r"\d\d", " ".join(column))


def _kinds_in(column: Row) -> int:
    return len({name_key(cell) for cell in column if cell})


def _is_a_name(text: str) -> bool:
    return any(character.isalpha() for character in text)


def _is_part_of_a_name(cell: str) -> bool:
    """Whether a cell belongs to a name. "Sam 2" does, but not a date, an address or class 4B."""
    return _is_a_name(cell) and not re.search(r"@|\d\S*[^\W\d]|[^\W\d]\d|\d\d", cell)


def _name(parts: Sequence[str]) -> str:
    turned = (" ".join(re.split(_COMMAS, part, maxsplit=1)[::-1]) for part in parts)
    return tidy_name(" ".join(turned))
