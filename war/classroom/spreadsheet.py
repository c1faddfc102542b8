"""A class's results as a sheet of typed cells, and as CSV. docs/classroom.md lists the columns."""

import csv
import re
from collections.abc import Iterable
from functools import cache
from io import StringIO
from time import localtime, strftime

from war.classroom.records.report import Report, Row
from war.classroom.records.results import RIGHT, TaskResult
from war.classroom.register import Register
from war.files.workbook import Cell, Worksheet, day, percent
from war.maths.facts import read_fact
from war.maths.topics import level_title
from war.text import say
from war.text.numbers import as_typed

# A spreadsheet may start a cell at a comma or a semicolon too, and may read full-width signs.
_BEFORE_A_FORMULA = '(^|[,;])(?=[\\s"\u200c\u200d]*[-=+@\uff0d\uff1d\uff0b\uff20])'


def one_task(report: Report) -> Worksheet:
    """Pupils against facts: 1 for right the first time, 0 for missed, empty for not asked."""
    facts = [column.fact for column in report.columns]
    rows = []
    for row in report.rows:
        marks = row.result.marks
        scores = (int(marks[fact] == RIGHT) if fact in marks else None for fact in facts)
        rows.append([*_summary(report, row), *scores])
    return Worksheet(_sheet_name(), [*_headings(), *map(_text, facts)], rows)


def all_tasks(reports: Iterable[Report]) -> Worksheet:
    rows = [_summary(each, row) for each in reports for row in each.rows]
    return Worksheet(_sheet_name(), _headings(), rows)


def one_class(register: Register) -> Worksheet:
    """Pupils against tasks, oldest first: the share that was right first time."""
    lessons = register.lessons[::-1]
    headings = [f"{_date(lesson.at)} {lesson.task.name}" for lesson in lessons]
    rows = [
        [
            member.name,
            member.group or None,
            *(_share(each.results.get(member.id)) for each in lessons),
        ]
        for member in register.list.pupils
    ]
    return Worksheet(say("Whole class"), [say("Pupil"), say("Group"), *headings], rows)


def _share(result: TaskResult | None) -> Cell:
    return percent(result.right / len(result.answers)) if result and result.answers else None


def _date(at: int) -> str:
    return strftime("%Y-%m-%d", localtime(at / 1e6))


def as_csv(sheet: Worksheet) -> str:
    text, formula = StringIO(), re.compile(_BEFORE_A_FORMULA)
    for row in (sheet.headings, *sheet.rows):
        csv.writer(text).writerow(formula.sub(r"\1'", _plain(cell)) for cell in row)
    # Without the byte-order mark, Excel misreads UTF-8.
    return "\ufeff" + text.getvalue()


def file_name(title: str, ending: str) -> str:
    return "-".join(["war", *re.findall(r"[^\s\x00-/:-@\[-`{-~]+", title)]) + f".{ending}"


def _sheet_name() -> str:
    # Translators: the name of a sheet of pupils' results, in a spreadsheet.
    return say("Results")


def _headings() -> list[str]:
    return [
        say("Pupil"),
        say("Task"),
        say("Level"),
        say("Date"),
        say("Right first time"),
        # Translators: a column: how many maths problems were asked.
        say("Problems"),
        say("Times practised"),
        say("Facts missed"),
        say("Still to practise"),
    ]


def _summary(report: Report, row: Row) -> list[Cell]:
    task, result = report.task, row.result
    return [
        row.label,
        task.name,
        as_typed(level_title(task.level)),
        day(_date(row.at)),
        result.right,
        len(result.answers),
        result.practised,
        " | ".join(map(_text, result.missed)),
        " | ".join(map(_text, result.to_practise)),
    ]


@cache
def _text(fact: str) -> str:
    return as_typed(read_fact(fact).text)


def _plain(cell: Cell) -> str:
    if isinstance(cell, dict):
        return str(cell["day"])
    return "" if cell is None else str(cell)
