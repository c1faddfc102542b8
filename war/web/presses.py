"""Hears clicks, touches, keys and fields, and passes on the intents that they stand for."""

from collections.abc import Callable
from typing import Any, Protocol

import js

from war.app.app import App
from war.table.view.keys import REPEATING_KEYS, intent_of_key, key_meant
from war.table.view.taps import Tap, TapGuard, Touched, intent_of_touch, target_of
from war.table.view.view import View
from war.ui import intents
from war.ui.actions import Intent
from war.ui.dialog import Dialog
from war.web.dialogs import Dialogs
from war.web.dom import Element, document, find, listen, part
from war.web.felt.felt import Felt
from war.web.felt.gestures import Drag, Dragging, LongPress

_CONTROLS = "a[href], button, input:not([readonly]), select, textarea, summary"
_FLIPPABLE_DECK = "[data-can-flip] .deck:not([data-size='0'])"
_PARTS: dict[Touched, str] = {
    "prisoner": ".discard, [data-next-prisoner]",
    "showing": ".showing, .stake, .play",
}


class Act(Protocol):
    def __call__(
        self, intent: Intent, inside: Dialog | None = None, *, is_button: bool = True
    ) -> None: ...


class Presses:
    def __init__(
        self, app: App, act: Act, view: Callable[[], View], felt: Felt, dialogs: Dialogs
    ) -> None:
        self._app, self._act, self._view, self._felt, self._dialogs = app, act, view, felt, dialogs
        self._guard = TapGuard()
        # Before iOS 18.4 a click does not truly say what made it, so this is kept from the touch.
        self._is_touch = False
        self._dragging = Dragging(
            part("seats"), _FLIPPABLE_DECK, _lift_top_card, _lower_top_card, self._dropped
        )
        LongPress(part("adults"), lambda: act(intents.MENU()))
        listen(document, "pointerdown", self._pointer_down, capture=True)
        listen(document, "click", self._clicked, capture=True)
        listen(js.window, "keydown", self._key_pressed)
        listen(part("seats"), "pointerup", self._lifted)
        listen(part("app"), "contextmenu", self._long_pressed)
        for happening in ("input", "change", "submit"):
            listen(document, happening, self._reported)

    def _pointer_down(self, event: Any) -> None:
        self._is_touch = event.pointerType != "mouse"

    def _clicked(self, event: Any) -> None:
        target = event.target
        if event.defaultPrevented:
            return
        control, intent = target.closest(f"{_CONTROLS}, label"), None
        # A label's click is passed on to its field, and both are one tap.
        control = control and (getattr(control, "control", None) or control)
        dialog = self._dialogs.holding(target)
        if control and (name := control.getAttribute("data-intent")):
            intent = self._app.read(name, control.getAttribute("data-value") or "", dialog)
        elif not control and target.closest("#felt"):
            if self._view().layout.facing:
                return
            intent = self._intent_on_the_felt(target)
        # A key, or a program, presses just what it means to.
        if event.detail and not self._is_meant(event, intent, control):
            event.preventDefault()
            event.stopPropagation()
        elif intent and not (control and control.getAttribute("aria-disabled")):
            self._act(intent, dialog)

    def _lifted(self, event: Any) -> None:
        # Two fingers that come down together make no click, but each has its own pointer.
        is_tap = event.button == 0 and event.pointerId != self._dragging.pointer_that_dropped
        if is_tap and self._view().layout.facing and not event.target.closest("button"):
            intent = self._intent_on_the_felt(event.target)
            if self._is_meant(event, intent, None) and intent:
                self._act(intent)

    def _is_meant(self, event: Any, intent: Intent | None, control: Element) -> bool:
        tap = Tap(event.timeStamp, event.clientX, event.clientY, self._is_touch, event.detail)
        dialog = event.target.closest("dialog")
        screen = f"{dialog.id} {dialog.getAttribute('data-page')}" if dialog else ""
        label = (
            f"{control.id} {control.getAttribute('value')} {control.textContent}" if control else ""
        )
        return self._guard.allows(tap, target_of(intent, label, screen, self._view()))

    def _dropped(self, drag: Drag) -> None:
        seat = int(drag.thing.closest("[data-seat]").dataset.seat)
        self._view()
        self._felt.let_go(seat, drag.dx, drag.dy)
        self._act(intents.FLIP(seat))

    def _intent_on_the_felt(self, target: Element) -> Intent | None:
        seat = target.closest("[data-seat]")
        if not seat:
            return intent_of_touch(self._view(), "felt")
        touched: Touched = next((p for p, css in _PARTS.items() if target.closest(css)), "home")
        # The next prisoner may lie among the loser's cards, but is the winner's to play.
        marked = target.closest("[data-next-prisoner]")
        number = marked.dataset.nextPrisoner if marked else seat.dataset.seat
        return intent_of_touch(self._view(), touched, int(number))

    def _reported(self, event: Any) -> None:
        field, text = event.target, ""
        if not (name := field.getAttribute("data-reports")):
            return
        if event.type == "submit":
            event.preventDefault()
        elif (event.type == "change") != field.hasAttribute("data-when-left"):
            return
        else:
            text = ("on" if field.checked else "off") if field.type == "checkbox" else field.value
        if key := field.getAttribute("data-name"):
            text = f"{key}={text}"
        if dialog := self._dialogs.holding(field):
            self._dialogs.distrust(dialog)
        elif field.closest("dialog") or not field.isConnected:
            return
        self._act(self._app.read(name, text, dialog), dialog, is_button=False)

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
            key_meant(event.key, event.code, is_shifted=event.shiftKey),
            is_on_control=bool(event.target.closest(f"{_CONTROLS}, .result")),
            letters=self._app.session.settings.is_on("keys"),
        )
        if intent is None or (intent.action is intents.STEP and event.target.id == "scrub"):
            return
        event.preventDefault()
        if intent.action is intents.KEY:
            # From the answer's box, Enter gives the answer rather than pressing a button.
            find("#choices:not([hidden]), #answer:not([hidden]) #total").focus()
        if not event.repeat or event.key in REPEATING_KEYS:
            self._act(intent)


def _lift_top_card(drag: Drag) -> None:
    find(
        ".top", drag.thing
    ).style.cssText = f"z-index:500;translate:{drag.dx:.0f}px {drag.dy:.0f}px"


def _lower_top_card(drag: Drag) -> None:
    find(".top", drag.thing).removeAttribute("style")
