"""The teacher's first page."""

from collections import Counter
from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from war.classroom import spreadsheet
from war.classroom.records.report import report
from war.classroom.teacher.blocks import day, file_note, foot, heading, topic_sign
from war.classroom.teacher.panel import EXPORT, GO, Contents, Panel, keeping
from war.classroom.teacher.places import Place
from war.classroom.teacher.taking import ways_in
from war.markup.blocks import theirs
from war.markup.controls import button, icon, sends
from war.maths.topics import level_title, topic_of
from war.saves.classbook import Filed
from war.text import say, say_count
from war.ui.actions import Action, handles

_DOWNLOAD = Action("download", str)


def task_tiles(tasks: Sequence[Filed], counts: Counter[str]) -> Element:
    return h.ul(".class-tasks")[[h.li[_tile(filed, counts[filed.task.id])] for filed in tasks]]


def _tile(filed: Filed, results: int) -> Element:
    task = filed.task
    return h.button(".button", sends(GO(Place(task.id))))[
        topic_sign(topic_of(task.level)),
        h.span[h.b[theirs(task.name)], h.small[level_title(task.level)], h.small[day(filed.at)]],
        h.span(class_=["class-count", {"is-none": not results}])[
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


class ClassPage(Panel):
    kind = "home"

    def reread(self) -> None:
        self._tasks, self._counts = self.book.tasks(), self.book.counts()
        self._missing = self.book.in_files.missing()

    def contents(self) -> Contents:
        tasks, counts = self._tasks, self._counts
        new = button(say("Set a task"), GO(Place("", "new")), sign="new", look="is-main")
        downloads: Node = bool(counts) and [
            button(say("Spreadsheet of all tasks"), _DOWNLOAD("xlsx"), sign="download"),
            button(say("Download CSV"), _DOWNLOAD("csv")),
        ]
        body = [
            heading(say("Your tasks") if tasks else say("Maths for your class, with no accounts")),
            bool(counts) and keeping(self._missing, self.desk.class_file),
            h.div(".class-actions")[new, ways_in("")],
            task_tiles(tasks, counts) if tasks else _how_it_goes(),
            foot(downloads, button(say("Export and Import"), EXPORT(), sign="saved")),
            [file_note(ending, self.download) for ending in ("xlsx", "csv")],
        ]
        return Contents(body)

    @handles(_DOWNLOAD)
    def _download(self, ending: str) -> None:
        reports = (report(filed.task, taken) for filed, taken in self.book.folders()[::-1])
        # Translators: part of a file's name.
        self.save_spreadsheet(say("all tasks"), ending, spreadsheet.all_tasks(reports))
