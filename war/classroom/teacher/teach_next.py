"""The facts most missed across tasks, and the press that sets a task made of them."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from war.classroom.progress import latest_marks, missed_by_pupils, results_of
from war.classroom.pupil.task_games import one_deal
from war.classroom.records.report import FactColumn
from war.classroom.records.tasks import Task, new_task
from war.classroom.register import Register
from war.classroom.teacher.blocks import fact_markup, group_name
from war.markup.controls import button, chips, reports
from war.maths.chosen import facts_of, level_of_facts
from war.maths.practice import MOST_FACTS
from war.maths.topics import topic_of
from war.text import say, say_count
from war.ui.actions import Action

SCOPE = Action("scope", str)
SET_FACTS = Action("set-facts", str)
MOST_MISSED = MOST_FACTS


def bars(columns: Sequence[FactColumn], *, of_pupils: bool = True) -> Node:
    """A bar for each fact, as long as its share of pupils, or of the times that one was asked."""
    return h.ol(".class-bars")[
        [
            h.li[
                h.b[fact_markup(column.fact)],
                h.i(style=f"--share:{column.missed / column.met:.2f}"),
                h.span[_pupils(column) if of_pupils else _times(column)],
            ]
            for column in columns
        ]
    ]


def set_these(columns: Sequence[FactColumn]) -> Node:
    """Buttons that set these facts as a task: one for each kind, since a game has only one kind."""
    levels, left = [], [column.fact for column in columns]
    while left:
        levels.append(level_of_facts(left))
        left = [fact for fact in left[1:] if fact not in facts_of(levels[-1])]

    def label(level: str) -> Node:
        which = len(levels) > 1 and [" ", h.small[topic_of(level).name]]
        return [say("Set a task of these"), which]

    return h.div(".row")[[button(label(each), SET_FACTS(each), sign="new") for each in levels]]


def task_of_facts(level: str) -> Task:
    return new_task("", level, one_deal(level))


def _pupils(column: FactColumn) -> str:
    return say_count(
        "{missed} of {count} pupil", "{missed} of {count} pupils", column.met, missed=column.missed
    )


def _times(column: FactColumn) -> str:
    # Translators: of a maths fact: how often one pupil missed it, of the times that it was asked.
    return say("missed {missed} of {asked}", missed=column.missed, asked=column.met)


def teach_next(register: Register, group: str) -> Node:
    """The facts to teach next to one `group` or, with none, to the whole class."""
    class_list = register.list
    if not any(lesson.results for lesson in register.lessons):
        return None
    marks = (latest_marks(results_of(register, each)) for each in class_list.in_group(group))
    missed = missed_by_pupils(marks)[:MOST_MISSED]
    scopes = [(each, h.bdi[group_name(each)]) for each in ("", *class_list.groups)]
    about = say("Over all tasks: who missed each fact when they were last asked it.")
    return h.section("#class-next.class-box.class-missed")[
        h.h4[say("What to teach next")],
        bool(class_list.groups)
        and chips("scope", say("Most missed"), scopes, group, reports(SCOPE)),
        [bars(missed), h.small[about], set_these(missed)]
        if missed
        else h.p[say("No fact is shaky.")],
    ]
