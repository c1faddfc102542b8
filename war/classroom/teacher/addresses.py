"""Which panel an address opens. Each is imported on first use, so that the first opens quickly."""

from collections.abc import Callable

from war.classroom.records.receipts import Receipt
from war.classroom.records.tasks import Task
from war.classroom.teacher.class_page import ClassPage
from war.classroom.teacher.panel import Desk, Panel
from war.classroom.teacher.places import PanelPlace
from war.classroom.teacher.taking import Pasting, Scanning
from war.classroom.teacher.whose import Correction, Questions
from war.link import class_key
from war.link.errors import cut_short


def panel_at(address: str, desk: Desk) -> Panel:
    """The panel that an address opens.

    A result's link is taken, and opens its task. What is not here opens the first page.
    """
    place = PanelPlace.read(address)
    if class_key(address)[0] == "result":
        desk.news = desk.book.take_from(address) or [Receipt("refused", "", str(cut_short()))]
        place = PanelPlace(desk.news[-1].task)
    task = desk.book.task(place.subject)
    if not (task or desk.book.classes.get(place.subject)):
        place = place._replace(subject="")
    if task and place.panel in ("", "code"):
        panel = _of_a_task(desk, place, task)
    elif place.panel:
        panel = _other_panel(desk, place)
    else:
        panel = ClassPage(desk, place)
    if not panel.load():
        panel = ClassPage(desk, PanelPlace())
        panel.load()
    desk.trail.arrive(panel.place)
    return panel


def _of_a_task(desk: Desk, place: PanelPlace, task: Task) -> Panel:
    from war.classroom.teacher.codes import BigCode
    from war.classroom.teacher.task_page import TaskPage

    return (BigCode if place.panel else TaskPage)(desk, place, task)


def _other_panel(desk: Desk, place: PanelPlace) -> Panel:
    from war.classroom.teacher import (
        adding_names,
        codes,
        list_editor,
        pupil_page,
        set_again,
        task_form,
    )

    panels: dict[str, Callable[[Desk, PanelPlace], Panel]] = {
        "new": task_form.TaskForm,
        "scan": Scanning,
        "paste": Pasting,
        "add": adding_names.AddingNames,
        "list": list_editor.ListEditor,
        "pupil": pupil_page.PupilPage,
        "sheets": pupil_page.PupilSheets,
        "again": set_again.SetAgain,
        "codes": codes.GroupCodes,
        "whose": Correction if place.item else Questions,
    }
    return panels.get(place.panel, ClassPage)(desk, place)
