"""The hands on the felt: drawing them, dragging a card, and where a played card sets off from."""

from collections.abc import Callable

from war.table.hand.fans import Fans, lay_out
from war.table.hand.screen import ADDITIONS, NO_HANDS, card_id, hand_parts
from war.table.view.floor_plan import Plan, Spot
from war.table.view.view import Layout, View
from war.web.dom import Element, find, make, part
from war.web.felt.gestures import Drag, Dragging
from war.web.patching import Painter

# A card is played if it is let go this far toward the middle, in widths of a card.
_PLAYED = 0.45


class Hands:
    def __init__(self) -> None:
        for parent, addition in ADDITIONS:
            part(parent).append(make(addition))
        self._paint = Painter(part).draw
        self._fans: Fans
        self._shown: View | None = None
        self._dragged_by = (0.0, 0.0)
        Dragging(part("hand"), "[data-can-play] .held", _follow, _put_back, self._dropped)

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

    def _dropped(self, drag: Drag) -> None:
        if not (hand := self._shown and self._shown.hand):
            return
        onward = drag.dy if self._fans.is_far(hand.seat) else -drag.dy
        if onward > _PLAYED * self._fans.spots(hand.seat, 1)[0].width:
            self._dragged_by = drag.dx, drag.dy
            drag.thing.click()
            self._dragged_by = 0, 0


def _follow(drag: Drag) -> None:
    drag.thing.style.translate = f"{drag.dx:.0f}px {drag.dy:.0f}px"


def _put_back(drag: Drag) -> None:
    drag.thing.style.removeProperty("translate")
