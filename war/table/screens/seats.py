"""One seat on the felt: its character, its piles and its stars. Its parts are named by class."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from war.engine.cards import Card
from war.engine.events import Piles
from war.markup.cards import card_markup
from war.markup.controls import icon, sends
from war.markup.faces import character
from war.table.view.floor_plan import Box, Home, Spot
from war.table.view.stars import Stars
from war.table.view.view import Layout, SeatView
from war.text import say, say_count
from war.text.numbers import digits, maths
from war.ui import intents
from war.ui.parts import Part, drawing

_THICKEST_PILE = 52
_SMALL_CHARACTER = 40


def at(spot: Spot) -> str:
    """The custom properties that put an element at a spot, for seats.css to read."""
    return f"--x:{spot.x:.1f}px;--y:{spot.y:.1f}px;--w:{spot.width:.1f}px;--tilt:{spot.tilt:g}deg"


def over(box: Box) -> str:
    """The custom properties that spread an element over a box."""
    return (
        f"--left:{box.left:.1f}px;--top:{box.top:.1f}px;"
        f"--across:{box.width:.1f}px;--down:{box.height:.1f}px"
    )


def seat_markup(seat: int, layout: Layout) -> h.Element:
    who = layout.seats[seat]
    # Translators: a screen reader’s name for a card to tap, in answer to "Who won?"
    pick = say("You won") if who.is_you else say("{name} won", name=who.name)
    plate = [h.div(".face-now"), h.span(".name")[h.bdi[who.tag]], h.b(".count"), h.span(".note")]
    total = h.b(".total")[h.span(".working"), h.span(".sum")]
    ground = h.div(".ground")[
        h.div(".tray"),
        h.div(".plate")[plate],
        h.div(".pile.deck", role="img")[h.div(".cards.deck-cards")[h.i(".back"), h.i(".back.top")]],
        layout.has_discard
        and h.div(".pile.discard", role="img")[
            h.div(".cards.discard-cards")[h.div(".discard-top")]
        ],
        h.div(".stars"),
        h.div(".stake"),
        h.div(".showing"),
        h.div(".play")[
            h.span(".owner")[character(who.character), total],
            h.span(".crown")[icon("crown"), h.b(".gain")],
            h.span(".stamp"),
            h.button(".pick", sends(intents.PICK(seat)), aria_label=pick),
        ],
    ]
    return h.section(".seat", data_seat=seat, data_kind=who.kind, aria_label=who.name)[ground]


def standing_at(home: Home, card_width: float) -> Iterator[Part]:
    """Where the seat's parts stand, which changes only with the window."""
    style = f"{over(home.box)};--card-width:{card_width:.1f}px"
    yield Part("seat", style=style, data_is_small=home.character.width < _SMALL_CHARACTER)
    yield Part("tray", style=home.tray and over(home.tray), hidden=not home.tray)
    yield Part("plate", style=f"{at(home.character)};--room:{home.name_room:.0f}px")
    for name, spot in zip(("deck", "discard"), home.piles, strict=False):
        yield Part(name, style=at(spot))


def seat_parts(seat: int, view: SeatView, layout: Layout, stars: Stars) -> Iterator[Part]:
    """All that the seat shows, but for the cards that it has laid."""
    place = view.place
    yield Part(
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
    yield Part("face-now", drawing(character, layout.seats[seat].character, view.mood))
    yield Part("count", digits(place.piles.held))
    # Translators: a badge: this player, of any gender, has chosen.
    yield Part("note", say("Ready") if view.is_ready else view.absence)
    longest_word = max(map(len, place.note.split()), default=1)
    yield Part("stamp", place.note, style=f"--letters:{longest_word}")
    yield Part("gain", maths(f"+{place.gained}") if place.gained else "")
    yield Part("working", view.working and f"{view.working} ")
    yield Part("sum", digits(view.total))
    if layout.stars:
        yield Part("stars", drawing(_stars, stars, place.stars, layout.stars))
    yield from _piles(place.unswept or place.piles, layout)


def card_on_table(card: Card, layout: Layout) -> Node:
    counting = card.rank in layout.counted
    value = None if counting else dict(layout.values).get(card.rank)
    return card_markup(
        card,
        on_table=True,
        value=value,
        counting=counting,
        things=layout.things,
        hides_numeral=layout.hides_numerals,
        faces=layout.faces,
    )


def _piles(piles: Piles, layout: Layout) -> Iterator[Part]:
    label = say_count("Deck of {count} card", "Deck of {count} cards", piles.deck)
    yield from _pile("deck", piles.deck, label)
    if not layout.has_discard:
        return
    size = piles.discard
    label = say_count("Discard pile of {count} card", "Discard pile of {count} cards", size)
    if piles.top:
        top = piles.top.name if isinstance(layout.faces, str) else layout.faces.name(piles.top)
        # Translators: {pile} is "Discard pile of {count} cards".
        label = say("{pile}, {card} on top", pile=label, card=top)
    yield from _pile("discard", size, label)
    yield Part("discard-top", drawing(card_on_table, piles.top, layout) if piles.top else "")


def _pile(name: str, size: int, label: str) -> Iterator[Part]:
    yield Part(name, data_size=size, aria_label=label)
    yield Part(f"{name}-cards", style=f"--thickness:{_thickness(size)}")


def _thickness(size: int) -> float:
    """A pile's thickness, from 0 to 1.

    It goes in steps of about a pixel, so that most rounds need not paint the pile again.
    """
    share = min(size, _THICKEST_PILE) / _THICKEST_PILE
    return round(float(share**0.7) * 16) / 16 if size > 1 else 0


def _stars(stars: Stars, won: int, limit: int) -> Node:
    """A seat's stars. Each won star lies on an empty one, which shows while it is in the air."""
    label = say_count("{won} of {count} war won", "{won} of {count} wars won", limit, won=won)
    meter = None
    if stars.meter:
        style = f"{over(stars.meter)};--way:{won / limit:.3f}"
        meter = h.b(".star-meter", style=style)[f"{digits(won)}/{digits(limit)}"]
    return h.div(role="img", aria_label=label)[
        meter,
        [h.i(".star", style=at(spot))[icon("star")] for spot in stars.spots],
        [h.i(".star.is-won", style=at(spot))[icon("star")] for spot in stars.spots[:won]],
    ]
