"""Reads pupils' names as they come from a register, a spreadsheet or a keyboard."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from war.classroom.records.names import name_key, name_words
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
_COLOURS = (
    "red blue green yellow orange purple rojo azul verde amarillo rouge bleu vert jaune "
    "rot blau grün gelb красные синие зелёные жёлтые الأحمر الأزرق الأخضر الأصفر"
)
_ALSO_SURNAMES = {"child", "first", "last"}
_SEXES = {"m", "f", "w", "h", "b", "g", "male", "female", "boy", "girl", "м", "ж"}
_COMMAS = "[,\u060c\uff0c\u3001]"
_SEPARATORS = ("\t", ";", _COMMAS)
_QUOTED_CELL = r'(?<![^\t,;\n])"[^"]*"(?![^\t,;\n])'
_NUMBER_OR_BULLET = r"^ *(?:\d+[.):]? +|\d+[.):]|[-*\u2022\u2013\u00b7] *)"
_NOTE_AFTER_A_NAME = r"(?m) +(?:[-\u2013\u2014] +([^\t\n]+)|\(([^\t\n()]+)\) *)$"
_MOST_ROWS_OVER_A_TABLE = 6
_FEWEST_ROWS_TO_SHOW_GROUPS = 4
_LARGEST_GROUP = 15


class Listed(NamedTuple):
    name: str
    group: str = ""


def read_names(text: str) -> list[Listed]:
    """Reads each pupil, in order. A line such as "Red:" names the group of those after it."""
    found: list[Listed] = []
    lines = "\n".join(text.splitlines()).replace("\ufeff", "")
    lines = _with_notes_as_a_column(_with_colons_after_groups(lines))
    before, *rest = re.split(r"(?m)^([^\t\n,;:]*[^\t\n,;:\d] *\d?) *:(?!\d)", lines)
    for heading, part in zip(["", *rest[::2]], [before, *rest[1::2]], strict=True):
        group = "" if name_key(heading) in _HEADINGS else tidy_name(heading)
        found += [Listed(name, own or group) for name, own in _read_part(part) if _is_a_name(name)]
    return found


def _with_colons_after_groups(text: str) -> str:
    """Marks the headings, if every block between empty lines is under the name of a group."""
    blocks = [block.partition("\n") for block in re.split(r"\n\s*\n", text.strip())]
    if len(blocks) > 1 and all(names and _is_a_groups_name(first) for first, _, names in blocks):
        return "\n".join(f"{first.rstrip(': ')}:\n{names}" for first, _, names in blocks)
    return text


def _with_notes_as_a_column(text: str) -> str:
    """Makes two cells of "Ada - Red" or "Ada (Red)", if what follows the names repeats itself."""
    notes = ["".join(found) for found in re.findall(_NOTE_AFTER_A_NAME, text)]
    is_a_column = _is_repeated(notes) and _is_of_groups(notes) and len(notes) > text.count("\n") / 2
    return re.sub(_NOTE_AFTER_A_NAME, r"\t\1\2", text) if is_a_column else text


def _is_a_groups_name(cell: str) -> bool:
    """Whether a cell is a colour, or such as "Group 2" or "Owls table"."""
    words = name_words(cell.rstrip(": "))
    if len(words) == 1:
        return words[0] in name_words(_COLOURS)
    return len(words) == 2 and any(_HEADINGS.get(word) == "group" for word in words)


def _groups_side_by_side(rows: list[Row]) -> list[Listed]:
    """Reads a table that has a column for each group, under its name. Any other gives nobody.

    Unless the names are plainly of groups, it takes three short columns that end unevenly.
    """
    columns = [each for each in zip_longest(*rows, fillvalue="") if any(each)]
    found = [(head, list(filter(None, cells))) for head, *cells in columns]
    if len(found) < 2 or not all(head and names for head, names in found):
        return []
    lengths = [len(names) for _, names in found]
    are_lists = all(
        all(map(_is_part_of_a_name, column[1 : len(names) + 1])) and not _is_repeated(names)
        for column, (_, names) in zip(columns, found, strict=True)
    )
    are_uneven = len(found) > 2 and max(lengths) / 2 < min(lengths) < max(lengths) <= _LARGEST_GROUP
    if are_lists and (are_uneven or all(_is_a_groups_name(head) for head, _ in found)):
        return [Listed(_name([name]), tidy_name(head)) for head, names in found for name in names]
    return []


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
    if not is_typed and (in_groups := _groups_side_by_side(rows)):
        return in_groups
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
