"""Taking results, by camera or from pasted text, with a tick for each."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from war.classroom.records.receipts import Receipt
from war.classroom.register import School
from war.classroom.teacher.blocks import heading, roll, ticks
from war.classroom.teacher.panel import BACK, GO, SWITCH_TO, Desk, Panel, PanelContents
from war.classroom.teacher.places import PanelPlace
from war.classroom.teacher.whose import call_to_answer
from war.markup.controls import button, reports
from war.text import say, say_count
from war.ui.actions import Action, Entry, handles, nothing

# The entry is ("state", a key of _CAMERA_WORDS), or ("code", what has come into view).
CAMERA = Action("camera", Entry.read)
_TURN = Action("turn", nothing)
_TYPE = Action("type", str)
_TAKE = Action("take", nothing)
_FINISH = Action("finish", nothing)
_NO_RESULT = say("There is no result in that text. A pupil gets their link at the end of the task.")
_CAMERA_WORDS = {
    "starting": say("Starting the camera… If the browser asks, allow it."),
    "on": say("Hold each pupil’s code up to the camera, one after another."),
    "refused": say(
        "The camera is not allowed here, or there is none. Pupils can send you their links "
        "instead: open each one, or paste them all at once."
    ),
    "missing": say("The code reader could not be loaded. Reload, or paste pupils’ links instead."),
}


def ways_in(subject: str) -> Node:
    return [
        button(say("Scan codes"), GO(PanelPlace(subject, "scan")), sign="scan"),
        button(say("Paste links"), GO(PanelPlace(subject, "paste")), sign="copy"),
    ]


def _log(receipts: Sequence[Receipt], instead: str = "") -> Node:
    new = sum(each.kind in ("new", "practised") for each in receipts)
    tally = [say_count("{count} new result.", "{count} new results.", new)] if receipts else []
    if refused := sum(each.kind == "refused" for each in receipts):
        tally.append(say_count("{count} was refused.", "{count} were refused.", refused))
    return [
        h.p("#class-tally", role="status")[instead or " ".join(tally)],
        h.div("#class-log")[None if instead else ticks(receipts)],
    ]


def _footer() -> Node:
    return [
        button(say("See the results"), BACK(), sign="chart"),
        # Translators: a button: save the class's file, and stop taking results.
        button(say("Save and finish"), _FINISH(), sign="download", look="is-main"),
    ]


def _lens(facing: str, latest: Receipt | None, codes_seen: int) -> Element:
    """The camera's picture. `war-camera`, of static/patch.js, shows it and reports each code."""
    # A new id has the same words appear, and be spoken, again.
    seen = latest and h.div(id=f"class-seen-{codes_seen}", role="alert")[ticks([latest])]
    return h.div(".class-lens")[
        h.war_camera("#class-camera", reports(CAMERA), data_facing=facing),
        h.div("#class-seen")[seen],
    ]


class _Taking(Panel):
    def __init__(self, desk: Desk, place: PanelPlace) -> None:
        super().__init__(desk, place)
        self.parent = PanelPlace(place.subject)
        self.receipts: list[Receipt] = []

    def load(self) -> bool:
        self.school = School(self.book)
        return True

    @property
    def destination(self) -> str:
        """The id of the class or the task to show afterwards: where the results went."""
        subject, tasks = (
            self.place.subject,
            [each.task for each in self.receipts[::-1] if each.task],
        )
        if not tasks or any(self.shows(subject, task) for task in tasks):
            return subject
        return tasks[0]

    def shows(self, subject: str, task_id: str) -> bool:
        register = self.school.register(task_id)
        return subject in (task_id, register and register.list.id)

    def rolls(self) -> Node:
        """The rolls of the task or the class's latest tasks, and of any other that got a result."""
        register, subject = self.school.register(self.destination), self.destination
        if register is None:
            return None
        current = [] if register.lesson(subject) else [e.task.id for e in register.current()]
        ids = dict.fromkeys([subject, *current, *(each.task for each in self.receipts[::-1])])
        lessons = filter(None, map(register.lesson, ids))
        return [roll(register, lesson, with_ticks=True) for lesson in lessons]

    def take(self, text: str) -> list[Receipt]:
        is_of_a_task = self.book.task(self.destination) is not None
        receipts = self.book.take_from(text, self.destination if is_of_a_task else "")
        self.load()
        return receipts

    def back(self) -> None:
        self.switch_to(PanelPlace(self.destination))

    @handles(_FINISH)
    def _finish(self) -> None:
        self.back()
        if self.book.in_files.missing():
            self.save_the_class()


