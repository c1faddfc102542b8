"""The layer above the table, for cards that are on their way and belong to no seat."""

from typing import NamedTuple

import htpy as h

from war.web.dom import Element, find, make

_BACK = h.div(".card")[h.i(".back")]


class Flyer(NamedTuple):
    """A card in flight. It waits unseen at the felt's top left corner until a motion moves it."""

    element: Element
    width: float


class Flight:
    def __init__(self) -> None:
        self._spare_layer, self._layer = find("#spare-backs"), find("#flying")
        self._back = make(_BACK)
        self._spares: list[Flyer] = []
        self._spares_in_use = 0

    def keep_spare_backs(self, number: int) -> None:
        """Keeps card backs painted, since new ones could not move in the very next frame."""
        self._spares = [Flyer(self._back.cloneNode(True), 0) for _ in range(number)]
        self._spare_layer.replaceChildren(*(spare.element for spare in self._spares))

    def back(self, width: float) -> Flyer:
        """A card's back, at least `width` wide."""
        index = self._spares_in_use
        if index == len(self._spares):
            return self.carry(self._back.cloneNode(True), width)
        self._spares_in_use += 1
        if self._spares[index].width < width:
            self._spares[index] = _sized(self._spares[index].element, width)
        return self._spares[index]

    def carry(self, card: Element, width: float) -> Flyer:
        card.removeAttribute("data-card")
        self._layer.append(card)
        return _sized(card, width)

    def clear(self) -> None:
        self._spares_in_use = 0
        self._layer.textContent = ""


def _sized(card: Element, width: float) -> Flyer:
    width = max(width, 1)
    card.setAttribute("style", f"--w:{width:.1f}px")
    return Flyer(card, width)
