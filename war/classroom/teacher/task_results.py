"""How a class did at one task, on the screen and on paper."""

from functools import cache

import htpy as h
from htpy import Element, Node

from war.classroom.frame import score_words
from war.classroom.records.report import Column, Report, Row
from war.classroom.records.results import MENDED, MISSED, RIGHT
from war.classroom.teacher.blocks import box, fact_markup
from war.markup.blocks import figures, theirs
from war.markup.controls import icon, round_button
from war.text import isolated, say, say_as, say_count
from war.text.numbers import digits, numeral, percentage
from war.ui.actions import Action

DELETE_RESULT = Action("delete-result", str)
_MOST_MISSED = 6
# As many as fit across a sheet of paper.
_COLUMNS = 26
_MARKS = {
    RIGHT: ("right", say("Right first time")),
    # Translators: of a maths fact: answered wrongly.
    MISSED: ("missed", say("Missed")),
    MENDED: ("mended", say("Missed, then right in practice")),
}
_NOT_ASKED = ("unasked", say("Not asked"))


def task_results(report: Report) -> Node:
    summary = (
        # Translators: how many pupils gave a result.
        (say("Handed in"), numeral(len(report.rows))),
        (say("Right first time"), percentage(report.percent_right / 100)),
        (say_as("how many pupils", "Practised again"), numeral(report.practised)),
    )
    pupils = box("class-pupils", say("Each pupil"), h.ul[[_pupil(row) for row in report.rows]])
    return [figures(summary), _most_missed(report), _grid(report), pupils]


def _most_missed(report: Report) -> Element:
    bars = [_bar(column) for column in report.columns[:_MOST_MISSED] if column.missed]
    body = h.ol[bars] if bars else h.p[say("Nobody missed a fact.")]
    return box("class-missed", say("Most missed"), body)


def _bar(column: Column) -> Element:
    words = say_count(
        "{missed} of {count} pupil", "{missed} of {count} pupils", column.met, missed=column.missed
    )
    share = h.i(style=f"--share:{column.missed / column.met:.2f}")
    return h.li[h.b[fact_markup(column.fact)], share, h.span[words]]


def _grid(report: Report) -> Element:
    title, columns = say("Pupils against facts"), report.columns[:_COLUMNS]
    has_gaps = any(column.met < len(report.rows) for column in columns)
    marks = [*_MARKS.values(), _NOT_ASKED] if has_gaps else _MARKS.values()
    key = [h.li[h.i(f".class-mark.is-{look}"), words] for look, words in marks]
    head = h.tr[
        h.th(scope="col")[say("Pupil")],
        h.th(scope="col")[h.span[say_as("a pupil’s mark", "Score")]],
        [h.th(scope="col")[h.span[fact_markup(column.fact)]] for column in columns],
    ]
    table = h.table[h.thead[head], h.tbody[[_line(row, columns) for row in report.rows]]]
    more = len(report.columns) - len(columns)
    left_out = say_count(
        "The most missed come first. The spreadsheet has {count} more fact.",
        "The most missed come first. The spreadsheet has {count} more facts.",
        more,
    )
    return box(
        "class-grid",
        title,
        h.ul(".class-key")[key],
        h.div(tabindex=0, role="group", aria_label=title)[table],
        more > 0 and h.small[left_out],
    )


def _line(row: Row, columns: tuple[Column, ...]) -> Element:
    result, marks = row.result, row.result.marks
    return h.tr[
        h.th(scope="row")[theirs(row.label)],
        h.td(dir="ltr")[f"{digits(result.right)}/{digits(len(result.answers))}"],
        [_cell(marks.get(column.fact)) for column in columns],
    ]


@cache
def _cell(mark: str | None) -> Node:
    return str(h.td[None if mark is None else _mark(mark)])


@cache
def _mark(mark: str) -> Node:
    look, words = _MARKS[mark]
    return str(h.i(f".class-mark.is-{look}", role="img", aria_label=words))


def _pupil(row: Row) -> Element:
    result, marks = row.result, row.result.marks
    times = say_count("Practised {count} time", "Practised {count} times", result.practised)
    again = say("Practised again") if result.practised == 1 else times
    delete = say("Delete the result of {name}", name=isolated(row.label))
    return h.li[
        h.p[
            h.b[theirs(row.label)],
            " ",
            h.span(".class-score")[score_words(result.right, len(result.answers))],
            result.practised > 0 and [" ", h.span(".class-again")[icon("again"), again]],
        ],
        h.p[[h.span(".class-fact")[_mark(marks[f]), fact_markup(f)] for f in result.missed]],
        round_button(delete, DELETE_RESULT(result.pupil), "bin"),
    ]
