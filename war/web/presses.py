"""Turns clicks, touches and keys into intents."""

from collections.abc import Callable
from typing import Any

import js

from war.table.quiz import WAR
from war.table.view import View
from war.web.dom import Element, document, find, listen

_CONTROLS = "a[href], button, input:not([readonly]), select, textarea, summary, .result"
_LETTERS = {"p": ("prisoner", ""), "h": ("hint", ""), "w": ("pick", str(WAR))}
_FACING_LETTERS = {
    "a": ("flip", "0"),
    "s": ("prisoner", "0"),
    "l": ("flip", "1"),
    "k": ("prisoner", "1"),
}
_REPLAY_KEYS = {"ArrowLeft": "-1", "ArrowRight": "1"}


class Presses:
    def __init__(
        self, act: Callable[[str, str], None], view: Callable[[], View], letters: Callable[[], bool]
    ) -> None:
        self._act, self._view, self._letters_are_on = act, view, letters
        seats = find("#seats")
        listen(document, "click", self._clicked)
        listen(js.window, "keydown", self._key_pressed)
        listen(seats, "pointerup", self._touched)
        listen(find("#app"), "contextmenu", self._long_pressed)
        listen(find("#scrub"), "input", lambda event: act("look-back", event.target.value))
        listen(find("#speed"), "change", lambda event: act("speed", event.target.value))

    def _clicked(self, event: Any) -> None:
        control = event.target.closest("button[data-intent]")
        if not control:
            if not self._view().layout.facing:
                self._seat_pressed(event.target)
        elif control.getAttribute("aria-disabled") != "true":
            self._act(control.dataset.intent, control.getAttribute("data-value") or "")

    def _touched(self, event: Any) -> None:
        # Two fingers that come down together make no click, but each has its own pointer.
        if self._view().layout.facing and event.button == 0 and not event.target.closest("button"):
            self._seat_pressed(event.target)

    def _seat_pressed(self, target: Element) -> None:
        seat = target.closest("[data-seat]")
        if not seat:
            return
        number = seat.getAttribute("data-seat")
        view = self._view().seats[int(number)]
        if view.can_be_picked:
            self._act("pick", number)
        elif view.can_play_prisoner and target.closest(".discard"):
            self._act("prisoner", number)
        elif view.can_flip:
            self._act("flip", number)

    def _long_pressed(self, event: Any) -> None:
        if getattr(event, "pointerType", "") == "touch":
            event.preventDefault()

    def _key_pressed(self, event: Any) -> None:
        if event.ctrlKey or event.metaKey or event.altKey or find("dialog[open]"):
            return
        intent = self._intent_of(event.key, is_on_control=bool(event.target.closest(_CONTROLS)))
        if intent:
            event.preventDefault()
            self._act(*intent)

    def _intent_of(self, key: str, *, is_on_control: bool) -> tuple[str, str] | None:
        view = self._view()
        is_digit = key.isascii() and key.isdigit()
        if view.replay:
            if key == "Escape":
                return "leave-replay", ""
            is_on_slider = document.activeElement.id == "scrub"
            return ("step", _REPLAY_KEYS[key]) if key in _REPLAY_KEYS and not is_on_slider else None
        if view.question and view.question.seat is not None:
            if is_digit or key in ("Backspace", "Delete"):
                # From the answer's box, Enter gives the answer rather than pressing a button.
                find("#total").focus()
                return "key", key if is_digit else "erase"
            return ("key", "enter") if key == "Enter" and not is_on_control else None
        if key in (" ", "Enter"):
            return None if is_on_control else ("flip", "")
        if not self._letters_are_on():
            return None
        if is_digit and view.question and key != "0":
            return "pick", str(int(key) - 1)
        return (_LETTERS | _FACING_LETTERS if view.layout.facing else _LETTERS).get(key.lower())
