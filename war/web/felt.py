"""The felt: who sits where, and whether a change to it is shown in motion."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from war.table.scene import Laid
from war.table.view import Layout, View
from war.web.dom import find, set_attributes
from war.web.motion import Motion
from war.web.moves import Moves
from war.web.seat_panel import SeatPanel

_WAR_NAMES = {1: "War!", 2: "Double war!", 3: "Triple war!"}
# A device that takes this long to set a big table moving gets simpler motion at that table.
_SLOW_MOVES_SECONDS = 0.025
_BIG_TABLE = 5


def war_name(wars: int) -> str:
    return _WAR_NAMES.get(wars, f"War × {wars}!")


class Felt:
    def __init__(self, motion: Motion) -> None:
        self.motion = motion
        self.element, self._banner = find("#seats"), find("#banner")
        self._blank_seat = find(".seat", self.element).cloneNode(True)
        self._panels: list[SeatPanel] = []
        self._shown: View | None = None
        self._moves: Moves | None = None
        self._is_sparing = False

    def set_off(self, view: View) -> bool:
        """Starts the motion toward `view` without drawing it. True if a card has left its deck."""
        self._moves = self._begin_moves(view) if self._can_move_to(view) else None
        if self._moves is None or not self._moves.has_set_off:
            return False
        self.motion.start_now()
        return True

    @contextmanager
    def changing_to(self, view: View, *, moving: bool) -> Iterator[None]:
        """Draw the rest of the screen inside this, as it decides how much room the felt has."""
        if self._shown is None or self._shown.layout != view.layout:
            self._seat_players(view.layout)
        moving = moving and self._can_move_to(view)
        moves, self._moves = self._moves, None
        if not (moving and moves and moves.view.seats == view.seats):
            if moves or self._is_new_scene(view):
                self.motion.finish()
            moves = self._begin_moves(view) if moving else None
        if moves:
            moves.note_places()
        yield
        self._draw_seats(view)
        if moves:
            began = monotonic()
            moves.play()
            is_slow = monotonic() - began > _SLOW_MOVES_SECONDS
            self._is_sparing |= is_slow and len(self._panels) >= _BIG_TABLE
        if moving:
            self._add_flourishes(view)

    def _can_move_to(self, view: View) -> bool:
        return self._shown is not None and self._is_new_scene(view) and self.motion.is_on

    def _begin_moves(self, view: View) -> Moves | None:
        """Ends any motion that is under way. None if every card stays as it lies."""
        self.motion.finish()
        before = self._shown
        # Measuring forces a layout, which an ordinary round's verdict can do without.
        if before and (view.kind == "war" or _cards_of(before) != _cards_of(view)):
            return Moves(self.motion, self._panels, before, view, sparing=self._is_sparing)
        return None

    def _is_new_scene(self, view: View) -> bool:
        shown = self._shown
        return not shown or [s.place for s in shown.seats] != [s.place for s in view.seats]

    def _seat_players(self, layout: Layout) -> None:
        seats = [self._blank_seat.cloneNode(True) for _ in layout.seats]
        self._panels = [SeatPanel(element, seat, layout) for seat, element in enumerate(seats)]
        self._shown, self._is_sparing = None, False
        self.element.replaceChildren(*seats)
        self.motion.flight.keep_spare_backs(len(seats) * layout.up)
        set_attributes(
            self.element,
            {
                "data-seats": len(seats),
                "data-facing": layout.facing,
                "data-discards": layout.has_discard,
                "data-up": layout.up,
            },
        )

    def _draw_seats(self, view: View) -> None:
        self._shown = view
        # A war's showing is about to join the stake, so its room is made at once.
        room = max(
            len(seat.place.stake)
            + seat.place.lacking
            + len(seat.place.showing) * (view.kind == "war")
            for seat in view.seats
        )
        stakes = None if room == 0 else "small" if room <= 4 * view.layout.up else "large"
        set_attributes(self.element, {"data-stakes": stakes})
        for panel, seat in zip(self._panels, view.seats, strict=True):
            panel.make_room(room)
            panel.draw(seat)

    def _add_flourishes(self, view: View) -> None:
        for panel, seat in zip(self._panels, view.seats, strict=True):
            if seat.place.turned_over:
                self.motion.turn_over(panel.deck)
        if view.kind == "war":
            self._banner.textContent = war_name(view.wars)
            self.motion.announce(self._banner, self.element, view.wars)


def _cards_of(view: View) -> list[tuple[tuple[Laid, ...], tuple[Laid, ...]]]:
    return [(seat.place.showing, seat.place.stake) for seat in view.seats]
