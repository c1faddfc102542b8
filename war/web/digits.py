"""Dragging a digit's card to its place, from the desk or on the felt."""

from collections.abc import Callable
from math import hypot
from typing import Any, NamedTuple

import js

from war.table.play.question import Question
from war.web.dom import Element, Timer, find_all, listen, part, set_attributes
from war.web.loading import stylesheet

# A finger that wobbles less than this has tapped.
_DRAG_PIXELS = 12


class _Grip(NamedTuple):
    card: Element
    pointer: int
    x: float
    y: float


class Digits:
    """Drags digit cards.

    A card has `data-digit`. It may be dropped on a box, or on a card that has `data-place`.
    """

    def __init__(self, press_key: Callable[[str], None]) -> None:
        self._press_key = press_key
        self._grip: _Grip | None = None
        self._on_the_felt: list[Element] = []
        stylesheet("maths")
        self._just_dropped = Timer(lambda: None)
        app = part("app")
        listen(app, "pointerdown", self._gripped)
        listen(app, "pointermove", self._moved)
        for ending in ("pointerup", "pointercancel"):
            listen(app, ending, self._let_go)
        listen(js.window, "click", self._clicked, capture=True)

    def mark(self, question: Question | None) -> None:
        """Lets the asked seat's cards on the felt be dragged too. Call it once they are drawn."""
        for card in self._on_the_felt:
            set_attributes(card, {"data-digit": None, "data-place": None})
        self._on_the_felt = []
        if question and question.placed:
            self._on_the_felt = find_all(f'[data-seat="{question.seat}"] .showing .card')
            for digit, card in enumerate(self._on_the_felt):
                set_attributes(
                    card, {"data-digit": digit, "data-place": question.order.index(digit)}
                )

    def _gripped(self, event: Any) -> None:
        self._just_dropped.cancel()
        card = event.target.closest("[data-digit]")
        if card and event.button == 0 and not self._grip:
            self._grip = _Grip(card, event.pointerId, event.x, event.y)
            if event.isTrusted:
                card.setPointerCapture(event.pointerId)

    def _moved(self, event: Any) -> None:
        if (grip := self._grip) and grip.pointer == event.pointerId:
            way = -1 if grip.card.closest("[data-turned] #controls") else 1
            dx, dy = way * (event.x - grip.x), way * (event.y - grip.y)
            grip.card.style.translate = f"{dx:.0f}px {dy:.0f}px"
            grip.card.classList.add("is-held")

    def _let_go(self, event: Any) -> None:
        grip = self._grip
        if not grip or grip.pointer != event.pointerId:
            return
        self._grip, digit = None, grip.card.getAttribute("data-digit")
        grip.card.style.translate = ""
        grip.card.classList.remove("is-held")
        if event.type != "pointerup" or not digit:
            return
        if hypot(event.x - grip.x, event.y - grip.y) > _DRAG_PIXELS:
            self._just_dropped.set(50)
            self._drop(digit, event.x, event.y)
        elif grip.card.hasAttribute("data-place"):
            self._press_key(f"card:{digit}")

    def _drop(self, digit: str, x: float, y: float) -> None:
        def distance(target: Element) -> float:
            """The distance to a target, in widths of the target, so that near enough will do."""
            box = target.getBoundingClientRect()
            away = hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y)
            return float(away / max(box.width, 1))

        nearest = min(find_all("[data-box], [data-place]"), key=distance)
        if distance(nearest) > 1.3:
            return
        if nearest.hasAttribute("data-box"):
            self._press_key(f"card:{digit}:{nearest.dataset.box}")
        else:
            self._press_key(f"slide:{digit}:{nearest.dataset.place}")

    def _clicked(self, event: Any) -> None:
        # The click that follows a drag is not another press.
        if self._just_dropped.is_set:
            event.stopPropagation()