class Scanning(_Taking):
    kind = "scan"

    def __init__(self, desk: Desk, place: PanelPlace) -> None:
        super().__init__(desk, place)
        self._camera, self._facing, self._codes_seen = "starting", "environment", 0
        self._latest: Receipt | None = None

    def contents(self) -> PanelContents:
        register = self.school.register(self.destination)
        paste = SWITCH_TO(PanelPlace(self.destination, "paste"))
        beside = h.div[
            h.p("#class-camera-words", role="status")[_CAMERA_WORDS[self._camera]],
            h.div(".row")[
                button(say("Paste links"), paste, sign="copy"),
                button(say("Other camera"), _TURN(), sign="again"),
            ],
            call_to_answer(register),
            self.rolls(),
            _log(self.receipts),
        ]
        lens = _lens(self._facing, self._latest, self._codes_seen)
        body = [
            heading(say("Scan codes")),
            h.div("#class-taking.class-taking", data_camera=self._camera)[lens, beside],
        ]
        # WebKit grants the lock only within the press, which is over before the camera is on.
        return PanelContents(body, _footer(), keeps_awake=self._camera in ("starting", "on"))

    @handles(_TURN)
    def _turn(self) -> None:
        self._facing = "user" if self._facing == "environment" else "environment"
        self._camera = "starting"

    @handles(CAMERA)
    def _hear(self, entry: Entry) -> None:
        if entry.name == "state":
            self._camera = entry.value
        else:
            self._read(entry.value)

    def _read(self, code: str) -> None:
        receipts = self.take(code)
        stranger = Receipt("refused", "", say("That code is not a pupil’s result."))
        self._latest = latest = receipts[0] if receipts else stranger
        self._codes_seen += 1
        self.host.device.sound.play("again" if latest.kind == "refused" else "right")
        is_listed = any((r.name, r.task) == (latest.name, latest.task) for r in self.receipts)
        if receipts and not (is_listed and latest.kind in ("known", "refused")):
            self.receipts.insert(0, latest)


class Pasting(_Taking):
    """Takes results from pasted text.

    What is still in the box is taken however the panel is left.
    """

    kind = "paste"

    def __init__(self, desk: Desk, place: PanelPlace) -> None:
        super().__init__(desk, place)
        self._text = self._mistake = ""

    def contents(self) -> PanelContents:
        label = say("Copy the class’s chat, and paste it here. Other words do no harm.")
        field = h.textarea(
            "#class-chat",
            reports(_TYPE),
            rows=5,
            dir="auto",
            spellcheck="false",
            autocomplete="off",
        )
        box = h.div[
            h.label(for_="class-chat")[label],
            field[self._text],
            button(say("Take results"), _TAKE(), sign="check", look="is-main"),
        ]
        doubts = call_to_answer(self.school.register(self.destination))
        log = h.div[doubts, _log(self.receipts, self._mistake), self.rolls()]
        body = [heading(say("Paste links")), h.div("#class-taking.class-taking")[box, log]]
        return PanelContents(body, _footer())

    def back(self) -> None:
        self._take_what_is_left()
        super().back()

    def closed(self) -> None:
        self._take_what_is_left()

    @handles(_TYPE)
    def _type(self, text: str) -> None:
        self._text = text

    @handles(_TAKE)
    def _take_pasted(self) -> None:
        if receipts := self.take(self._text):
            self._text, self._mistake, self.receipts = "", "", receipts
        else:
            self._mistake = _NO_RESULT

    def _take_what_is_left(self) -> None:
        """Takes the text in the box.

        The next panel tells of refusals, and of other tasks' results.
        """
        if not self._text.strip():
            return
        receipts = self.take(self._text) or [Receipt("refused", "", _NO_RESULT)]
        self._text, self.receipts = "", [*receipts, *self.receipts]
        shown = self.destination
        self.desk.news = [
            r for r in receipts if r.kind == "refused" or not self.shows(shown, r.task)
        ]
