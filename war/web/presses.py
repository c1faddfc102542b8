"""Hears clicks, touches and keys, and passes on the intents that war.table finds in them."""

from collections.abc import Callable
from typing import Any

import js

from war.family.settings import Settings
from war.table.intents import Intent
from war.table.view.keys import REPEATING_KEYS, intent_of_key
from war.table.view.taps import Part, Tap, TapGuard, intent_of_touch
from war.table.view.view import View
from war.web.dom import Element, document, find, listen, part
from war.web.felt import Felt
from war.web.gestures import Dragging, LongPress

_CONTROLS = "a[href], button, input:not([readonly]), select, textarea, summary, .result"
_PARTS: dict[Part, str] = {
    "prisoner": ".discard, [data-next-prisoner]",
    "showing": ".showing, .stake, .play",
}


def _key_of(event: Any) -> str:
    """On a Russian or an Arabic keyboard, a letter stands for the Latin one that shares its key."""
    key = str(event.key)
    is_foreign = key.isalpha() and not key.isascii() and event.code.startswith("Key")
    return str(event.code[-1]) if is_foreign else key


class Presses:
    def __init__(
        self,
        act: Callable[[Intent], None],
        view: Callable[[], View],
        settings: Settings,
        felt: Felt,
    ) -> None:
        self._act, self._view, self._settings, self._felt = act, view, settings, felt
        self._guard = TapGuard()
        # Before iOS 18.4 a click does not truly say what made it, so this is kept from the touch.
        self._is_touch = False
        self._dragging = Dragging(part("seats"), self._dropped)
        LongPress(part("adults"), lambda: act(Intent("menu")))
        listen(document, "pointerdown", self._pointer_down, capture=True)
        listen(document, "click", self._clicked)
        listen(js.window, "keydown", self._key_pressed)
        listen(part("seats"), "pointerup", self._lifted)
        listen(part("app"), "contextmenu", self._long_pressed)
        listen(part("scrub"), "input", lambda event: act(Intent("look-back", event.target.value)))
        listen(part("speed"), "change", lambda e: act(Intent("set", f"speed={e.target.value}")))

    def _pointer_down(self, event: Any) -> None:
        self._is_touch = event.pointerType != "mouse"

    def _clicked(self, event: Any) -> None:
        target = event.target
        control = target.closest("button[data-intent]")
        if control:
            intent = Intent(control.dataset.intent, control.getAttribute("data-value") or "")
            self._tap(event, None if control.getAttribute("aria-disabled") else intent)
        elif target.closest("#app") and not self._dragging.has_just_ended:
            is_facing = self._view().layout.facing
            self._tap(event, None if is_facing else self._intent_on_the_felt(target))

    def _lifted(self, event: Any) -> None:
        # Two fingers that come down together make no click, but each has its own pointer.
        is_tap = event.button == 0 and not self._dragging.has_just_ended
        if is_tap and self._view().layout.facing and not event.target.closest("button"):
            self._tap(event, self._intent_on_the_felt(event.target))

    def _dropped(self, seat: int, dx: float, dy: float) -> None:
        self._view()
        self._felt.let_go(seat, dx, dy)
        self._act(Intent("flip", str(seat)))

    def _tap(self, event: Any, intent: Intent | None) -> None:
        tap = Tap(event.timeStamp, event.clientX, event.clientY, self._is_touch, event.detail)
        # A key, or a program, presses just what it means to.
        is_aimed = event.type == "click" and not event.detail
        if (is_aimed or self._guard.allows(tap, intent, self._view())) and intent:
            self._act(intent)

    def _intent_on_the_felt(self, target: Element) -> Intent | None:
        seat = target.closest("[data-seat]")
        if not seat:
            return intent_of_touch(self._view(), "felt") if target.closest("#felt") else None
        touched: Part = next((p for p, css in _PARTS.items() if target.closest(css)), "home")
        # The next prisoner may lie among the loser's cards, but is the winner's to play.
        marked = target.closest("[data-next-prisoner]")
        number = marked.dataset.nextPrisoner if marked else seat.dataset.seat
        return intent_of_touch(self._view(), touched, int(number))

    def _long_pressed(self, event: Any) -> None:
        if self._is_touch:
            event.preventDefault()

    def _key_pressed(self, event: Any) -> None:
        if event.ctrlKey or event.metaKey or event.altKey or find("dialog[open]"):
            return
        if event.repeat and event.key in (" ", "Enter"):
            event.preventDefault()
            return
        intent = intent_of_key(
            self._view(),
            _key_of(event),
            is_on_control=bool(event.target.closest(_CONTROLS)),
            letters=self._settings.is_on("keys"),
        )
        if intent is None or (intent.name == "step" and event.target.id == "scrub"):
            return
        event.preventDefault()
        if intent.name == "key":
            # From the answer's box, Enter gives the answer rather than pressing a button.
            find("#choices:not([hidden]), #answer:not([hidden]) #total").focus()
        if not event.repeat or event.key in REPEATING_KEYS:
            self._act(intent)
