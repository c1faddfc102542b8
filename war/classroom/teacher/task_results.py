"""How a class did at one task, on the screen and on paper."""

from functools import cache

import htpy as h
from htpy import Element, Node

from war.classroom.frame import score_words
from war.classroom.records.report import FactColumn, Report, Row
from war.classroom.records.results import MENDED, MISSED, RIGHT
from war.classroom.teacher.blocks import box, fact_markup, fraction
from war.classroom.teacher.panel import GO
from war.classroom.teacher.places import PanelPlace
from war.classroom.teacher.teach_next import bars, set_these
from war.markup.blocks import figures, theirs
from war.markup.controls import icon, round_button
from war.text import isolated, say, say_as, say_count
from war.text.numbers import numeral, percentage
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


def task_results(report: Report, *, has_a_list: bool) -> Node:
    summary = (
        # Translators: how many pupils gave a result.
        (say("Handed in"), numeral(len(report.rows))),
        (say("Right first time"), percentage(report.percent_right / 100)),
        (say_as("how many pupils", "Practised again"), numeral(report.practised)),
    )
    counted = [_pupil(row, has_a_list) for row in report.rows]
    not_counted = h.small[say("A second try, which is not counted.")]
    repeats = [_pupil(row, has_a_list, not_counted) for row in report.repeats]
    pupils = box("class-pupils", say("Each pupil"), h.ul[counted, repeats])
    return [figures(summary), _most_missed(report), _grid(report), pupils]


def _most_missed(report: Report) -> Element:
    missed = [column for column in report.columns[:_MOST_MISSED] if column.missed]
    body = [bars(missed), set_these(missed)] if missed else h.p[say("Nobody missed a fact.")]
    return box("class-missed", say("Most missed"), body)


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


def _line(row: Row, columns: tuple[FactColumn, ...]) -> Element:
    result, marks = row.result, row.result.marks
    return h.tr[
        h.th(scope="row")[theirs(row.label)],
        h.td[fraction(result.right, len(result.answers))],
        [_cell(marks.get(column.fact)) for column in columns],
    ]


@cache
def _cell(mark: str | None) -> Node:
    return str(h.td[None if mark is None else _mark(mark)])


@cache
def _mark(mark: str) -> Node:
    look, words = _MARKS[mark]
    return str(h.i(f".class-mark.is-{look}", role="img", aria_label=words))


def _pupil(row: Row, has_a_list: bool, note: Node = None) -> Element:
    result, marks = row.result, row.result.marks
    times = say_count("Practised {count} time", "Practised {count} times", result.practised)
    again = say("Practised again") if result.practised == 1 else times
    delete = say("Delete the result of {name}", name=isolated(row.label))
    whose = say("Not by {name}?", name=isolated(row.label))
    ask = GO(PanelPlace(result.task.id, "whose", result.pupil))
    return h.li[
        h.p[
            h.b[theirs(row.label)],
            " ",
            h.span(".class-score")[score_words(result.right, len(result.answers))],
            result.practised > 0 and [" ", h.span(".class-again")[icon("again"), again]],
            note and [" ", note],
        ],
        h.p[[h.span(".class-fact")[_mark(marks[f]), fact_markup(f)] for f in result.missed]],
        has_a_list and round_button(whose, ask, "help", title=whose),
        round_button(delete, DELETE_RESULT(result.pupil), "bin"),
    ]
