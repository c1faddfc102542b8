"""Moves things about in a dialog, by finger, mouse or arrow keys.

A thing has `data-dragged`, its key. The ground has `data-drops`, an action, which is sent with
"x y key", in percentages of the ground. A tap on the bare ground sends no key.
"""

from collections.abc import Callable
from typing import Any

import js

from war.web.dom import Element, document, find, listen
from war.web.felt.gestures import Drag, Dragging

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Placing:
    """Drags things to places.

    `send` is given the ground, and the name and the text of an intent.
    """

    def __init__(self, send: Callable[[Element, str, str], None]) -> None:
        self._send = send
        Dragging(document, "[data-dragged]", _lift, _put_back, self._dropped)
        listen(js.window, "click", self._clicked)
        listen(js.window, "keydown", self._key_pressed)

    def _dropped(self, drag: Drag) -> None:
        x, y = _centre(drag.box)
        self._drop(x + drag.dx, y + drag.dy, drag.thing.dataset.dragged)

    def _clicked(self, event: Any) -> None:
        if event.target.hasAttribute("data-drops"):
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


def _lift(drag: Drag) -> None:
    if drag.is_far or drag.thing.hasAttribute("data-lifted"):
        x, y = _centre(drag.box)
        drag.thing.setAttribute("data-lifted", "")
        drag.thing.style.cssText = f"--x:{x + drag.dx:.0f}px;--y:{y + drag.dy:.0f}px"


def _put_back(drag: Drag) -> None:
    drag.thing.removeAttribute("data-lifted")
    drag.thing.style.cssText = drag.style


def _centre(box: Any) -> tuple[float, float]:
    return box.left + box.width / 2, box.top + box.height / 2
