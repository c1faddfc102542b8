"""Presses that take a while: dragging the top card, and holding the adults' button."""

from collections.abc import Callable
from math import hypot
from typing import Any, NamedTuple

from war.web.dom import Element, Timer, document, find, listen

# A finger that wobbles less than this has tapped.
_DRAG_PIXELS = 12
_HOLD_MS = 900
_ADVICE_MS = 2500


class _Grip(NamedTuple):
    seat: int
    card: Element
    x: float
    y: float


class Dragging:
    """Drags a deck's top card.

    Each finger may hold a card. `dropped` is told the seat, and how far its card has come.
    """

    def __init__(self, seats: Element, dropped: Callable[[int, float, float], None]) -> None:
        self._dropped = dropped
        self._grips: dict[int, _Grip] = {}
        # The click that follows a drag is not another press.
        self.has_just_ended = False
        self._forget = Timer(self._forget_the_drag)
        listen(seats, "pointerdown", self._gripped)
        listen(seats, "pointermove", self._moved)
        listen(seats, "pointerup", self._let_go)
        listen(seats, "pointercancel", self._let_go)

    def _gripped(self, event: Any) -> None:
        self.has_just_ended = False
        deck = event.target.closest("[data-can-flip] .deck:not([data-size='0'])")
        if deck and event.button == 0:
            seat = int(deck.closest("[data-seat]").dataset.seat)
            self._grips[event.pointerId] = _Grip(seat, find(".top", deck), event.x, event.y)
            if event.isTrusted:
                deck.setPointerCapture(event.pointerId)

    def _moved(self, event: Any) -> None:
        if self._grips and (grip := self._grips.get(event.pointerId)):
            dx, dy = event.x - grip.x, event.y - grip.y
            grip.card.style.cssText = f"z-index:500;translate:{dx:.0f}px {dy:.0f}px"

    def _let_go(self, event: Any) -> None:
        if grip := self._grips.pop(event.pointerId, None):
            grip.card.removeAttribute("style")
            dx, dy = event.x - grip.x, event.y - grip.y
            if event.type == "pointerup" and hypot(dx, dy) > _DRAG_PIXELS:
                self.has_just_ended = True
                self._forget.set(50)
                self._dropped(grip.seat, dx, dy)

    def _forget_the_drag(self) -> None:
        self.has_just_ended = False


class LongPress:
    """A button that has to be held.

    A key or a screen reader needs no holding. A short tap only says what to do.
    """

    def __init__(self, button: Element, action: Callable[[], None]) -> None:
        self._button, self._action = button, action
        self._has_just_held = False
        self._held, self._advice = Timer(self._done), Timer(lambda: self._show(None))
        listen(button, "pointerdown", self._pressed)
        for ending in ("pointerup", "pointerleave", "pointercancel"):
            listen(button, ending, self._released)
        listen(button, "click", self._clicked)
        listen(document, "pointerdown", self._begin_afresh, capture=True)
        listen(document, "click", self._swallow_the_release, capture=True)

    def _begin_afresh(self, _: Any) -> None:
        self._has_just_held = False

    def _swallow_the_release(self, event: Any) -> None:
        """Ignores the finger's release, which would press whatever has opened under it."""
        if self._has_just_held and event.detail:
            event.stopPropagation()
            event.preventDefault()

    def _clicked(self, event: Any) -> None:
        if not event.detail:
            self._action()

    def _pressed(self, _: Any) -> None:
        self._advice.cancel()
        self._show("held")
        self._held.set(_HOLD_MS)

    def _released(self, _: Any) -> None:
        if self._held.is_set:
            self._held.cancel()
            self._show("tapped")
            self._advice.set(_ADVICE_MS)

    def _done(self) -> None:
        self._has_just_held = True
        self._show(None)
        self._action()

    def _show(self, state: str | None) -> None:
        self._button.dataset.press = state or ""
