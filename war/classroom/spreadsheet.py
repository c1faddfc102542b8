"""A class's results as CSV. docs/classroom.md lists the columns."""

import csv
import re
from collections.abc import Iterable, Sequence
from functools import cache
from io import StringIO
from time import localtime, strftime

from war.classroom.facts import read_fact
from war.classroom.report import Report, Row
from war.classroom.results import RIGHT
from war.classroom.topics import level_title
from war.text import say
from war.text.numbers import as_typed

# A spreadsheet may start a cell at a comma or a semicolon too, and may read full-width signs.
_BEFORE_A_FORMULA = '(^|[,;])(?=[\\s"\u200c\u200d]*[-=+@\uff0d\uff1d\uff0b\uff20])'


def one_task(report: Report) -> str:
    """Pupils against facts: 1 for right the first time, 0 for missed, empty for not asked."""
    facts = [column.fact for column in report.columns]
    lines = [[*_headings(), *map(_text, facts)]]
    for row in report.rows:
        marks = row.result.marks
        scores = (str(int(marks[fact] == RIGHT)) if fact in marks else "" for fact in facts)
        lines.append([*_summary(report, row), *scores])
    return _csv(lines)


def all_tasks(reports: Iterable[Report]) -> str:
    return _csv([_headings(), *(_summary(each, row) for each in reports for row in each.rows)])


def file_name(title: str) -> str:
    return "-".join(["war", *re.findall(r"[^\s\x00-/:-@\[-`{-~]+", title)]) + ".csv"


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


def _summary(report: Report, row: Row) -> list[str]:
    task, result = report.task, row.result
    return [
        row.label,
        task.name,
        as_typed(level_title(task.level)),
        strftime("%Y-%m-%d", localtime(row.at / 1e6)),
        *map(str, (result.right, len(result.answers), result.practised)),
        " | ".join(map(_text, result.missed)),
        " | ".join(map(_text, result.to_practise)),
    ]


@cache
def _text(fact: str) -> str:
    return as_typed(read_fact(fact).text)


def _csv(lines: Iterable[Sequence[str]]) -> str:
    # Without the byte-order mark, Excel misreads UTF-8.
    text, formula = StringIO(), re.compile(_BEFORE_A_FORMULA)
    csv.writer(text).writerows([formula.sub(r"\1'", cell) for cell in line] for line in lines)
    return "\ufeff" + text.getvalue()
