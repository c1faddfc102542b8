"""Which card goes where, from one view of the felt to the next.

Measuring after a change costs a layout, so each phase measures all that it needs and then moves.
"""

from time import monotonic
from typing import NamedTuple

from war.table.scene import Laid
from war.table.view import View
from war.web.dom import Element
from war.web.motion import Motion, Spot
from war.web.seat_panel import SeatPanel

_LAYING_GAP_MS = 170
_BANNER_LEAD_MS = 420
_FLIPPING_GAP_MS = 60
_TURNING_GAP_MS = 70
_SWEEP_SPREAD_MS = 120
# Past this many cards, a slow device would drop frames, so only the showings move.
_MOST_MOVING_CARDS = 48


class _Lying(NamedTuple):
    laid: Laid
    element: Element
    spot: Spot


class _Edge(NamedTuple):
    """Where a flip's first half ends, and how long that half waited to begin."""

    spot: Spot
    delay: float


class Moves:
    """Making one sets the flips off. Then `note_places`, draw the seats, and `play`."""

    def __init__(self, motion: Motion, panels: list[SeatPanel], before: View, view: View) -> None:
        self.view = view
        self._motion, self._panels, self._before = motion, panels, before
        self._old_keys = {key for panel in panels for key in panel.cards}
        self._old_cards: dict[str, _Lying] = {}
        self._old_piles: dict[tuple[SeatPanel, int], Spot] = {}
        self._edges = self._set_off() if view.kind == "flip" else {}
        self._set_off_at = monotonic()

    @property
    def has_set_off(self) -> bool:
        return bool(self._edges)

    def note_places(self) -> None:
        crowded = len(self._old_keys) > _MOST_MOVING_CARDS
        self._old_cards = {
            key: _Lying(drawn.laid, drawn.element, panel.spot(drawn.element))
            for panel in self._panels
            for key, drawn in panel.cards.items()
            if drawn.is_showing or not crowded
        }
        # Piles change their places only to make room for a war, or to take it back.
        seats = (*self._before.seats, *self.view.seats)
        if self.view.wars or any(seat.place.stake for seat in seats):
            self._old_piles = self._pile_spots(self._panels)

    def play(self) -> None:
        panels, motion = self._panels, self._motion
        kept = {key for panel in panels for key in panel.cards}
        won_by = [p for p, s in zip(panels, self._before.seats, strict=True) if s.place.gained]
        swept = [
            (motion.flight.carry(old.element, old.spot.width), old.spot)
            for key, old in self._old_cards.items()
            if won_by and key not in kept
        ]
        dealing = (p for p in panels if p.cards.keys() - self._old_keys - self._edges.keys())
        piles = self._pile_spots(panels if self._old_piles else [*won_by, *dealing])
        spots = {
            key: panel.spot(drawn.element)
            for panel in panels
            for key, drawn in panel.cards.items()
            if key in self._old_cards or key not in self._old_keys
        }
        for (panel, index), old in self._old_piles.items():
            motion.slide(panel.piles[index], old, piles[panel, index])
        for panel in panels:
            self._move_cards(panel, spots, piles)
        for order, (card, spot) in enumerate(swept):
            pile = piles[won_by[0], len(won_by[0].piles) - 1]
            motion.sweep(card, spot, pile, order * _SWEEP_SPREAD_MS / len(swept))

    def _set_off(self) -> dict[str, _Edge]:
        leaving = [
            (laid.key, panel.spot(panel.deck), panel.place_in_showing(order), order)
            for panel, seat in zip(self._panels, self.view.seats, strict=True)
            for order, laid in enumerate(seat.place.showing)
            if laid.key not in self._old_keys and laid.mark != "prisoner"
        ]
        return {
            key: self._turn_to_edge(deck, showing, order * _FLIPPING_GAP_MS)
            for key, deck, showing, order in leaving
        }

    def _move_cards(
        self, panel: SeatPanel, spots: dict[str, Spot], piles: dict[tuple[SeatPanel, int], Spot]
    ) -> None:
        motion, is_war = self._motion, self.view.kind == "war"
        gone_by = (monotonic() - self._set_off_at) * 1000 * motion.speed
        dealt = turned = 0
        for key, (laid, element, _) in panel.cards.items():
            if key not in spots:
                continue
            spot, old, edge = spots[key], self._old_cards.get(key), self._edges.get(key)
            if edge:
                motion.turn_from_edge(element, edge.spot, spot, edge.delay - gone_by)
            elif old and old.laid.card == laid.card:
                motion.slide(element, old.spot, spot)
            elif old:
                self._flip(element, old.spot, spot, min(turned, 6) * _TURNING_GAP_MS)
                turned += 1
            elif laid.mark == "prisoner":
                motion.slide(element, piles[panel, 1], spot)
            elif laid.card:
                self._flip(element, piles[panel, 0], spot, dealt * _FLIPPING_GAP_MS)
                dealt += 1
            else:
                delay = _BANNER_LEAD_MS + dealt * _LAYING_GAP_MS if is_war else 0
                motion.slide(element, piles[panel, 0], spot, delay)
                if is_war:
                    # It waits where the deck will be, and the deck is still on its way there.
                    motion.keep_hidden(element, delay)
                dealt += 1

    def _turn_to_edge(self, old: Spot, new: Spot, delay: float) -> _Edge:
        return _Edge(self._motion.turn_to_edge(old, new, delay), delay)

    def _flip(self, card: Element, old: Spot, new: Spot, delay: float) -> None:
        self._motion.turn_from_edge(card, self._motion.turn_to_edge(old, new, delay), new, delay)

    @staticmethod
    def _pile_spots(panels: list[SeatPanel]) -> dict[tuple[SeatPanel, int], Spot]:
        return {(p, index): p.spot(pile) for p in panels for index, pile in enumerate(p.piles)}
