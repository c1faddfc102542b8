"""What every panel of the teacher's page has: its frame, its way back and the class's file."""

from abc import abstractmethod
from collections.abc import Callable
from time import strftime
from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from war.classroom import spreadsheet
from war.classroom.frame import FULL_WINDOW, STYLES
from war.classroom.records.receipts import Receipt
from war.classroom.teacher.blocks import ticks
from war.classroom.teacher.places import Place, Trail
from war.files import workbook
from war.files.outcomes import Outcome
from war.markup.blocks import remark
from war.markup.controls import button
from war.markup.links import LinkDialog
from war.markup.questions import AskToDelete
from war.saves import Store
from war.text import say, say_count
from war.ui import intents
from war.ui.actions import Action, handles, nothing
from war.ui.dialog import Sheet

GO = Action("go", Place.read)
SWITCH_TO = Action("switch-to", Place.read)
BACK = Action("back", nothing)
EXPORT = Action("export", nothing)
PRINT = Action("print", nothing)
_KEEP = Action("keep", nothing)


class Desk:
    """What lasts from one panel to the next. `news` is for the next panel to show."""

    def __init__(self, store: Store) -> None:
        self.store, self.book, self.trail = store, store.classbook, Trail()
        self.news: list[Receipt] = []
        self.class_file: Outcome | None = None


class Contents(NamedTuple):
    body: Node
    footer: Node = None
    keeps_awake: bool = False


class Panel(LinkDialog):
    """`kind` names it for the stylesheet. Back leads to `parent` if the way here is not known."""

    id = "class"
    styles = STYLES
    kind: str
    parent: Place | None = None

    def __init__(self, desk: Desk, place: Place) -> None:
        self.desk, self.book, self.place = desk, desk.book, place
        self.download: Outcome | None = None
        self._news: list[Receipt] = []

    @abstractmethod
    def contents(self) -> Contents: ...

    def opened(self) -> None:
        self._news, self.desk.news = self.desk.news, []
        self.reread()

    def sheet(self) -> Sheet:
        body, footer, keeps_awake = self.contents()
        news = h.div("#class-news", role="alert")[ticks(self._news)] if self._news else None
        return Sheet(
            say("For teachers"),
            [not self.desk.store.saving and _not_saving(), news, body],
            footer,
            page=self.kind,
            back=None if self.parent is None else BACK(),
            look=FULL_WINDOW,
            address=str(self.place),
            keeps_awake=keeps_awake,
        )

    def close(self) -> None:
        self.desk.trail, self.desk.class_file = Trail(), None
        super().close()

    @handles(GO)
    def go(self, place: Place) -> None:
        self.desk.class_file = None
        self.desk.trail.go(place)
        self.host.device.address.add_entry()
        self.host.act(intents.CLASS(str(place)))

    @handles(SWITCH_TO)
    def switch_to(self, place: Place) -> None:
        """Leaves this panel out of the browser's history."""
        if place == self.desk.trail.previous:
            self.host.device.address.go_back()
        else:
            self.desk.trail.here = place
            self.host.act(intents.CLASS(str(place)))

    @handles(BACK)
    def back(self) -> None:
        self.switch_to(self.desk.trail.previous or self.parent or Place())

    @handles(EXPORT)
    def _export_and_import(self) -> None:
        self.host.act(intents.TRANSFER())

    @handles(PRINT)
    def _print(self) -> None:
        self.host.device.sharing.print()

    def ask_to_delete(self, title: str, warning: str, delete: Callable[[], object]) -> None:
        def agreed() -> None:
            delete()
            self.reread()

        self.host.open(AskToDelete("class-question", title, warning, say("Keep it"), agreed))

    @handles(_KEEP)
    def save_the_class(self) -> None:
        text, versions = self.desk.store.export_file(), self.book.in_files.versions()

        def ended(outcome: Outcome) -> None:
            if outcome.has_left:
                self.book.in_files.add(versions)
            self.desk.class_file = outcome
            self.host.saves_changed()
            self.host.redraw()

        self.host.device.files.save(strftime("war-class-%Y-%m-%d.json"), text, ended)

    def save_spreadsheet(self, title: str, ending: str, *sheets: workbook.Sheet) -> None:
        """A CSV has only the first sheet."""

        def ended(outcome: Outcome) -> None:
            self.download, self.reveal = outcome, f"#class-note-{ending}"
            self.host.redraw()

        files, name = self.host.device.files, spreadsheet.file_name(title, ending)
        if ending == "csv":
            files.save(name, spreadsheet.as_csv(sheets[0]), ended)
        else:
            files.save_workbook(name, workbook.write_workbook(sheets), ended)


def keeping(missing: int, latest: Outcome | None) -> Element:
    """`missing` results, of all tasks, are in no file yet."""
    words = say_count(
        "{count} result is in no file yet.", "{count} results are in no file yet.", missing
    )
    return h.div("#class-keeping", class_=["class-box", {"is-due": missing}])[
        h.p(role="status")[
            h.b[words if missing else say("Every result has been put in a file.")],
            h.small[latest and latest.words],
        ],
        button(say("Save the class’s file"), _KEEP(), sign="download"),
    ]


def _not_saving() -> Element:
    warning = say(
        "This browser’s storage is blocked or full, so results last only until this page is "
        "closed. Save the class’s file now."
    )
    return remark("owl", "sorry", warning)
