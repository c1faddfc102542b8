"""The felt: every seat, and the motion from one view to the next."""

from war.table.scene import Laid
from war.table.view import Layout, View
from war.web.dom import Element, find, make, set_attributes
from war.web.motion import Motion, Spot, spot_of
from war.web.seat_panel import Drawn, SeatPanel

_WAR_NAMES = {1: "War!", 2: "Double war!", 3: "Triple war!"}
_LAYING_GAP_MS = 170
_BANNER_LEAD_MS = 420
_SWEEP_SPREAD_MS = 120
# Past this many cards, a slow device would drop frames, so only the showings move.
_MOST_MOVING_CARDS = 48
# At a bigger table the cards are small and many, and plain backs fly in their place.
_MOST_SEATS_SWEPT_FACE_UP = 4


def war_name(wars: int) -> str:
    return _WAR_NAMES.get(wars, f"War × {wars}!")


class Felt:
    def __init__(self, motion: Motion) -> None:
        self.motion = motion
        self.element, self._banner = find("#seats"), find("#banner")
        self._blank_seat = find(".seat", self.element).cloneNode(True)
        self._plain_back = make('<div class="card"></div>')
        self._panels: list[SeatPanel] = []
        self._shown: View | None = None

    def draw(self, view: View, *, moving: bool) -> None:
        before, self._shown = self._shown, view
        if before is None or before.layout != view.layout:
            self._seat_players(view.layout)
            before = None
        is_new_scene = before is None or any(
            old.place != new.place for old, new in zip(before.seats, view.seats, strict=True)
        )
        if is_new_scene:
            self.motion.finish()
        if not (before and is_new_scene and moving and self.motion.is_on):
            self._draw_seats(view)
            return
        # Measuring forces a layout, which an ordinary round's verdict can do without.
        if view.kind == "war" or _cards_of(before) != _cards_of(view):
            self._draw_with_motion(before, view)
        else:
            self._draw_seats(view)
        for panel, seat in zip(self._panels, view.seats, strict=True):
            if seat.place.turned_over:
                self.motion.turn_over(panel.deck)
        if view.kind == "war":
            self._banner.textContent = war_name(view.wars)
            self.motion.announce(self._banner, self.element, view.wars)

    def _seat_players(self, layout: Layout) -> None:
        seats = [self._blank_seat.cloneNode(True) for _ in layout.seats]
        self._panels = [SeatPanel(element, seat, layout) for seat, element in enumerate(seats)]
        self.element.replaceChildren(*seats)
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

    def _draw_with_motion(self, before: View, view: View) -> None:
        crowded = sum(len(panel.cards) for panel in self._panels) > _MOST_MOVING_CARDS
        old_cards = {
            key: (drawn, spot_of(drawn.element))
            for panel in self._panels
            for key, drawn in panel.cards.items()
            if drawn.is_showing or not crowded
        }
        old_keys = {key for panel in self._panels for key in panel.cards}
        # Piles change their places only to make room for a war, or to take it back.
        piles_shift = view.wars or any(seat.place.stake for seat in (*before.seats, *view.seats))
        old_piles = self._pile_spots() if piles_shift else None
        self._draw_seats(view)

        # Everything is measured before anything moves, which costs one layout and not many.
        new_piles = self._pile_spots()
        spots = {
            key: spot_of(drawn.element)
            for panel in self._panels
            for key, drawn in panel.cards.items()
            if key in old_cards or key not in old_keys
        }
        for panel, old, new in zip(self._panels, old_piles or new_piles, new_piles, strict=True):
            for pile, was, now in zip(panel.piles, old, new, strict=True):
                self._move(panel, pile, was, now)
            self._move_cards(panel, old_cards, spots, new, view)
        gone = [old_cards[key] for key in old_cards if key not in spots]
        for seat, piles in zip(before.seats, new_piles, strict=True):
            if seat.place.gained:
                self._sweep(gone, piles[-1])

    def _pile_spots(self) -> list[list[Spot]]:
        return [[spot_of(pile) for pile in panel.piles] for panel in self._panels]

    def _sweep(self, cards: list[tuple[Drawn, Spot]], pile: Spot) -> None:
        for order, (drawn, spot) in enumerate(cards):
            delay = order * _SWEEP_SPREAD_MS / len(cards)
            card = drawn.element
            if len(self._panels) > _MOST_SEATS_SWEPT_FACE_UP:
                card = self._plain_back.cloneNode()
            self.motion.sweep(card, spot, pile, upside_down=drawn.is_upside_down, delay=delay)

    def _move_cards(
        self,
        panel: SeatPanel,
        old_cards: dict[str, tuple[Drawn, Spot]],
        spots: dict[str, Spot],
        piles: list[Spot],
        view: View,
    ) -> None:
        laid = turned = 0
        for key, (card, element, *_) in panel.cards.items():
            if key in old_cards:
                was, spot = old_cards[key]
                turning = was.laid.card != card.card
                self._move(panel, element, spot, spots[key], turning, min(turned, 6) * 70 * turning)
                turned += turning
            elif key in spots:
                is_prisoner = card.mark == "prisoner"
                delay = _BANNER_LEAD_MS + laid * _LAYING_GAP_MS if view.kind == "war" else laid * 60
                turning = card.card is not None and not is_prisoner
                self._move(panel, element, piles[is_prisoner], spots[key], turning, delay)
                if view.kind == "war":
                    # It waits where the deck will be, and the deck is still on its way there.
                    self.motion.keep_hidden(element, delay)
                laid += 1

    def _move(
        self,
        panel: SeatPanel,
        element: Element,
        old: Spot,
        new: Spot,
        turning: bool = False,
        delay: float = 0,
    ) -> None:
        self.motion.move(
            element, old, new, turning=turning, upside_down=panel.is_upside_down, delay=delay
        )


def _cards_of(view: View) -> list[tuple[tuple[Laid, ...], tuple[Laid, ...]]]:
    return [(seat.place.showing, seat.place.stake) for seat in view.seats]
