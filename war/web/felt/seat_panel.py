"""One seat on the felt: its parts, and an element for each card that it has laid."""

from functools import lru_cache
from typing import NamedTuple

from war.engine.cards import Card
from war.markup.cards import BACK
from war.table.play.scene import CardKey, Laid
from war.table.screens.seats import at, card_on_table, over, seat_markup, seat_parts, standing_at
from war.table.view.arrangement import Arrangement, Lying
from war.table.view.floor_plan import Home
from war.table.view.stars import Stars, lay_out_stars
from war.table.view.view import Layout, SeatView
from war.ui.parts import Part
from war.web.dom import Element, find, make, set_attributes
from war.web.patching import Painter


class Drawn(NamedTuple):
    laid: Laid
    lying: Lying
    element: Element
    is_showing: bool


@lru_cache(maxsize=160)
def _prototype(card: Card | None, layout: Layout) -> Element:
    return make(card_on_table(card, layout) if card else BACK)


class SeatPanel:
    def __init__(self, seat: int, layout: Layout) -> None:
        self.element = make(seat_markup(seat, layout))
        self.cards: dict[CardKey, Drawn] = {}
        self.stars = Stars(())
        self._seat, self._layout = seat, layout
        self._paint = Painter(self._find)
        self._shown: tuple[SeatView, Arrangement] | None = None
        self.part = self._paint.part

    def stand_at(self, home: Home, card: float) -> None:
        self._shown = None
        self._paint.draw(standing_at(home, card))
        if self._layout.stars:
            self.stars = lay_out_stars(self._layout.stars, home.stars)

    def draw(self, view: SeatView, arranged: Arrangement, winner: int | None) -> None:
        if self._shown == (view, arranged):
            return
        self._shown = view, arranged
        self._paint.draw(seat_parts(self._seat, view, self._layout, self.stars))
        self._paint.draw([Part("play", style=over(arranged.showings[self._seat]))])
        self._draw_cards(view, arranged, winner)

    def _find(self, name: str) -> Element:
        return self.element if name == "seat" else find(f".{name}", self.element)

    def _draw_cards(self, view: SeatView, arranged: Arrangement, winner: int | None) -> None:
        old, self.cards = self.cards, {}
        for is_showing, cards in ((True, view.place.showing), (False, view.place.stake)):
            zone = self.part("showing" if is_showing else "stake")
            for laid in cards:
                was, lying = old.pop(laid.key, None), arranged.cards[laid.key]
                is_same_side_up = was is not None and was.laid.card == laid.card
                element = was.element if was and is_same_side_up else self._new_card(laid.card)
                if was and not is_same_side_up:
                    was.element.remove()
                if not (was and is_same_side_up and was.is_showing == is_showing):
                    zone.append(element)
                if not was or (was.laid, was.lying) != (laid, lying):
                    _lay(element, laid, lying, winner)
                self.cards[laid.key] = Drawn(laid, lying, element, is_showing)
        for gone in old.values():
            gone.element.remove()

    def _new_card(self, card: Card | None) -> Element:
        return _prototype(card, self._layout).cloneNode(True)


def _lay(element: Element, laid: Laid, lying: Lying, winner: int | None) -> None:
    element.setAttribute("style", f"{at(lying.spot)};z-index:{lying.height}")
    marks: dict[str, object] = {
        "data-mark": laid.mark or None,
        "data-next-prisoner": winner if laid.is_next_prisoner else None,
        "data-buried": lying.is_buried,
        "data-squeezed": lying.is_squeezed,
    }
    set_attributes(element, marks)
