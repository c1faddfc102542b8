"""Which panel an address opens."""

from collections.abc import Callable

from war.classroom.records.receipts import Receipt
from war.classroom.records.tasks import Task
from war.classroom.teacher.adding_names import AddingNames
from war.classroom.teacher.class_page import ClassPage
from war.classroom.teacher.codes import BigCode, GroupCodes
from war.classroom.teacher.list_editor import ListEditor
from war.classroom.teacher.panel import Desk, Panel
from war.classroom.teacher.places import Place
from war.classroom.teacher.pupil_page import PupilPage, PupilSheets
from war.classroom.teacher.set_again import SetAgain
from war.classroom.teacher.taking import Pasting, Scanning
from war.classroom.teacher.task_form import TaskForm
from war.classroom.teacher.task_page import TaskPage
from war.classroom.teacher.whose import Correction, Questions
from war.link import class_key
from war.link.errors import cut_short

_OF_A_TASK: dict[str, Callable[[Desk, Place, Task], Panel]] = {"": TaskPage, "code": BigCode}
_OF_ANYTHING: dict[str, Callable[[Desk, Place], Panel]] = {
    "new": TaskForm,
    "scan": Scanning,
    "paste": Pasting,
    "add": AddingNames,
    "list": ListEditor,
    "pupil": PupilPage,
    "sheets": PupilSheets,
    "again": SetAgain,
    "codes": GroupCodes,
    "whose": lambda desk, place: (Correction if place.item else Questions)(desk, place),
}


def panel_at(address: str, desk: Desk) -> Panel:
    """The panel that an address opens.

    A result's link is taken, and opens its task. What is not here opens the first page.
    """
    place = Place.read(address)
    if class_key(address)[0] == "result":
        desk.news = desk.book.take_from(address) or [Receipt("refused", "", str(cut_short()))]
        place = Place(desk.news[-1].task)
    panel = _panel(desk, place)
    if not panel.load():
        panel = ClassPage(desk, Place())
        panel.load()
    desk.trail.arrive(panel.place)
    return panel


def _panel(desk: Desk, place: Place) -> Panel:
    task = desk.book.task(place.subject)
    if task and place.panel in _OF_A_TASK:
        return _OF_A_TASK[place.panel](desk, place, task)
    is_here = task or desk.book.classes.get(place.subject)
    subject = place.subject if is_here else ""
    if place.panel in _OF_ANYTHING:
        return _OF_ANYTHING[place.panel](desk, place._replace(subject=subject))
    return ClassPage(desk, Place("" if task else subject))
