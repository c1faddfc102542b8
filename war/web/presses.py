"""Turns clicks, touches and keys into intents."""

from collections.abc import Callable
from typing import Any, NamedTuple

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
# Any other key that is leant on presses once.
_REPEATING_KEYS = ("Backspace", "Delete", *_REPLAY_KEYS)
_DOUBLE_TAP_MS = 350
_DOUBLE_TAP_PIXELS = 30

Intent = tuple[str, str]


class _Tap(NamedTuple):
    at: float
    x: float
    y: float
    meaning: object


class Presses:
    def __init__(
        self, act: Callable[[str, str], None], view: Callable[[], View], letters: Callable[[], bool]
    ) -> None:
        self._act, self._view, self._letters_are_on = act, view, letters
        self._last_tap = _Tap(0, -_DOUBLE_TAP_PIXELS, 0, None)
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
                self._tap(event, self._seat_intent(event.target))
        elif control.getAttribute("aria-disabled") != "true":
            self._tap(event, (control.dataset.intent, control.getAttribute("data-value") or ""))

    def _touched(self, event: Any) -> None:
        # Two fingers that come down together make no click, but each has its own pointer.
        if self._view().layout.facing and event.button == 0 and not event.target.closest("button"):
            self._tap(event, self._seat_intent(event.target))

    def _tap(self, event: Any, intent: Intent | None) -> None:
        """The second half of a double tap may only repeat the first, and for the same player."""
        if intent is None:
            return
        view, last = self._view(), self._last_tap
        is_touch = getattr(event, "pointerType", "") == "touch"
        meaning = (intent, [seat.has_turn for seat in view.seats if not view.question])
        self._last_tap = tap = _Tap(event.timeStamp, event.clientX, event.clientY, meaning)
        is_close = abs(tap.x - last.x) + abs(tap.y - last.y) < _DOUBLE_TAP_PIXELS
        is_double = event.detail > 1 or (is_touch and tap.at - last.at < _DOUBLE_TAP_MS)
        if is_close and is_double and meaning != last.meaning:
            self._last_tap = last
        else:
            self._act(*intent)

    def _seat_intent(self, target: Element) -> Intent | None:
        seat = target.closest("[data-seat]")
        if not seat:
            return None
        number = seat.getAttribute("data-seat")
        table = self._view()
        view = table.seats[int(number)]
        if view.can_be_picked:
            return None if target.closest(".piles") else ("pick", number)
        # A tap on the prisoner that comes a moment early must not flip the deck instead.
        is_early = table.layout.has_choices and table.kind in ("flip", "reveal") and view.can_flip
        if (view.can_play_prisoner or is_early) and target.closest(".discard"):
            return "prisoner", number
        return ("flip", number) if view.can_flip else None

    def _long_pressed(self, event: Any) -> None:
        if getattr(event, "pointerType", "") == "touch":
            event.preventDefault()

    def _key_pressed(self, event: Any) -> None:
        if event.ctrlKey or event.metaKey or event.altKey or find("dialog[open]"):
            return
        if event.repeat and event.key in (" ", "Enter"):
            event.preventDefault()
            return
        intent = self._intent_of(event.key, is_on_control=bool(event.target.closest(_CONTROLS)))
        if intent:
            event.preventDefault()
            if not event.repeat or event.key in _REPEATING_KEYS:
                self._act(*intent)

    def _intent_of(self, key: str, *, is_on_control: bool) -> Intent | None:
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
