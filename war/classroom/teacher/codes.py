"""A task's code, as large as a projector can show it."""

import htpy as h
from htpy import Node

from war.classroom.records.tasks import Task
from war.classroom.teacher.blocks import heading
from war.classroom.teacher.panel import Contents, Desk, Panel
from war.classroom.teacher.places import Place
from war.markup.blocks import theirs
from war.markup.links import qr_code
from war.text import say


def big_code(task: Task, address: str) -> Node:
    steps = say("Scan the code."), say("Type your first name."), say("Play, and show your result.")
    beside = h.div(".class-beside")[heading(theirs(task.name)), h.ol[[h.li[s] for s in steps]]]
    return [qr_code(address), beside]


class BigCode(Panel):
    kind = "project"

    def __init__(self, desk: Desk, place: Place, task: Task) -> None:
        super().__init__(desk, place)
        self.parent, self._task = Place(task.id), task

    def contents(self) -> Contents:
        return Contents(big_code(self._task, self.address_of(self._task.link)), keeps_awake=True)
