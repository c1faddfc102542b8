"""How a class did, on the screen and on paper."""

from functools import cache

from war.classroom.records.report import Column, Report, Row
from war.classroom.records.results import MENDED, MISSED, RIGHT
from war.maths.facts import read_fact
from war.text import isolated, say, say_as, say_count
from war.text.numbers import digits, numeral, percentage
from war.web.markup import escape, figures, icon
from war.web.sheets.classroom.frame import theirs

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


def report_markup(report: Report) -> str:
    summary = figures(
        (
            # Translators: how many pupils gave a result.
            (say("Handed in"), numeral(len(report.rows))),
            (say("Right first time"), percentage(report.percent_right / 100)),
            (say_as("how many pupils", "Practised again"), numeral(report.practised)),
        )
    )
    return summary + _most_missed(report) + _grid(report) + _pupils(report)


def _section(style: str, title: str, body: str) -> str:
    return f'<section class="class-box {style}"><h4>{escape(title)}</h4>{body}</section>'


@cache
def _fact(code: str) -> str:
    return f"<bdi>{escape(read_fact(code).text)}</bdi>"


def _most_missed(report: Report) -> str:
    missed = [column for column in report.columns[:_MOST_MISSED] if column.missed]
    bars = "".join(_bar(column, missed[0].missed) for column in missed)
    body = f"<ol>{bars}</ol>" if bars else f"<p>{escape(say('Nobody missed a fact.'))}</p>"
    return _section("class-missed", say("Most missed"), body)


def _bar(column: Column, most: int) -> str:
    words = say_count(
        "{missed} of {count} pupil", "{missed} of {count} pupils", column.met, missed=column.missed
    )
    return (
        f'<li><b>{_fact(column.fact)}</b><i style="--share:{column.missed / most:.2f}"></i>'
        f"<span>{escape(words)}</span></li>"
    )


def _grid(report: Report) -> str:
    title, columns = say("Pupils against facts"), report.columns[:_COLUMNS]
    head = "".join(f'<th scope="col"><span>{_fact(column.fact)}</span></th>' for column in columns)
    has_gaps = any(column.met < len(report.rows) for column in columns)
    key = "".join(
        f'<li><i class="class-mark is-{style}"></i>{escape(words)}</li>'
        for style, words in (*_MARKS.values(), *[_NOT_ASKED] * has_gaps)
    )
    left_out = say_count(
        "The most missed come first. The spreadsheet has {count} more fact.",
        "The most missed come first. The spreadsheet has {count} more facts.",
        len(report.columns) - len(columns),
    )
    return _section(
        "class-grid",
        title,
        f'<ul class="class-key">{key}</ul>'
        f'<div tabindex="0" role="group" aria-label="{escape(title)}"><table><thead><tr>'
        f'<th scope="col">{escape(say("Pupil"))}</th>'
        f'<th scope="col"><span>{escape(say_as("a pupil’s mark", "Score"))}</span></th>'
        f"{head}</tr></thead>"
        f"<tbody>{''.join(_line(row, columns) for row in report.rows)}</tbody></table></div>"
        + f"<small>{escape(left_out)}</small>"
        * (len(report.columns) > len(columns)),
    )


def _line(row: Row, columns: tuple[Column, ...]) -> str:
    marks = row.result.marks
    cells = "".join(_cell(marks.get(column.fact)) for column in columns)
    score = f'<td dir="ltr">{digits(row.result.right)}/{digits(len(row.result.answers))}</td>'
    return f'<tr><th scope="row">{theirs(row.label)}</th>{score}{cells}</tr>'


@cache
def _cell(mark: str | None) -> str:
    return f"<td>{'' if mark is None else _mark(mark)}</td>"


def _mark(mark: str) -> str:
    style, words = _MARKS[mark]
    return f'<i class="class-mark is-{style}" role="img" aria-label="{escape(words)}"></i>'


def _pupils(report: Report) -> str:
    listed = "".join(map(_pupil, report.rows))
    return _section("class-pupils", say("Each pupil"), f"<ul>{listed}</ul>")


def _pupil(row: Row) -> str:
    result, marks = row.result, row.result.marks
    score = say("{right} of {asked}", right=result.right, asked=len(result.answers))
    again = say_count("Practised {count} time", "Practised {count} times", result.practised)
    again = say("Practised again") if result.practised == 1 else again
    facts = "".join(
        f'<span class="class-fact">{_mark(marks[fact])}{_fact(fact)}</span>'
        for fact in result.missed
    )
    delete = say("Delete the result of {name}", name=isolated(row.label))
    return (
        f'<li><p><b>{theirs(row.label)}</b> <span class="class-score">{escape(score)}</span> '
        + f'<span class="class-again">{icon("again")}{escape(again)}</span>'
        * bool(result.practised)
        + f'</p><p>{facts}</p><button type="button" class="button is-round" data-intent="delete" '
        f'data-value="{result.pupil}" aria-label="{escape(delete)}">{icon("bin")}</button></li>'
    )
