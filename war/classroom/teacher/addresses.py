"""Which panel an address opens."""

from collections.abc import Callable

from war.classroom.records.receipts import Receipt
from war.classroom.records.tasks import Task
from war.classroom.teacher.class_page import ClassPage
from war.classroom.teacher.codes import BigCode
from war.classroom.teacher.panel import Desk, Panel
from war.classroom.teacher.places import Place
from war.classroom.teacher.taking import Pasting, Scanning
from war.classroom.teacher.task_form import TaskForm
from war.classroom.teacher.task_page import TaskPage
from war.link import class_key
from war.link.errors import cut_short

_OF_A_TASK: dict[str, Callable[[Desk, Place, Task], Panel]] = {"": TaskPage, "code": BigCode}
_OF_ANYTHING: dict[str, Callable[[Desk, Place], Panel]] = {
    "new": TaskForm,
    "scan": Scanning,
    "paste": Pasting,
}


def panel_at(address: str, desk: Desk) -> Panel:
    """A result's link is taken, and opens its task. What is not here opens the first page."""
    place = Place.read(address)
    if class_key(address)[0] == "result":
        desk.news = desk.book.take_from(address) or [Receipt("refused", "", str(cut_short()))]
        place = Place(desk.news[-1].task)
    panel = _panel(desk, place)
    desk.trail.arrive(panel.place)
    return panel


def _panel(desk: Desk, place: Place) -> Panel:
    task = desk.book.task(place.subject)
    if task and place.panel in _OF_A_TASK:
        return _OF_A_TASK[place.panel](desk, place, task)
    if place.panel in _OF_ANYTHING:
        return _OF_ANYTHING[place.panel](desk, place if task else place._replace(subject=""))
    return ClassPage(desk, Place())
