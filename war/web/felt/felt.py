"""The felt: who sits where, what lies between them, and whether a change is shown in motion."""

from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

import js
from pyodide.ffi import create_proxy

from war.table.screens.middle import pointer, pot
from war.table.screens.seats import over
from war.table.view.arrangement import Arrangement, arrange
from war.table.view.floor_plan import Plan, floor_plan, mirrored
from war.table.view.view import Layout, View
from war.text.numbers import is_right_to_left
from war.ui.parts import Part
from war.web.dom import guarded, listen, part
from war.web.felt.motion import Motion
from war.web.felt.moves import Moves
from war.web.felt.seat_panel import SeatPanel
from war.web.patching import Painter

if TYPE_CHECKING:
    from war.web.hand import Hands

# Flips that come faster than this have no time to turn, so their cards come face up.
_HASTY_SECONDS = 0.33


class Felt:
    def __init__(self, motion: Motion) -> None:
        self._motion, self._paint = motion, Painter(part).draw
        self._panels: list[SeatPanel] = []
        self._shown: View | None = None
        self._moves: Moves | None = None
        self._let_go: dict[int, tuple[float, float]] = {}
        self._hands: Hands | None = None
        self._flipped_at = 0.0
        self.size = (0.0, 0.0)
        self.plan: Plan
        self._arranged: Arrangement
        listen(js.window, "resize", lambda _: self._refit())
        js.ResizeObserver.new(create_proxy(guarded(lambda *_: self._refit()))).observe(
            part("seats")
        )

    def set_off(self, view: View) -> bool:
        """Starts the motion toward `view` without drawing it. True if a card has left its deck."""
        self._moves = self._begin_moves(view)
        self._let_go.clear()
        if self._moves is None or not self._moves.has_set_off:
            return False
        self._motion.start_now()
        return True

    def draw(self, view: View, *, moving: bool) -> None:
        """Draws the felt. Call it after the rest of the screen, which decides its room."""
        if self._shown is None or self._shown.layout != view.layout:
            self._seat_players(view.layout)
        elif bool(self._shown.replay) != bool(view.replay):
            self._fit(view.layout)
        moves, self._moves = self._moves, None
        if not (moving and moves and moves.view.seats == view.seats):
            if moves or self._is_new_scene(view):
                self._motion.finish()
            moves = self._begin_moves(view) if moving else None
        self._draw_seats(view)
        if moves:
            moves.play()

    def let_go(self, seat: int, dx: float, dy: float) -> None:
        """Notes how far a seat's top card was dragged, so that it sets off from there."""
        self._let_go[seat] = dx, dy

    def greet(self, seat: int) -> None:
        if self._motion.is_on:
            self._motion.hop(self._panels[seat].part("face-now"))

    def _begin_moves(self, view: View) -> Moves | None:
        """Ends any motion that is under way. None if the scene is the same, or is not to move."""
        if self._shown is None or not self._is_new_scene(view) or not self._motion.is_on:
            return None
        self._motion.finish()
        is_hasty = False
        if view.kind == "flip" and view.phase == "playing":
            last, self._flipped_at = self._flipped_at, monotonic()
            is_hasty = self._flipped_at - last < _HASTY_SECONDS
        decks = [home.piles[0] for home in self.plan.homes]
        for seat, (dx, dy) in self._let_go.items():
            decks[seat] = decks[seat]._replace(x=decks[seat].x + dx, y=decks[seat].y + dy)
        held = {}
        if self._hands and view.layout.hand and view.kind in ("flip", "lead"):
            for seat in range(len(decks)):
                decks[seat], held[seat] = self._hands.source(seat, view)
        before = self._arranged
        return Moves(
            self._motion, self._panels, self.plan, before, view, decks, held, is_hasty=is_hasty
        )

    def _is_new_scene(self, view: View) -> bool:
        shown = self._shown
        return not shown or [s.place for s in shown.seats] != [s.place for s in view.seats]

    def _seat_players(self, layout: Layout) -> None:
        self._panels = [SeatPanel(seat, layout) for seat in range(len(layout.seats))]
        self._shown = None
        part("seats").replaceChildren(*(panel.element for panel in self._panels))
        self._motion.flight.keep_spare_backs(len(self._panels) * layout.up)
        seats = Part(
            "seats",
            data_seats=len(self._panels),
            data_facing=layout.facing,
            data_up=layout.up,
            data_fraction=layout.is_fraction,
        )
        self._paint([seats])
        if self._hands:
            self._hands.clear()
        elif layout.hand:
            from war.web.hand import Hands

            self._hands = Hands()
        self._fit(layout)

    def _fit(self, layout: Layout) -> None:
        self._motion.finish()
        self.size = _size_of_the_felt()
        if self._hands and layout.hand:
            self.plan = self._hands.fit(self.size, layout, partial(_plan, layout))
        else:
            self.plan = _plan(layout, *self.size)
        self._paint([Part("mat", style=over(self.plan.middle))])
        for panel, home in zip(self._panels, self.plan.homes, strict=True):
            panel.stand_at(home, self.plan.card)

    def _refit(self) -> None:
        if self._shown and _size_of_the_felt() != self.size:
            self._moves = None
            self._fit(self._shown.layout)
            self._draw_seats(self._shown)

    def _draw_seats(self, view: View) -> None:
        self._shown, self._arranged = view, arrange(view, self.plan)
        winner = next((seat for seat, each in enumerate(view.seats) if each.place.gained), None)
        for panel, seat in zip(self._panels, view.seats, strict=True):
            panel.draw(seat, self._arranged, winner)
        self._paint([*pot(view, self._arranged), pointer(view, self.plan, self._arranged)])
        if self._hands and view.layout.hand:
            self._hands.draw(view)


def _plan(layout: Layout, width: float, height: float) -> Plan:
    seats, piles, stars = len(layout.seats), 1 + layout.has_discard, bool(layout.stars)
    plan = floor_plan(
        width, height, seats, layout.up, piles, layout.facing, layout.is_fraction, stars=stars
    ).seen_from(layout.nearest)
    return mirrored(plan, width) if is_right_to_left() else plan


def _size_of_the_felt() -> tuple[float, float]:
    seats = part("seats")
    return max(seats.clientWidth, 200), max(seats.clientHeight, 200)
