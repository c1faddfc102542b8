"""Which card goes where, from one view of the felt to the next.

Measuring after a change costs a layout, so each phase measures all that it needs and then moves.
"""

from typing import NamedTuple

from war.engine.cards import Card
from war.table.view import View
from war.web.dom import Element
from war.web.flight import Flyer
from war.web.motion import Motion, Spot, Turn
from war.web.seat_panel import SeatPanel

_LAYING_GAP_MS = 170
_BANNER_LEAD_MS = 420
_FLIPPING_GAP_MS = 60
_TURNING_GAP_MS = 70
_FACES_UP_MS = 280
_SWEEP_SPREAD_MS = 120
# Past this many cards, a slow device would drop frames, so only the showings move.
_MOST_MOVING_CARDS = 48
_DECK, _DISCARD = 0, 1

_PileSpots = dict[tuple[SeatPanel, int], Spot]


class _Lying(NamedTuple):
    card: Card | None
    element: Element
    spot: Spot


class Moves:
    """Making one sets the flips off. Then `note_places`, draw the seats, and `play`.

    If `sparing`, piles jump to their places, and won cards fly as plain backs.
    """

    def __init__(
        self, motion: Motion, panels: list[SeatPanel], before: View, view: View, *, sparing: bool
    ) -> None:
        self.view, self._is_sparing = view, sparing
        self._motion, self._panels, self._before = motion, panels, before
        self._old_keys = {key for panel in panels for key in panel.cards}
        self._old_cards: dict[str, _Lying] = {}
        self._old_piles: _PileSpots = {}
        self._turns = self._set_off() if view.kind == "flip" else {}

    @property
    def has_set_off(self) -> bool:
        return bool(self._turns)

    def note_places(self) -> None:
        crowded = len(self._old_keys) > _MOST_MOVING_CARDS
        self._old_cards = {
            key: _Lying(drawn.laid.card, drawn.element, panel.spot(drawn.element))
            for panel in self._panels
            for key, drawn in panel.cards.items()
            if drawn.is_showing or not crowded
        }
        # Piles change their places only to make room for a war, or to take it back.
        seats = (*self._before.seats, *self.view.seats)
        if not self._is_sparing and (self.view.wars or any(seat.place.stake for seat in seats)):
            self._old_piles = _pile_spots(self._panels)

    def play(self) -> None:
        panels, winner = self._panels, self.view.last_winner
        won_by = [] if winner is None else [panels[winner]]
        winnings = [] if winner is None else self._lift_winnings(winner)
        dealing = (p for p in panels if p.cards.keys() - self._old_keys - self._turns.keys())
        piles = _pile_spots(panels if self._old_piles else [*won_by, *dealing])
        spots = {
            key: panel.spot(drawn.element)
            for panel in panels
            for key, drawn in panel.cards.items()
            if key in self._old_cards or key not in self._old_keys
        }
        for (panel, index), old in self._old_piles.items():
            self._motion.slide(panel.piles[index], old, piles[panel, index])
        for panel in panels:
            self._move_cards(panel, spots, piles)
        if winner is not None:
            # A discard pile that has since been turned over has taken them into the deck.
            pile = _DISCARD if self.view.seats[winner].place.piles.discard else _DECK
            for order, (card, spot) in enumerate(winnings):
                delay = order * _SWEEP_SPREAD_MS / len(winnings)
                self._motion.sweep(card, spot, piles[panels[winner], pile], delay)

    def _set_off(self) -> dict[str, Turn]:
        leaving = [
            (laid.key, panel.spot(panel.deck), panel.place_in_showing(order), order)
            for panel, seat in zip(self._panels, self.view.seats, strict=True)
            for order, laid in enumerate(seat.place.showing)
            if laid.key not in self._old_keys and laid.mark != "prisoner"
        ]
        return {
            key: self._motion.turn_to_edge(deck, showing, order * _FLIPPING_GAP_MS)
            for key, deck, showing, order in leaving
        }

    def _lift_winnings(self, winner: int) -> list[tuple[Flyer, Spot]]:
        """Takes the last round's cards off the felt, with the pile's new top card last."""
        kept = {key for panel in self._panels for key in panel.cards}
        won = [old for key, old in self._old_cards.items() if key not in kept]
        place = self.view.seats[winner].place
        for prisoner in (laid for laid in place.showing if laid.mark == "prisoner"):
            # One that is played as soon as it is won goes straight from where it lies.
            if lying := next((old for old in won if old.card == prisoner.card), None):
                won = [old for old in won if old is not lying]
                self._old_cards[prisoner.key] = lying
        won.sort(key=lambda old: old.card == place.piles.top)
        flight = self._motion.flight
        if self._is_sparing:
            return [(flight.plain_back(old.spot.width), old.spot) for old in won]
        return [(flight.carry(old.element, old.spot.width), old.spot) for old in won]

    def _move_cards(self, panel: SeatPanel, spots: dict[str, Spot], piles: _PileSpots) -> None:
        motion, is_war = self._motion, self.view.kind == "war"
        dealt = turned = 0
        for key, (laid, element, _) in panel.cards.items():
            if key not in spots:
                continue
            spot, old = spots[key], self._old_cards.get(key)
            if key in self._turns:
                motion.turn_from_edge(element, self._turns[key], spot)
            elif old and old.card == laid.card:
                motion.slide(element, old.spot, spot)
            elif old:
                self._flip(element, old.spot, spot, min(turned, 6) * _TURNING_GAP_MS)
                turned += 1
            elif laid.mark == "prisoner":
                motion.slide(element, piles[panel, _DISCARD], spot)
            elif laid.card:
                self._flip(element, piles[panel, _DECK], spot, dealt * _FLIPPING_GAP_MS)
                dealt += 1
            else:
                delay = _BANNER_LEAD_MS + dealt * _LAYING_GAP_MS if is_war else 0
                motion.lay(element, piles[panel, _DECK], spot, delay)
                dealt += 1
        if self.view.layout.up > 1 and panel.cards.keys() & self._turns.keys():
            motion.keep_hidden(panel.total, _FACES_UP_MS)

    def _flip(self, card: Element, old: Spot, new: Spot, delay: float) -> None:
        self._motion.turn_from_edge(card, self._motion.turn_to_edge(old, new, delay), new)


def _pile_spots(panels: list[SeatPanel]) -> _PileSpots:
    return {(p, index): p.spot(pile) for p in panels for index, pile in enumerate(p.piles)}
