"""Tasks' codes, as large as a projector can show them: one alone, or each group's side by side."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from war.classroom.records.tasks import Task
from war.classroom.register import Lesson, Register
from war.classroom.teacher.blocks import group_name, heading
from war.classroom.teacher.panel import GO, ClassPanel, Desk, Panel, PanelContents
from war.classroom.teacher.places import PanelPlace
from war.markup.blocks import theirs
from war.markup.controls import button
from war.markup.links import qr_code
from war.text import say


def big_code(task: Task, address: str) -> Node:
    steps = say("Scan the code."), say("Type your first name."), say("Play, and show your result.")
    beside = h.div(".class-beside")[heading(theirs(task.name)), h.ol[[h.li[s] for s in steps]]]
    return [qr_code(address), beside]


class BigCode(Panel):
    kind = "project"

    def __init__(self, desk: Desk, place: PanelPlace, task: Task) -> None:
        super().__init__(desk, place)
        self.parent, self._task = PanelPlace(task.id), task

    def contents(self) -> PanelContents:
        return PanelContents(
            big_code(self._task, self.address_of(self._task.link)), keeps_awake=True
        )


def side_by_side(lessons: Sequence[Lesson], address_of: Callable[[str], str]) -> Node:
    codes = [
        h.li[
            h.h3(translate="no")[group_name(lesson.group)],
            qr_code(address_of(lesson.task.link)),
            button(theirs(lesson.task.name), GO(PanelPlace(lesson.task.id))),
        ]
        for lesson in lessons
    ]
    return h.ul(".class-codes", style=f"--codes:{len(codes)}")[codes]


class GroupCodes(ClassPanel):
    kind = "codes"

    def read(self, register: Register) -> bool:
        return bool(register.shared_lessons)

    def contents(self) -> PanelContents:
        return PanelContents(
            side_by_side(self.register.current(), self.address_of), keeps_awake=True
        )
