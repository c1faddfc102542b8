"""One task: its link and code, and how the class did."""

import htpy as h
from htpy import Element, Node

from war.classroom import spreadsheet
from war.classroom.frame import handing_out
from war.classroom.records.tasks import Task
from war.classroom.teacher.blocks import day, file_note, foot, heading, topic_sign
from war.classroom.teacher.panel import GO, PRINT, Contents, Desk, Panel, keeping
from war.classroom.teacher.places import Place
from war.classroom.teacher.taking import ways_in
from war.classroom.teacher.task_results import DELETE_RESULT, task_results
from war.markup.blocks import remark, theirs
from war.markup.controls import button
from war.markup.links import qr_code
from war.maths.topics import level_title, topic_of
from war.text import isolated, say, say_count
from war.ui import intents
from war.ui.actions import Action, handles, nothing

_DOWNLOAD = Action("download", str)
_DELETE_TASK = Action("delete-task", nothing)


def _title(task: Task) -> Element:
    deals = say("Many deals") if task.seed is None else say("One deal")
    about = h.p[h.span[level_title(task.level)], " ", h.span[deals]]
    return h.div(".class-title")[
        topic_sign(topic_of(task.level)), h.div[heading(theirs(task.name)), about]
    ]


def _giving(task: Task, address: str, copied: str, *, is_open: bool, can_send: bool) -> Element:
    big = button(say("Big code"), GO(Place(task.id, "code")), sign="class", look="is-main")
    trial = button(say("Try it"), intents.TRY_TASK(task.link), sign="play")
    return h.details("#class-giving.class-box.class-giving", open=is_open)[
        h.summary[say("The link and code for pupils")],
        h.div[qr_code(address), h.div[big, handing_out(address, copied, trial, can_send=can_send)]],
    ]


class TaskPage(Panel):
    kind = "task"
    parent = Place()

    def __init__(self, desk: Desk, place: Place, task: Task) -> None:
        super().__init__(desk, place)
        self._task, self._is_gone = task, False

    def reread(self) -> None:
        if self.book.task(self._task.id) is None and not self._is_gone:
            self._is_gone = True
            self.back()
        self._report = report = self.book.report(self._task)
        self._results: Node = str(h.fragment[task_results(report)]) if report.rows else None
        self._missing = self.book.in_files.missing() if self.book.counts() else None

    def contents(self) -> Contents:
        task, rows = self._task, self._report.rows
        address, can_send = self.address_of(task.link), self.host.device.sharing.can_send
        none_yet = say("No results yet. Each pupil ends on a code to scan, and a link to send you.")
        taking_away = bool(rows) and [
            button(say("Print"), PRINT(), sign="print"),
            button(say("Spreadsheet"), _DOWNLOAD("xlsx"), sign="download"),
        ]
        body = [
            _title(task),
            self._missing is not None and keeping(self._missing, self.desk.class_file),
            _giving(task, address, self.copied, is_open=not rows, can_send=can_send),
            h.div(".class-actions")[ways_in(task.id), taking_away],
            file_note("xlsx", self.download),
            bool(rows) and h.p(".class-printed")[day(max(row.at for row in rows))],
            self._results or remark("owl", "calm", none_yet),
            foot(
                bool(rows) and button(say("Download CSV"), _DOWNLOAD("csv")),
                button(say("Delete this task"), _DELETE_TASK(), sign="bin", look="is-danger"),
            ),
            file_note("csv", self.download),
        ]
        return Contents(body)

    @handles(_DOWNLOAD)
    def _download(self, ending: str) -> None:
        self.save_spreadsheet(self._task.name, ending, spreadsheet.one_task(self._report))

    @handles(DELETE_RESULT)
    def _ask_to_delete_result(self, pupil: str) -> None:
        self.ask_to_delete(
            say("Delete the result of {name}?", name=isolated(self._report.label_of(pupil))),
            say("You can take it again from the pupil’s code or link."),
            lambda: self.book.delete_result(self._task.id, pupil),
        )

    @handles(_DELETE_TASK)
    def _ask_to_delete_task(self) -> None:
        warning = say_count(
            "This deletes the task and its {count} result from this device.",
            "This deletes the task and its {count} results from this device.",
            len(self._report.rows),
        )
        title = say("Delete “{task}”?", task=isolated(self._task.name))
        self.ask_to_delete(title, warning, lambda: self.book.delete_task(self._task.id))
