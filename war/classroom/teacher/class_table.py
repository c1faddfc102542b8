"""Pupils against their recent tasks, with a table for each group."""

from functools import cache

import htpy as h
from htpy import Element, Node

from war.classroom.frame import score_words
from war.classroom.records.class_lists import Member
from war.classroom.register import Lesson, Register
from war.classroom.teacher.blocks import BANDS, band_of, day, fraction
from war.classroom.teacher.panel import GO
from war.classroom.teacher.places import PanelPlace
from war.markup.blocks import theirs, unseen
from war.markup.controls import sends
from war.text import say

RECENT = 8
NOT_HANDED_IN = say("Not handed in")
_ELSEWHERE = say("In another group’s task")
_GAP = str(h.td[h.i(".class-result.is-gap", role="img", aria_label=NOT_HANDED_IN)])


def class_tables(register: Register) -> Node:
    class_list = register.list
    others = say("In no group") if class_list.groups else say("Whole class")
    tables = [
        _table(register, group, members, theirs(group) if group else others)
        for group in (*class_list.groups, "")
        if (members := [member for member in class_list.pupils if member.group == group])
    ]
    key = [h.li[h.i(f".class-result.is-{band.look}"), band.words] for band in BANDS]
    gap = h.li[h.i(".class-result.is-gap"), NOT_HANDED_IN]
    about = say("Scores are answers right first time. They measure accuracy, not speed.")
    return h.section("#class-tables.class-box")[
        tables, bool(register.lessons) and [h.ul(".class-key")[key, gap], h.small[about]]
    ]


def _table(register: Register, group: str, members: list[Member], title: Node) -> Element:
    def is_theirs(lesson: Lesson) -> bool:
        return lesson.group in ("", group) or (
            not group and any(member.id in lesson.results for member in members)
        )

    lessons = list(filter(is_theirs, register.shared_lessons))[:RECENT]
    head = h.tr[h.th(scope="col")[h.h4[title]], [_heading(lesson) for lesson in lessons]]
    lines = [
        h.tr[
            h.th(scope="row")[pupil_button(register, member)],
            [_cell(register, lesson, member) for lesson in lessons],
        ]
        for member in members
    ]
    return h.div(".class-table")[h.table[h.thead[head], h.tbody[lines]]]


def pupil_button(register: Register, member: Member) -> Element:
    return h.button(sends(GO(PanelPlace(register.list.id, "pupil", member.id))))[
        theirs(member.name)
    ]


def _heading(lesson: Lesson) -> Element:
    opens = sends(GO(PanelPlace(lesson.task.id)))
    return h.th(scope="col")[
        h.button(opens)[h.b[theirs(lesson.task.name)], " ", h.small[day(lesson.at)]]
    ]


def _cell(register: Register, lesson: Lesson, member: Member) -> Node:
    if result := lesson.results.get(member.id):
        return _score(result.right, len(result.answers), "")
    if result := register.instead_of(lesson, member):
        return _score(result.right, len(result.answers), _ELSEWHERE)
    return _GAP if lesson.is_for(member) else h.td


@cache
def _score(right: int, asked: int, note: str) -> Node:
    look = ["class-result", f"is-{band_of(right, asked).look}", note and "is-elsewhere"]
    title = note or score_words(right, asked)
    mark = h.span(class_=look, title=title)[fraction(right, asked), note and unseen(f" {note}")]
    return str(h.td[mark])
