"""What every panel of the teacher's page has: its frame, its way back and the class's file."""

from abc import abstractmethod
from collections.abc import Callable
from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from war.classroom import spreadsheet
from war.classroom.frame import FULL_WINDOW, STYLES
from war.classroom.records.class_lists import Audience, ClassList
from war.classroom.records.receipts import Receipt
from war.classroom.records.tasks import Task
from war.classroom.register import Register, School
from war.classroom.teacher.blocks import ticks
from war.classroom.teacher.places import PanelPlace, Trail
from war.files import workbook
from war.files.outcomes import FileOutcome
from war.markup.blocks import remark
from war.markup.controls import button
from war.markup.links import LinkDialog
from war.markup.questions import AskToDelete
from war.saves import Store
from war.text import say, say_count
from war.ui import intents
from war.ui.actions import Action, handles, nothing
from war.ui.dialog import Sheet

GO = Action("go", PanelPlace.read)
SWITCH_TO = Action("switch-to", PanelPlace.read)
BACK = Action("back", nothing)
EXPORT = Action("export", nothing)
PRINT = Action("print", nothing)
_UNDO = Action("undo", nothing)
_KEEP = Action("keep", nothing)


class Desk:
    """What lasts from one panel to the next. `news` is for the next panel to show."""

    def __init__(self, store: Store) -> None:
        self.store, self.book, self.trail = store, store.classbook, Trail()
        self.news: list[Receipt] = []
        self.class_file: FileOutcome | None = None


class PanelContents(NamedTuple):
    body: Node
    footer: Node = None
    keeps_awake: bool = False


class Panel(LinkDialog):
    """One panel of the teacher's page.

    `kind` names it for the stylesheet. Back leads to `parent` if the way here is not known.
    """

    id = "class"
    styles = STYLES
    kind: str
    parent: PanelPlace | None = None

    def __init__(self, desk: Desk, place: PanelPlace) -> None:
        self.desk, self.book, self.place = desk, desk.book, place
        self.download: FileOutcome | None = None
        self._news: list[Receipt] = []
        self._is_leaving = False

    @abstractmethod
    def contents(self) -> PanelContents: ...

    def load(self) -> bool:
        """Works out what it shows.

        If that is no longer saved, it changes nothing and returns False.
        """
        return True

    def reread(self) -> None:
        if not (self._is_leaving or self.load()):
            self._is_leaving = True
            self.back()

    def opened(self) -> None:
        self._news, self.desk.news = self.desk.news, []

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
    def go(self, place: PanelPlace) -> None:
        self.desk.class_file = None
        self.desk.trail.go(place)
        self.host.device.address.add_entry()
        self.host.act(intents.CLASS(str(place)))

    @handles(SWITCH_TO)
    def switch_to(self, place: PanelPlace) -> None:
        """Opens another panel, and leaves this one out of the browser's history."""
        if place == self.desk.trail.previous:
            self.host.device.address.go_back()
        else:
            self.desk.trail.here = place
            self.host.act(intents.CLASS(str(place)))

    @handles(BACK)
    def back(self) -> None:
        self.switch_to(self.desk.trail.previous or self.parent or PanelPlace())

    @handles(EXPORT)
    def _export_and_import(self) -> None:
        self.host.act(intents.TRANSFER())

    @handles(PRINT)
    def _print(self) -> None:
        self.host.device.sharing.print()

    def set_task(self, task: Task, audience: Audience) -> None:
        self.book.set_task(task, audience)
        self.go(PanelPlace(task.id))

    def ask_to_delete(self, title: str, warning: str, delete: Callable[[], object]) -> None:
        def agreed() -> None:
            delete()
            self.reread()

        self.host.open(AskToDelete("class-question", title, warning, say("Keep it"), agreed))

    @handles(_KEEP)
    def save_the_class(self) -> None:
        from war.family.screens.transfer import export

        def ended(outcome: FileOutcome) -> None:
            self.desk.class_file = outcome
            self.host.saves_changed()
            self.host.redraw()

        export(self.desk.store, self.host.device.files, "class", ended)

    def save_spreadsheet(self, title: str, ending: str, *sheets: workbook.Worksheet) -> None:
        """Saves sheets as a file. A CSV has only the first of them."""

        def ended(outcome: FileOutcome) -> None:
            self.download, self.reveal = outcome, f"#class-note-{ending}"
            self.host.redraw()

        files, name = self.host.device.files, spreadsheet.file_name(title, ending)
        if ending == "csv":
            files.save(name, spreadsheet.as_csv(sheets[0]), ended)
        else:
            files.save_workbook(name, workbook.write_workbook(sheets), ended)


class ClassPanel(Panel):
    """A panel about one class. The latest change that it has told of can be undone."""

    register: Register

    def __init__(self, desk: Desk, place: PanelPlace) -> None:
        super().__init__(desk, place)
        self.parent = PanelPlace(place.subject)
        self._told = ""
        self._before: ClassList | None = None

    def read(self, _: Register, /) -> bool:
        """Does the work of `load`, once the class has been found."""
        return True

    def load(self) -> bool:
        register = School(self.book).register(self.place.subject)
        if register is None or not self.read(register):
            return False
        self.register = register
        return True

    def change(self, changed: ClassList, words: str = "") -> None:
        self._told, self._before = words, self.register.list if words else None
        self.book.classes.keep(changed)
        self.reread()

    def tell(self, words: str) -> None:
        self._told, self._before = words, None

    def undo_footer(self) -> Node:
        done = button(say("Done"), BACK(), sign="check", look="is-main")
        undo = self._before and button(say("Undo"), _UNDO(), sign="back")
        return [h.p("#class-told", role="status")[self._told], undo, done]

    @handles(_UNDO)
    def _undo(self) -> None:
        if self._before:
            self.change(self._before)


def keeping(missing: int, latest: FileOutcome | None) -> Element:
    """Says how the results are kept. `missing` results, of all tasks, are in no file yet."""
    words = say_count(
        "{count} result is in no file yet.", "{count} results are in no file yet.", missing
    )
    return h.div(id="class-keeping", class_=["class-box class-call", {"is-due": missing > 0}])[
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
