"""The teacher's first page: the class against its recent tasks, and what to teach next."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from war.classroom import spreadsheet
from war.classroom.records.class_lists import Audience
from war.classroom.register import Lesson, Register, School
from war.classroom.teacher.blocks import box, day, file_note, foot, heading, topic_sign
from war.classroom.teacher.class_table import class_tables
from war.classroom.teacher.panel import EXPORT, GO, SWITCH_TO, Desk, Panel, PanelContents, keeping
from war.classroom.teacher.places import PanelPlace
from war.classroom.teacher.taking import ways_in
from war.classroom.teacher.teach_next import SCOPE, SET_FACTS, task_of_facts, teach_next
from war.classroom.teacher.whose import call_to_answer
from war.markup.blocks import theirs
from war.markup.controls import button, icon, sends
from war.maths.topics import level_title, topic_of
from war.text import say, say_count
from war.ui.actions import Action, handles, nothing
from war.ui.parts import flag

_LIST_TASKS = Action("list-tasks", nothing)
_DOWNLOAD = Action("download", str)


def _title(school: School, register: Register | None) -> Node:
    if register is None:
        title = say("Your tasks") if school.loose else say("Maths for your class, with no accounts")
        return heading(title)
    tabs = [
        button(
            theirs(each.list.name),
            SWITCH_TO(PanelPlace(each.list.id)),
            aria_pressed=flag(each is register),
        )
        for each in school.registers
    ]
    edit = button(say("Class list"), GO(PanelPlace(register.list.id, "list")), sign="together")
    return [
        len(tabs) > 1 and h.div(".class-choices")[tabs],
        h.div(".class-heading")[heading(theirs(register.list.name)), edit],
    ]


def _actions(register: Register | None) -> Element:
    subject = register.list.id if register else ""
    again = [
        button(say("Set again"), GO(PanelPlace(subject, "again")), sign="again"),
        button(say("Show the codes"), GO(PanelPlace(subject, "codes")), sign="class"),
    ]
    return h.div(".class-actions")[
        button(say("Set a task"), GO(PanelPlace(subject, "new")), sign="new", look="is-main"),
        again if register and register.shared_lessons else None,
        ways_in(subject),
    ]


def _every_task(lessons: Sequence[Lesson], *, is_open: bool) -> Node:
    label = say_count("{count} task", "{count} tasks", len(lessons))
    opener = button(label, _LIST_TASKS(), sign="history", aria_expanded=flag(is_open))
    return h.div("#class-every-task")[opener, is_open and _tiles(lessons)] if lessons else None


def _without_a_list(lessons: Sequence[Lesson]) -> Node:
    why = say("See who has not handed in, and how each pupil does over the weeks.")
    add = button(say("Add your class list"), GO(PanelPlace("", "add")), sign="together")
    return [
        h.div(".class-box.class-call")[h.p[why], add],
        _tiles(lessons) if lessons else _how_it_goes(),
    ]


def _tiles(lessons: Sequence[Lesson]) -> Element:
    return h.ul(".class-tasks")[[h.li[_tile(lesson)] for lesson in lessons]]


def _tile(lesson: Lesson) -> Element:
    task, results = lesson.task, len(lesson.taken)
    when = h.small[day(lesson.at), lesson.group and [" · ", theirs(lesson.group)]]
    return h.button(".button", sends(GO(PanelPlace(task.id))))[
        topic_sign(topic_of(task.level)),
        h.span[h.b[theirs(task.name)], h.small[level_title(task.level)], when],
        h.span(".class-count" if results else ".class-count.is-none")[
            say_count("{count} result", "{count} results", results)
        ],
    ]


def _how_it_goes() -> Element:
    scan = say("Scan the code that each ends on, or paste their links.")
    steps = (
        ("new", say("Set a task"), say("Choose a topic and a level. You get a link and a code.")),
        ("person", say("Pupils play"), say("They type a first name, and play for five minutes.")),
        ("scan", say("Take results"), scan),
    )
    return h.ol(".class-steps")[
        [h.li(".class-box")[icon(sign), h.b[step], h.span[how]] for sign, step, how in steps]
    ]


def _overview(school: School, register: Register | None, group: str) -> Node:
    if register is None:
        return _without_a_list(school.loose)
    return [
        h.div("#class-overview")[class_tables(register), teach_next(register, group)],
        bool(school.loose) and box("class-loose", say("Tasks in no class"), _tiles(school.loose)),
    ]


class ClassPage(Panel):
    kind = "home"

    def __init__(self, desk: Desk, place: PanelPlace) -> None:
        super().__init__(desk, place)
        self._group, self._lists_tasks = "", False

    def load(self) -> bool:
        self._school = school = School(self.book)
        self._register = register = school.register(self.place.subject) or school.usual()
        self._missing = self.book.in_files.missing(school.versions)
        self._group = register.list.group_called(self._group) if register else ""
        self._draw()
        self.place = PanelPlace(register.list.id if register else "")
        return True

    def _draw(self) -> None:
        self._overview = str(h.fragment[_overview(self._school, self._register, self._group)])

    def contents(self) -> PanelContents:
        school, register, latest = self._school, self._register, self.desk.class_file
        has_results = bool(school.versions)
        safe = keeping(self._missing, latest) if has_results or register else None
        is_urgent = self._missing > 0 or latest is not None
        sheets = PanelPlace(register.list.id, "sheets") if register else None
        downloads = [
            sheets and button(say("A sheet for each pupil"), GO(sheets), sign="print"),
            button(say("Spreadsheet of all tasks"), _DOWNLOAD("xlsx"), sign="download"),
            button(say("Download CSV"), _DOWNLOAD("csv")),
        ]
        body = [
            _title(school, register),
            h.div("#class-calls")[is_urgent and safe, call_to_answer(register)],
            _actions(register),
            self._overview,
            _every_task(register.lessons, is_open=self._lists_tasks) if register else None,
            not is_urgent and safe,
            foot(
                has_results and downloads, button(say("Export and Import"), EXPORT(), sign="saved")
            ),
            [file_note(ending, self.download) for ending in ("xlsx", "csv")],
        ]
        return PanelContents(body)

    @handles(_LIST_TASKS)
    def _list_tasks(self) -> None:
        self._lists_tasks = not self._lists_tasks

    @handles(SCOPE)
    def _look_at(self, group: str) -> None:
        self._group = group
        self._draw()

    @handles(SET_FACTS)
    def _set_facts(self, level: str) -> None:
        self.set_task(task_of_facts(level), Audience(self.place.subject, self._group))

    @handles(_DOWNLOAD)
    def _download(self, ending: str) -> None:
        school, register = self._school, self._register
        reports = (school.report(filed.task) for filed, _ in reversed(school.folders))
        of_the_class = [spreadsheet.one_class(register)] if register else []
        # Translators: part of a file's name.
        self.save_spreadsheet(
            say("all tasks"), ending, spreadsheet.all_tasks(reports), *of_the_class
        )
