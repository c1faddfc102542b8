"""Presses that take a while: dragging, and holding the adults' button."""

from collections.abc import Callable
from math import hypot
from typing import Any, NamedTuple

import js

from war.web.dom import Element, Timer, document, listen

# A finger that wobbles less than this has tapped.
_DRAG_PIXELS = 12
_HOLD_MS = 900
_ADVICE_MS = 2500


class Drag(NamedTuple):
    """A `thing` that was gripped at (x, y), in its `box` and `style`, and has come (dx, dy)."""

    thing: Element
    box: Any
    style: str
    x: float
    y: float
    dx: float = 0
    dy: float = 0

    @property
    def is_far(self) -> bool:
        return hypot(self.dx, self.dy) > _DRAG_PIXELS

    def to(self, event: Any) -> "Drag":
        return self._replace(dx=event.x - self.x, dy=event.y - self.y)


class Dragging:
    """Lets each finger drag a thing in `area` that matches `selector`.

    `follow` shows a drag. At its end, `put_back` undoes that, and then `dropped` is called unless
    it was cancelled or only a tap. The click that follows a drop is swallowed.
    """

    def __init__(
        self,
        area: Element,
        selector: str,
        follow: Callable[[Drag], object],
        put_back: Callable[[Drag], object],
        dropped: Callable[[Drag], object],
    ) -> None:
        self._selector, self._follow = selector, follow
        self._put_back, self._dropped = put_back, dropped
        self._drags: dict[int, Drag] = {}
        self.pointer_that_dropped: int | None = None
        listen(area, "pointerdown", self._gripped)
        listen(area, "pointermove", self._moved)
        listen(area, "pointerup", self._let_go)
        listen(area, "pointercancel", self._let_go)
        listen(js.window, "pointerdown", self._begin_afresh, capture=True)
        listen(js.window, "click", self._clicked, capture=True)

    def _begin_afresh(self, _: Any) -> None:
        self.pointer_that_dropped = None

    def _gripped(self, event: Any) -> None:
        if event.button == 0 and (thing := event.target.closest(self._selector)):
            box, style = thing.getBoundingClientRect(), thing.style.cssText
            self._drags[event.pointerId] = Drag(thing, box, style, event.x, event.y)
            if event.isTrusted:
                thing.setPointerCapture(event.pointerId)

    def _moved(self, event: Any) -> None:
        if self._drags and (drag := self._drags.get(event.pointerId)):
            self._follow(drag.to(event))

    def _let_go(self, event: Any) -> None:
        if drag := self._drags.pop(event.pointerId, None):
            drag = drag.to(event)
            self._put_back(drag)
            if event.type == "pointerup" and drag.is_far:
                self.pointer_that_dropped = event.pointerId
                self._dropped(drag)

    def _clicked(self, event: Any) -> None:
        if self.pointer_that_dropped is not None and event.detail:
            event.preventDefault()
            event.stopPropagation()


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
