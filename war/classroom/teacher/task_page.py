"""One task: its link and code, and how the class did."""

import htpy as h
from htpy import Element, Node

from war.classroom import spreadsheet
from war.classroom.frame import handing_out
from war.classroom.pupil.task_games import dealt_again
from war.classroom.records.class_lists import Audience
from war.classroom.records.tasks import Task
from war.classroom.register import School
from war.classroom.teacher.blocks import (
    day,
    fact_markup,
    file_note,
    foot,
    heading,
    roll,
    topic_sign,
)
from war.classroom.teacher.panel import GO, PRINT, Desk, Panel, PanelContents, keeping
from war.classroom.teacher.places import PanelPlace
from war.classroom.teacher.taking import ways_in
from war.classroom.teacher.task_results import DELETE_RESULT, task_results
from war.classroom.teacher.teach_next import SET_FACTS, task_of_facts
from war.classroom.teacher.whose import call_to_answer
from war.markup.blocks import remark, theirs
from war.markup.controls import button, options, reports
from war.markup.links import qr_code
from war.maths.chosen import facts_of
from war.maths.topics import level_title, topic_of
from war.text import isolated, say, say_count
from war.ui import intents
from war.ui.actions import Action, Entry, handles, nothing

_DOWNLOAD = Action("download", str)
_SET_FOR = Action("set-for", Entry.read)
_SET_AGAIN = Action("set-again", nothing)
_DELETE_TASK = Action("delete-task", nothing)


def _title(task: Task) -> Element:
    deals = say("Many deals") if task.seed is None else say("One deal")
    level = level_title(task.level)
    facts = h.p[[fact_markup(fact) for fact in facts_of(task.level)]]
    about = h.p[task.name != level and [h.span[level], " "], h.span[deals]]
    return h.div(".class-title")[
        topic_sign(topic_of(task.level)), h.div[heading(theirs(task.name)), about, facts]
    ]


def _set_for(school: School, audience: Audience) -> Node:
    """The choice of whom a task is for. Each value is a class's id and a group."""
    choices, chosen = [], str(Entry(audience.class_id, audience.group))
    for each in (register.list for register in school.registers):
        if each.id == audience.class_id and audience.member:
            return h.p(".class-for")[
                say("For"), " ", h.b[theirs(each.member(audience.member).name)]
            ]
        for group in ("", *each.groups):
            label = f"{each.name} · {group}" if group else each.name
            choices.append((str(Entry(each.id, group)), label))
    select = h.select("#class-for", reports(_SET_FOR))
    return (
        bool(choices)
        and h.div(".class-for")[
            h.label(for_="class-for")[say("For")],
            select[options([*choices, (str(Entry("", "")), say("No class"))], chosen)],
        ]
    )


def _giving(task: Task, address: str, copied: str, *, is_open: bool, can_send: bool) -> Element:
    big = button(say("Big code"), GO(PanelPlace(task.id, "code")), sign="class", look="is-main")
    trial = button(say("Try it"), intents.TRY_TASK(task.link), sign="play")
    return h.details("#class-giving.class-box.class-giving", open=is_open)[
        h.summary[say("The link and code for pupils")],
        h.div[qr_code(address), h.div[big, handing_out(address, copied, trial, can_send=can_send)]],
    ]


class TaskPage(Panel):
    kind = "task"

    def __init__(self, desk: Desk, place: PanelPlace, task: Task) -> None:
        super().__init__(desk, place)
        self._task = task

    def load(self) -> bool:
        if self.book.task(self._task.id) is None:
            return False
        self._school = school = School(self.book)
        self._register = register = school.register(self._task.id)
        self._lesson = register.lesson(self._task.id) if register else None
        self._audience = self._lesson.audience if self._lesson else Audience()
        self.parent = PanelPlace(self._audience.class_id)
        self._report = report = school.report(self._task)
        results = task_results(report, has_a_list=register is not None) if report.rows else None
        self._results: Node = results and str(h.fragment[results])
        self._missing = self.book.in_files.missing(school.versions)
        return True

    def contents(self) -> PanelContents:
        task, rows = self._task, self._report.rows
        register, lesson = self._register, self._lesson
        address, can_send = self.address_of(task.link), self.host.device.sharing.can_send
        none_yet = say("No results yet. Each pupil ends on a code to scan, and a link to send you.")
        taking_away = bool(rows) and [
            button(say("Print"), PRINT(), sign="print"),
            button(say("Spreadsheet"), _DOWNLOAD("xlsx"), sign="download"),
        ]
        safe = bool(self._school.versions) and keeping(self._missing, self.desk.class_file)
        body = [
            h.div(".class-heading")[_title(task), _set_for(self._school, self._audience)],
            h.div("#class-calls")[safe, call_to_answer(register)],
            _giving(task, address, self.copied, is_open=not rows, can_send=can_send),
            h.div(".class-actions")[ways_in(task.id), taking_away],
            file_note("xlsx", self.download),
            bool(rows) and h.p(".class-printed")[day(max(row.at for row in rows))],
            roll(register, lesson, with_ticks=False) if register and lesson else None,
            self._results or remark("owl", "calm", none_yet),
            foot(
                button(say("Set again"), _SET_AGAIN(), sign="again"),
                bool(rows) and button(say("Download CSV"), _DOWNLOAD("csv")),
                button(say("Delete this task"), _DELETE_TASK(), sign="bin", look="is-danger"),
            ),
            file_note("csv", self.download),
        ]
        return PanelContents(body)

    @handles(_SET_FOR)
    def _set_for(self, entry: Entry) -> None:
        self.book.classes.set_for(self._task.id, Audience(*entry))
        self.reread()

    @handles(_SET_AGAIN)
    def _set_again(self) -> None:
        self.set_task(dealt_again(self._task), self._audience)

    @handles(SET_FACTS)
    def _set_facts(self, level: str) -> None:
        self.set_task(task_of_facts(level), self._audience)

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
