"""Reads pupils' names as they come from a register, a spreadsheet or a keyboard."""

import re
from collections import Counter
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
_SEXES = {"m", "f", "w", "h", "b", "g", "male", "female", "boy", "girl", "м", "ж"}
_COMMAS = "[,\u060c\uff0c\u3001]"
_NUMBER_OR_BULLET = r"^ *(?:\d+[.):]? +|\d+[.):]|[-*\u2022\u2013\u00b7] *)"
_FEWEST_ROWS_TO_SHOW_GROUPS = 4


class Listed(NamedTuple):
    name: str
    group: str = ""


def read_names(text: str) -> list[Listed]:
    """Each pupil, in order. A line such as "Red:" names the group of those after it."""
    found: list[Listed] = []
    lines = "\n".join(text.splitlines()).replace("\ufeff", "")
    before, *rest = re.split(r"(?m)^([^\t\n,;:]*[^\t\n,;:\d] *\d?) *:(?!\d)", lines)
    for heading, part in zip(["", *rest[::2]], [before, *rest[1::2]], strict=True):
        group = "" if name_key(heading) in _HEADINGS else tidy_name(heading)
        found += [Listed(name, own or group) for name, own in _read_part(part) if _is_a_name(name)]
    return found


def _read_part(text: str) -> list[Listed]:
    lines = [re.sub(_NUMBER_OR_BULLET, "", line) for line in text.split("\n")]
    is_table = "\t" in text or ";" in text
    rows = [row for line in lines if any(row := _cells(line, "[\t;]" if is_table else _COMMAS))]
    for number, row in enumerate(rows[:3]):
        if any(_HEADINGS.get(name_key(cell), "group") != "group" for cell in row):
            if len(row) > 1:
                return _read_under_headings(row, rows[number + 1 :])
            rows = rows[number + 1 :]
            break
    return _read_without_headings(rows, is_table=is_table)


def _cells(line: str, separator: str) -> Row:
    """A separator between quotation marks is part of its cell."""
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


def _read_without_headings(rows: Sequence[Row], *, is_table: bool) -> list[Listed]:
    width = max(map(len, rows), default=0)
    columns = [[(row + [""] * width)[number] for row in rows] for number in range(width)]
    columns = [each for each in columns if any(each) and not _is_of_sexes(each)]
    groups = next((each for each in columns[:0:-1] if _is_of_groups(each)), [""] * len(rows))
    names = [each for each in columns if each is not groups and any(map(_is_part_of_a_name, each))]
    parts = [list(filter(_is_part_of_a_name, row)) for row in zip(*names, strict=True)]
    widths = Counter(map(len, parts))
    # Names side by side are a list, unless row after row is one pupil.
    is_one_a_row = len(rows) > 1 and (is_table or widths[2] > len(rows) / 2 or any(groups))
    if not is_one_a_row:
        return [Listed(_name([cell])) for row in parts for cell in row]
    # A register writes "Lovelace, Ada".
    ordered = parts if is_table else [row[::-1] for row in parts]
    if len(set(groups)) == 1:
        groups = [""] * len(rows)
    return [Listed(_name(row[:2]), tidy_name(g)) for row, g in zip(ordered, groups, strict=False)]


def _is_of_sexes(column: Row) -> bool:
    return all(cell.casefold() in _SEXES for cell in column if cell)


def _is_of_groups(column: Row) -> bool:
    filled = [cell for cell in column if cell]
    is_repeated = len(set(filled)) <= len(filled) / 2
    return len(filled) >= _FEWEST_ROWS_TO_SHOW_GROUPS and is_repeated


def _is_a_name(text: str) -> bool:
    return any(character.isalpha() for character in text)


def _is_part_of_a_name(cell: str) -> bool:
    """A date, a class such as 4B, and an address are not. "Sam 2" is."""
    return _is_a_name(cell) and not re.search(r"@|\d\S*[^\W\d]|[^\W\d]\d|\d\d", cell)


def _name(parts: Sequence[str]) -> str:
    turned = (" ".join(re.split(_COMMAS, part, maxsplit=1)[::-1]) for part in parts)
    return tidy_name(" ".join(turned))
