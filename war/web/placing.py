"""Moves things about in a dialog, by finger, mouse or arrow keys.

A thing has `data-dragged`, its key. The ground has `data-drops`, an action, which is sent with
"x y key", in percentages of the ground. A tap on the bare ground sends no key.
"""

from collections.abc import Callable
from math import hypot
from typing import Any, NamedTuple

import js

from war.web.dom import Element, find, listen

_DRAG_PIXELS = 10
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class _Grip(NamedTuple):
    thing: Element
    x: float
    y: float
    box: Any
    style: str


class Placing:
    """Drags things to places.

    `send` is given the ground, and the name and the text of an intent.
    """

    def __init__(self, send: Callable[[Element, str, str], None]) -> None:
        self._send = send
        self._grips: dict[int, _Grip] = {}
        self._has_dragged = False
        listen(js.window, "pointerdown", self._gripped)
        listen(js.window, "pointerup", self._let_go)
        listen(js.window, "pointercancel", self._let_go)
        listen(js.window, "pointermove", self._moved)
        listen(js.window, "click", self._clicked, capture=True)
        listen(js.window, "keydown", self._key_pressed)

    def _gripped(self, event: Any) -> None:
        self._has_dragged = False
        if event.button == 0 and (thing := event.target.closest("[data-dragged]")):
            box, style = thing.getBoundingClientRect(), thing.style.cssText
            self._grips[event.pointerId] = _Grip(thing, event.x, event.y, box, style)

    def _moved(self, event: Any) -> None:
        if not (self._grips and (grip := self._grips.get(event.pointerId))):
            return
        dx, dy = event.x - grip.x, event.y - grip.y
        if grip.thing.hasAttribute("data-lifted") or hypot(dx, dy) > _DRAG_PIXELS:
            x, y = _centre(grip.box)
            grip.thing.setAttribute("data-lifted", "")
            grip.thing.style.cssText = f"--x:{x + dx:.0f}px;--y:{y + dy:.0f}px"

    def _let_go(self, event: Any) -> None:
        grip = self._grips.pop(event.pointerId, None)
        if grip and grip.thing.hasAttribute("data-lifted"):
            x, y = _centre(grip.thing.getBoundingClientRect())
            grip.thing.removeAttribute("data-lifted")
            grip.thing.style.cssText = grip.style
            if event.type == "pointerup":
                self._has_dragged = True
                self._drop(x, y, grip.thing.dataset.dragged)

    def _clicked(self, event: Any) -> None:
        if self._has_dragged and event.detail:
            # The click that ends a drag is not another press.
            event.preventDefault()
        elif event.target.hasAttribute("data-drops"):
            self._drop(event.x, event.y, "")

    def _key_pressed(self, event: Any) -> None:
        if event.key in _ARROWS and event.target.matches("[data-drops] [data-dragged]"):
            event.preventDefault()
            box, (across, down) = event.target.getBoundingClientRect(), _ARROWS[event.key]
            x, y = _centre(box)
            step = box.width / 2
            self._drop(x + across * step, y + down * step, event.target.dataset.dragged)

    def _drop(self, x: float, y: float, key: str) -> None:
        if ground := find("dialog[open] [data-drops]"):
            box = ground.getBoundingClientRect()
            across, down = 100 * (x - box.left) / box.width, 100 * (y - box.top) / box.height
            self._send(ground, ground.dataset.drops, f"{round(across)} {round(down)} {key}")


def _centre(box: Any) -> tuple[float, float]:
    return box.left + box.width / 2, box.top + box.height / 2
