"""One seat on the felt: its character, its piles and the cards that it has laid."""

from functools import lru_cache
from typing import NamedTuple

from war.engine.cards import Card
from war.engine.events import Piles
from war.table.play.scene import CardKey, Laid
from war.table.view.arrangement import Arrangement, Lying
from war.table.view.floor_plan import Home
from war.table.view.stars import Stars, lay_out_stars
from war.table.view.view import Layout, SeatView
from war.text import say, say_count
from war.text.numbers import digits, maths
from war.web import cardface
from war.web.dom import Element, Painter, find, make, set_attributes
from war.web.placing import at, over
from war.web.star_markup import stars_markup
from war.web.table_markup import seat_markup

_THICKEST_PILE = 52
_SMALL_CHARACTER = 40


class Drawn(NamedTuple):
    laid: Laid
    lying: Lying
    element: Element
    is_showing: bool


@lru_cache(maxsize=160)
def _prototype(markup: str) -> Element:
    return make(markup)


class SeatPanel:
    def __init__(self, seat: int, layout: Layout) -> None:
        self.element = make(seat_markup(seat, layout))
        self.cards: dict[CardKey, Drawn] = {}
        self.stars = Stars(())
        self._seat, self._layout, self._values = seat, layout, dict(layout.values)
        self._paint = Painter(self._find)
        self._shown: tuple[SeatView, Arrangement] | None = None
        self.part = self._paint.part

    def stand_at(self, home: Home, card: float) -> None:
        paint, self._shown = self._paint, None
        paint.attributes("seat", style=f"{over(home.box)};--card-width:{card:.1f}px")
        paint.attributes("seat", data_is_small=home.character.width < _SMALL_CHARACTER)
        paint.attributes("plate", style=f"{at(home.character)};--room:{home.name_room:.0f}px")
        for name, spot in zip(("deck", "discard"), home.piles, strict=False):
            paint.attributes(name, style=at(spot))
        if self._layout.stars:
            self.stars = lay_out_stars(self._layout.stars, home.stars)

    def draw(self, view: SeatView, arranged: Arrangement, winner: int | None) -> None:
        if self._shown == (view, arranged):
            return
        self._shown, paint, place = (view, arranged), self._paint, view.place
        paint.attributes(
            "seat",
            data_count=place.piles.held,
            data_standing=place.standing or None,
            data_has_stolen=place.has_stolen,
            data_role=place.role or None,
            data_is_showing=bool(place.showing),
            data_total="worked" if view.working else bool(view.total),
            data_ready_to_flip=view.is_ready,
            data_awaited=view.is_awaited,
            data_absent=bool(view.absence),
            data_turn=view.has_turn,
            data_can_flip=view.can_flip,
            data_can_play_prisoner=view.can_play_prisoner,
            data_can_be_picked=view.can_be_picked,
            data_mood=view.mood,
        )
        paint.fill("face-now", view.mood, self._face)
        paint.attributes("play", style=over(arranged.showings[self._seat]))
        paint.text("count", digits(place.piles.held))
        # Translators: a badge: this player, of any gender, has chosen.
        paint.text("note", say("Ready") if view.is_ready else place.note or view.absence)
        paint.text("gain", maths(f"+{place.gained}") if place.gained else "")
        paint.text("working", view.working and f"{view.working} ")
        paint.text("sum", digits(view.total))
        if limit := self._layout.stars:
            paint.fill("stars", (self.stars, place.stars, limit), lambda each: stars_markup(*each))
        self._draw_piles(place.unswept or place.piles)
        self._draw_cards(view, arranged, winner)

    def _find(self, name: str) -> Element:
        return self.element if name == "seat" else find(f".{name}", self.element)

    def _face(self, mood: str) -> str:
        return cardface.character(self._layout.seats[self._seat].character, mood)

    def _draw_piles(self, piles: Piles) -> None:
        label = say_count("Deck of {count} card", "Deck of {count} cards", piles.deck)
        self._draw_pile("deck", piles.deck, label)
        if not self._layout.has_discard:
            return
        size = piles.discard
        label = say_count("Discard pile of {count} card", "Discard pile of {count} cards", size)
        if piles.top:
            # Translators: {pile} is "Discard pile of {count} cards".
            label = say("{pile}, {card} on top", pile=label, card=piles.top.name)
        self._draw_pile("discard", size, label)
        self._paint.fill("discard-top", piles.top, self._card_markup)

    def _draw_pile(self, name: str, size: int, label: str) -> None:
        self._paint.attributes(name, data_size=size, aria_label=label)
        self._paint.attributes(f"{name}-cards", style=f"--thickness:{_thickness(size)}")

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
        return _prototype(self._card_markup(card) if card else cardface.BACK).cloneNode(True)

    def _card_markup(self, card: Card) -> str:
        counting = card.rank in self._layout.counted
        value = None if counting else self._values.get(card.rank)
        return cardface.card_markup(
            card, on_table=True, value=value, counting=counting, faces=self._layout.faces
        )


def _lay(element: Element, laid: Laid, lying: Lying, winner: int | None) -> None:
    element.setAttribute("style", f"{at(lying.spot)};z-index:{lying.height}")
    marks: dict[str, object] = {
        "data-mark": laid.mark or None,
        "data-next-prisoner": winner if laid.is_next_prisoner else None,
        "data-buried": lying.is_buried,
    }
    set_attributes(element, marks)


def _thickness(size: int) -> float:
    """From 0 to 1, in steps of about a pixel, so that most rounds need not paint the pile again."""
    share = min(size, _THICKEST_PILE) / _THICKEST_PILE
    return round(float(share**0.7) * 16) / 16 if size > 1 else 0
