"""Dragging a digit's card to its place, from the desk or on the felt."""

from collections.abc import Callable
from math import hypot

from war.table.play.question import Question
from war.web.dom import Element, find_all, part, set_attributes
from war.web.felt.gestures import Drag, Dragging
from war.web.loading import stylesheet


class Digits:
    """Drags digit cards.

    A card has `data-digit`. It may be dropped on a box, or on a card that has `data-place`.
    """

    def __init__(self, press_key: Callable[[str], None]) -> None:
        self._press_key = press_key
        self._on_the_felt: list[Element] = []
        stylesheet("maths")
        Dragging(part("app"), "[data-digit]", _follow, self._put_back, self._dropped)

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

    def _put_back(self, drag: Drag) -> None:
        card = drag.thing
        card.style.translate = ""
        card.classList.remove("is-held")
        # A card on the felt is no button, so its tap is heard here.
        if card.hasAttribute("data-place") and not drag.is_far:
            self._press_key(f"card:{card.dataset.digit}")

    def _dropped(self, drag: Drag) -> None:
        x, y = drag.x + drag.dx, drag.y + drag.dy
        if not (digit := drag.thing.getAttribute("data-digit")):
            return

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


def _follow(drag: Drag) -> None:
    way = -1 if drag.thing.closest("[data-turned] #controls") else 1
    drag.thing.style.translate = f"{way * drag.dx:.0f}px {way * drag.dy:.0f}px"
    drag.thing.classList.add("is-held")
