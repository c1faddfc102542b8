"""One seat on the felt: its name, its piles and the cards that it has laid."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from war.engine.cards import Card
from war.engine.events import Piles
from war.table.scene import Laid
from war.table.view import Layout, SeatView
from war.table.words import count
from war.web import cardface
from war.web.dom import Element, find, make, set_attributes
from war.web.motion import Spot, spot_of

# seats.css picks whichever of these numbers of rows makes the stake's cards largest.
_STAKE_ROWS = (1, 2, 3, 4, 6, 9)
_THICKEST_PILE = 52


class Drawn(NamedTuple):
    laid: Laid
    element: Element
    is_showing: bool


@lru_cache(maxsize=160)
def _prototype(markup: str) -> Element:
    return make(markup)


class SeatPanel:
    def __init__(self, element: Element, seat: int, layout: Layout) -> None:
        self.element = element
        self.name, kind = layout.seats[seat]
        self._is_upside_down, self._up = layout.facing and seat == 1, layout.up
        self.deck, self.discard = find(".deck", element), find(".discard", element)
        self.total = find(".total", element)
        self.piles = [self.deck, self.discard] if layout.has_discard else [self.deck]
        self.cards: dict[str, Drawn] = {}
        self._values = dict(layout.values)
        self._parts = {
            part: find(f".{part}", element)
            for part in (
                "count",
                "note",
                "gain",
                "working",
                "sum",
                "pick",
                "showing",
                "stake",
                "top",
            )
        }
        self._missing: list[Element] = []
        self._shown: SeatView | None = None
        self._stake_room = 0
        element.removeAttribute("data-intent")
        set_attributes(element, {"data-seat": seat, "data-kind": kind, "aria-label": self.name})
        set_attributes(self._parts["pick"], {"data-value": seat, "aria-label": f"{self.name} won"})
        find(".name", element).textContent = self.name
        find(".avatar use", element).setAttribute(
            "href", "#i-person" if kind == "person" else "#i-robot"
        )

    def draw(self, view: SeatView) -> None:
        before, self._shown = self._shown, view
        if view == before:
            return
        place = view.place
        set_attributes(self.element, _changes(_attributes, before, view))
        for part, text in _changes(_texts, before, view).items():
            self._parts[part].textContent = text
        if before is None or before.place.piles != place.piles:
            self._draw_piles(place.piles, before.place.piles if before else None)
        self._draw_cards(place.showing, place.stake)
        if place.lacking or self._missing:
            self._draw_missing(place.lacking)

    def spot(self, element: Element) -> Spot:
        return spot_of(element, upside_down=self._is_upside_down)

    def place_in_showing(self, order: int) -> Spot:
        showing = self.spot(self._parts["showing"])
        width = showing.width / self._up
        across = (order - (self._up - 1) / 2) * (-width if self._is_upside_down else width)
        return showing._replace(x=showing.x + across, width=width)

    def make_room(self, cards: int) -> None:
        if cards != self._stake_room:
            self._stake_room = cards
            columns = (f"--in-{rows}:{ceil(cards / rows) or 1}" for rows in _STAKE_ROWS)
            self._parts["stake"].style.cssText = ";".join(columns)

    def _draw_piles(self, piles: Piles, old: Piles | None) -> None:
        if old is None or piles.deck != old.deck:
            label = f"Deck of {count(piles.deck, 'card')}"
            _draw_pile(self.deck, piles.deck, old.deck if old else None, label)
        if old is None or (piles.discard, piles.top) != (old.discard, old.top):
            top = f", {piles.top.name} on top" if piles.top else ""
            label = f"Discard pile of {count(piles.discard, 'card')}{top}"
            _draw_pile(self.discard, piles.discard, old.discard if old else None, label)
        if piles.top != (old.top if old else None):
            self._parts["top"].replaceChildren(*([self._new_card(piles.top)] if piles.top else []))

    def _draw_cards(self, showing: tuple[Laid, ...], stake: tuple[Laid, ...]) -> None:
        old, self.cards = self.cards, {}
        for is_showing, cards in ((True, showing), (False, stake)):
            zone = self._parts["showing" if is_showing else "stake"]
            for laid in cards:
                was = old.pop(laid.key, None)
                is_same_side_up = was is not None and was.laid.card == laid.card
                element = was.element if was and is_same_side_up else self._new_card(laid.card)
                if was is None or was.is_showing != is_showing:
                    zone.append(element)
                elif not is_same_side_up:
                    was.element.replaceWith(element)
                if laid.mark or (was and was.laid.mark):
                    set_attributes(element, {"data-mark": laid.mark or None})
                self.cards[laid.key] = Drawn(laid, element, is_showing)
        for gone in old.values():
            gone.element.remove()

    def _draw_missing(self, lacking: int) -> None:
        for slot in self._missing:
            slot.remove()
        self._missing = [_prototype(cardface.MISSING).cloneNode(True) for _ in range(lacking)]
        self._parts["stake"].append(*self._missing)

    def _new_card(self, card: Card | None) -> Element:
        markup = cardface.BACK
        if card:
            markup = cardface.card_markup(card, on_table=True, value=self._values.get(card.rank))
        return _prototype(markup).cloneNode(True)


def _attributes(view: SeatView) -> dict[str, object]:
    return {
        "data-count": view.place.piles.held,
        "data-standing": view.place.standing or None,
        "data-ready-to-flip": view.is_ready,
        "data-turn": view.has_turn,
        "data-can-flip": view.can_flip,
        "data-can-play-prisoner": view.can_play_prisoner,
        "data-can-be-picked": view.can_be_picked,
    }


def _texts(view: SeatView) -> dict[str, object]:
    place = view.place
    working, space, total = view.total.rpartition(" ")
    return {
        "count": str(place.piles.held),
        "note": "Ready" if view.is_ready else place.note,
        "gain": f"+{place.gained}" if place.gained else "",
        "working": working + space,
        "sum": total,
    }


def _changes(
    describe: Callable[[SeatView], dict[str, object]], before: SeatView | None, view: SeatView
) -> dict[str, object]:
    """Writing even the same text again would have the browser lay the seat out afresh."""
    old = describe(before).items() if before else ()
    return {name: value for name, value in describe(view).items() if (name, value) not in old}


def _draw_pile(pile: Element, size: int, old_size: int | None, label: str) -> None:
    set_attributes(pile, {"data-size": size, "aria-label": label})
    if old_size is None or _thickness(old_size) != _thickness(size):
        pile.setAttribute("style", f"--thickness:{_thickness(size)}")


def _thickness(size: int) -> float:
    """From 0 to 1, in steps of about a pixel, so that most rounds need not paint the pile again."""
    share = min(size, _THICKEST_PILE) / _THICKEST_PILE
    return round(float(share**0.7) * 16) / 16 if size > 1 else 0
