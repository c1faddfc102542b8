"""Taking results: by camera, from a link or from pasted text, with a tick for each."""

from collections.abc import Callable, Sequence
from typing import Any

import js

from war.classroom.records.receipts import Receipt
from war.saves import Store
from war.text import say, say_count
from war.web.devices.awake import keep_awake
from war.web.dom import Element, find, listen
from war.web.markup import button, escape, icon
from war.web.sheets.classroom.frame import theirs
from war.web.sheets.parts import remark

_AWAY_MS = 3000
_LOG = '<p id="class-tally" role="status"></p><div id="class-log"></div>'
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


def ticks(receipts: Sequence[Receipt]) -> str:
    return f'<ul class="class-ticks">{"".join(map(_tick, receipts))}</ul>' * bool(receipts)


def _tick(each: Receipt) -> str:
    is_refused = each.kind == "refused"
    return (
        f'<li class="is-{each.kind}">{icon("close" if is_refused else "check")}'
        f"<span>{f'<b>{theirs(each.name)}</b> ' * (not is_refused)}{escape(each.words)}</span></li>"
    )


class Taking:
    def __init__(self, body: Element, store: Store, cue: Callable[[str], None]) -> None:
        self._body, self._store, self._cue = body, store, cue
        self._receipts: list[Receipt] = []
        self._camera: Element = None
        self._facing, self._last_code, self._seen_at = "environment", "", 0.0
        self._task_on_show = ""
        listen(body, "war-code", self._code_seen, capture=True)
        listen(body, "war-camera", lambda event: self._tell(event.detail), capture=True)

    @property
    def task(self) -> str:
        """The id of the one to show afterwards: where the results went."""
        tasks = [each.task for each in self._receipts if each.task]
        return tasks[0] if tasks and self._task_on_show not in tasks else self._task_on_show

    def scan_markup(self) -> str:
        return (
            f'<h3 tabindex="-1">{escape(say("Scan codes"))}</h3><div class="class-taking">'
            '<div class="class-lens"><div id="class-camera"></div><div id="class-seen"></div></div>'
            '<div><p id="class-camera-words" role="status"></p><div class="row">'
            + button(say("Paste links"), "paste", sign="copy")
            + button(say("Other camera"), "turn", sign="again")
            + f"</div>{_LOG}</div></div>"
        )

    def paste_markup(self) -> str:
        label = say("Copy the class’s chat, and paste it here. Other words do no harm.")
        return (
            f'<h3 tabindex="-1">{escape(say("Paste links"))}</h3><div class="class-taking"><div>'
            f'<label for="class-chat">{escape(label)}</label><textarea id="class-chat" rows="5" '
            'dir="auto" spellcheck="false" autocomplete="off"></textarea>'
            + button(say("Take results"), "take", sign="check", style="is-main")
            + f"</div><div>{_LOG}</div></div>"
        )

    def begin(self, task: str) -> None:
        self._task_on_show, self._receipts, self._last_code = task, [], ""

    def start_camera(self) -> None:
        self._camera = find("#class-camera")
        self._tell("starting")
        js.warShare.scan(self._camera, self._facing)

    def turn_camera(self) -> None:
        self._facing = "user" if self._facing == "environment" else "environment"
        self.start_camera()

    def stop_camera(self) -> None:
        if self._camera:
            js.warShare.scan(self._camera, "")
            keep_awake("camera", False)
        self._camera = None

    def take_pasted(self) -> None:
        field = find("#class-chat")
        if receipts := self._store.classbook.take_from(field.value, self._task_on_show):
            field.value, self._receipts = "", receipts
            self._draw_log()
        else:
            find("#class-log").innerHTML = ""
            find("#class-tally").textContent = _NO_RESULT

    def take_what_is_left(self) -> list[Receipt]:
        """Takes any text that is still in the box. Returns what the teacher must be told of it."""
        field = find("#class-chat", self._body)
        if not (field and field.value.strip()):
            return []
        receipts = self._store.classbook.take_from(field.value, self._task_on_show)
        field.value, self._receipts = "", [*receipts, *self._receipts]
        if not receipts:
            return [Receipt("refused", "", _NO_RESULT)]
        return [each for each in receipts if each.kind == "refused" or each.task != self.task]

    def _tell(self, state: str) -> None:
        find(".class-taking", self._body).dataset.camera = state
        find("#class-camera-words").textContent = _CAMERA_WORDS[state]
        # WebKit grants the lock only within the press, which is over before the camera is on.
        keep_awake("camera", state in ("starting", "on"))

    def _code_seen(self, event: Any) -> None:
        # The camera reads a code several times a second for as long as it is held up.
        is_held = event.detail == self._last_code and event.timeStamp < self._seen_at + _AWAY_MS
        self._last_code, self._seen_at = event.detail, event.timeStamp
        if is_held or not event.detail:
            return
        receipts = self._store.classbook.take_from(event.detail, self._task_on_show)
        stranger = Receipt("refused", "", say("That code is not a pupil’s result."))
        latest = receipts[0] if receipts else stranger
        find("#class-seen").innerHTML = f'<div role="alert">{ticks([latest])}</div>'
        self._cue("again" if latest.kind == "refused" else "right")
        is_listed = any((r.name, r.task) == (latest.name, latest.task) for r in self._receipts)
        if receipts and not (is_listed and latest.kind in ("known", "refused")):
            self._receipts.insert(0, latest)
            self._draw_log()

    def _draw_log(self) -> None:
        receipts = self._receipts
        self._task_on_show = self._task_on_show or self.task
        new = sum(each.kind in ("new", "practised") for each in receipts)
        refused = sum(each.kind == "refused" for each in receipts)
        tally = [say_count("{count} new result.", "{count} new results.", new)]
        tally += [say_count("{count} was refused.", "{count} were refused.", refused)] * bool(
            refused
        )
        find("#class-tally").textContent = " ".join(tally)
        find("#class-log").innerHTML = not_saving(self._store) + ticks(receipts)


def not_saving(store: Store) -> str:
    warning = say(
        "This browser’s storage is blocked or full, so results last only until this page is "
        "closed. Save the class’s file now."
    )
    return "" if store.saving else remark("owl", "sorry", warning)
