"""The hands on the felt: drawing them, dragging a card, and where a played card sets off from."""

from collections.abc import Callable
from math import hypot, inf
from typing import Any, NamedTuple

from war.table.hand.fans import Fans, lay_out
from war.table.hand.screen import ADDITIONS, NO_HANDS, card_id, hand_parts
from war.table.view.floor_plan import Plan, Spot
from war.table.view.view import Layout, View
from war.web.dom import Element, document, find, listen, make, part
from war.web.patching import Painter

# A finger that wobbles less than this has tapped.
_DRAG_PIXELS = 12
# A card is played if it is let go this far toward the middle, in widths of a card.
_PLAYED = 0.45
_CLICK_AFTER_A_DRAG_MS = 50


class _Grip(NamedTuple):
    card: Element
    pointer: int
    x: float
    y: float


class Hands:
    def __init__(self) -> None:
        for parent, addition in ADDITIONS:
            part(parent).append(make(addition))
        self._paint = Painter(part).draw
        self._fans: Fans
        self._shown: View | None = None
        self._grip: _Grip | None = None
        self._dragged_by, self._dropped_at = (0.0, 0.0), -inf
        listen(part("hand"), "pointerdown", self._gripped)
        listen(part("hand"), "pointermove", self._moved)
        listen(part("hand"), "pointerup", self._let_go)
        listen(part("hand"), "pointercancel", self._let_go)
        listen(document.defaultView, "click", self._swallow_after_a_drag, capture=True)

    def fit(
        self, size: tuple[float, float], layout: Layout, plan_for: Callable[[float, float], Plan]
    ) -> Plan:
        self._fans = lay_out(*size, layout, plan_for)
        return self._fans.plan

    def draw(self, view: View) -> None:
        before, self._shown = self._shown and self._shown.hand, view
        self._paint(hand_parts(view, self._fans))
        hand = view.hand
        if hand and hand.can_play and hand.raised is not None and hand != before:
            # Enter presses the card with the focus, so that must be the selected one.
            find(f"#{card_id(hand.cards, hand.raised)}").focus()

    def clear(self) -> None:
        self._shown = None
        self._paint(NO_HANDS)

    def source(self, seat: int, view: View) -> tuple[Spot, Element]:
        """Where the card that the seat shows in `view` was, and its element if it was face up."""
        hand, cards = self._shown and self._shown.hand, view.seats[seat].place.cards
        if not (hand and hand.seat == seat and cards and cards[0] in hand.cards):
            return self._fans.backs[seat], None
        place, (dx, dy) = hand.cards.index(cards[0]), self._dragged_by
        spot = self._fans.spots(seat, len(hand.cards))[place]
        card = find(f"#{card_id(hand.cards, place)}")
        return spot._replace(x=spot.x + dx, y=spot.y + dy), card

    def _gripped(self, event: Any) -> None:
        card = event.target.closest("[data-can-play] .held")
        if card and event.button == 0 and not self._grip:
            self._grip = _Grip(card, event.pointerId, event.x, event.y)
            if event.isTrusted:
                card.setPointerCapture(event.pointerId)

    def _moved(self, event: Any) -> None:
        if (grip := self._grip) and grip.pointer == event.pointerId:
            grip.card.style.translate = f"{event.x - grip.x:.0f}px {event.y - grip.y:.0f}px"

    def _let_go(self, event: Any) -> None:
        grip, hand = self._grip, self._shown and self._shown.hand
        if not grip or grip.pointer != event.pointerId:
            return
        self._grip = None
        grip.card.style.removeProperty("translate")
        dx, dy = event.x - grip.x, event.y - grip.y
        if not hand or event.type != "pointerup" or hypot(dx, dy) <= _DRAG_PIXELS:
            return
        self._dropped_at = event.timeStamp
        onward = dy if self._fans.is_far(hand.seat) else -dy
        if onward > _PLAYED * self._fans.spots(hand.seat, 1)[0].width:
            self._dragged_by = dx, dy
            grip.card.click()
            self._dragged_by = 0, 0

    def _swallow_after_a_drag(self, event: Any) -> None:
        if event.detail and 0 <= event.timeStamp - self._dropped_at < _CLICK_AFTER_A_DRAG_MS:
            event.stopPropagation()
