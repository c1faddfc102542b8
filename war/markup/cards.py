"""Playing cards. Pips are drawn here, and the court figures in static/art."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal, Protocol

import htpy as h
from htpy import Element, Node

from war.engine.cards import JOKER, RED_SUITS, Card, rank_index
from war.markup.faces import FIGURES, STICKERS
from war.maths.facts import signed
from war.text import say
from war.text.numbers import digits


class Lettering(Protocol):
    """What is printed on each card in place of its rank."""

    def name(self, card: Card) -> str: ...
    def lines(self, card: Card) -> list[str]: ...
    def __hash__(self) -> int: ...


# Real cards, plain numerals, numerals of which the red are below zero, or something printed.
Faces = Literal["playing", "numeral", "signed"] | Lettering

# Each outline starts from its centre and is all relative, so scaling is one multiplication.
_SUIT_SIZE = 24
_SUITS = {
    "S": "m-1.3 -10.9q1.3 -1.2 2.6 0c3.7 3.6 9.5 6.9 9.5 12.4c0 5.2 -6 7 -9 3.8q.3 2.7 2 4.3"
    "q1 1.9 -1 1.9l-5.6 0q-2 0 -1 -1.9q1.7 -1.6 2 -4.3c-3 3.2 -9 1.4 -9 -3.8"
    "c0 -5.5 5.8 -8.8 9.5 -12.4z",
    "H": "m-1.4 10.2c-4.1 -3.4 -9.9 -7.7 -9.9 -13.9c0 -7 8.3 -8.7 11.3 -3.3"
    "c3 -5.4 11.3 -3.7 11.3 3.3c0 6.2 -5.8 10.5 -9.9 13.9q-1.4 1.1 -2.8 0z",
    "D": "m-1.9 -10.9q1.9 -2.2 3.8 0l7.4 9.1q1.4 1.8 0 3.6l-7.4 9.1q-1.9 2.2 -3.8 0l-7.4 -9.1"
    "q-1.4 -1.8 0 -3.6z",
    "C": "m-1.7 5.5c-3.3 4 -9.8 1.9 -9.8 -3.2c0 -3.6 3.2 -5.9 6.5 -5.2c-2.2 -4 .5 -8.5 5 -8.5"
    "c4.5 0 7.2 4.5 5 8.5c3.3 -.7 6.5 1.6 6.5 5.2c0 5.1 -6.5 7.2 -9.8 3.2q.3 2.5 2.1 4.1"
    "q1 1.9 -1 1.9l-5.6 0q-2 0 -1 -1.9q1.8 -1.6 2.1 -4.1z",
    "X": "m-1.3 -10q1.3 -2 2.6 0l2.6 5 5.6 1q2.3 .6 .8 2.5l-4 4.1 .8 5.6q.1 2.4 -2.1 1.5"
    "l-5 -2.5 -5 2.5q-2.2 .9 -2.1 -1.5l.8 -5.6 -4 -4.1q-1.5 -1.9 .8 -2.5l5.6 -1z",
}
_BY_VALUE = "A23456789TJQK"
_NUMBER = r"-?[\d.]+"

# For each rank, the size of its pips, and their columns. They keep clear of the indices.
_SIDE = (46, 70, 94)
_PIPS: dict[str, tuple[int, dict[int, tuple[int, ...]]]] = {
    "A": (46, {50: (70,)}),
    "2": (38, {50: (46, 94)}),
    "3": (32, {50: (33, 70, 107)}),
    "4": (31, {31: (51, 89), 69: (51, 89)}),
    "5": (26, {27: (48, 92), 50: (70,), 73: (48, 92)}),
    "6": (24, {33: (44, 70, 96), 67: (44, 70, 96)}),
    "7": (23, {24: (55, 85), 50: (40, 70, 100), 76: (55, 85)}),
    "8": (22, {25: _SIDE, 50: (34, 106), 75: _SIDE}),
    "9": (22, {25: _SIDE, 50: (36, 70, 104), 75: _SIDE}),
    "T": (22, {25: _SIDE, 50: (31, 57, 83, 109), 75: _SIDE}),
}
# Where each figure wears its suit.
_EMBLEMS = {"K": (49, 103), "Q": (47, 105), "J": (50, 90)}

# For each rank, the size of its things to count, and their rows. Up to six they lie as on a die.
_ONE, _PAIR, _THREE, _TWO_PAIRS = (50,), (30, 70), (21, 50, 79), (15, 37, 63, 85)
# Together, more things always cover more of the card, so that 9 never looks more than 10.
_THINGS: dict[str, tuple[int, dict[int, tuple[int, ...]]]] = {
    "A": (42, {92: _ONE}),
    "2": (35, {92: (27, 73)}),
    "3": (30, {72: _ONE, 111: (28, 72)}),
    "4": (27, {72: _PAIR, 112: _PAIR}),
    "5": (25, {67: (24, 76), 92: _ONE, 117: (24, 76)}),
    "6": (24, {75: _THREE, 109: _THREE}),
    "7": (23, {64: _THREE, 92: _ONE, 120: _THREE}),
    "8": (22, {64: _THREE, 92: (35, 65), 120: _THREE}),
    "9": (21, {64: _THREE, 92: _THREE, 120: _THREE}),
    "T": (20, {68: _TWO_PAIRS, 92: (26, 74), 116: _TWO_PAIRS}),
}

# What each suit counts. The first set is drawn with the cards, and the rest are stickers.
THING_SETS: tuple[dict[str, str], ...] = (
    {},
    {"S": "lady-beetle", "H": "butterfly", "D": "honeybee", "C": "snail"},
    {"S": "spouting-whale", "H": "crab", "D": "tropical-fish", "C": "octopus"},
    {"S": "cupcake", "H": "strawberry", "D": "doughnut", "C": "watermelon"},
    {"S": "automobile", "H": "fire-engine", "D": "flying-saucer", "C": "tractor"},
)
# With no numeral above them, the things spread from their own middle over the whole card.
_MIDDLE, _SPREAD = 92, 1.35


def _card(label: str, *inside: Node, look: str = "", card: Card | None = None) -> Element:
    return h.div(class_=["card", look], role="img", aria_label=label, data_card=card)[inside]


def _face(card: Card, *drawing: Node) -> Element:
    return h.svg(f".face.suit-{card.suit}", viewBox="0 0 100 140", aria_hidden="true")[drawing]


BACK = _card(say("Face-down card"), h.i(".back"))
MISSING = _card(say("Missing card"), look="missing")
_POINTS = "M-11 5-14-9-6-4 0-12 6-4 14-9 11 5z"
# It marks the cards that win, in pictures of the rules.
CROWN_SHAPES = (
    h.path(d=_POINTS, fill="#c9820c", stroke="#c9820c", stroke_width=6),
    h.path(d=_POINTS, fill="#ffc53d", stroke="#ffc53d", stroke_width=2),
    h.circle(r="2.5", fill="#d42a3c"),
)
CROWN = h.svg(".winner-crown", viewBox="-18 -16 36 26", aria_hidden="true")[CROWN_SHAPES]


@cache
def _outline(suit: str, size: float) -> str:
    scale = size / _SUIT_SIZE
    return re.sub(_NUMBER, lambda number: f"{float(number[0]) * scale:.2f}", _SUITS[suit])


def _pips(suit: str, places: Iterable[tuple[float, float, float]], look: str = "pips") -> Element:
    """Draws the pips as one path, which a browser lays out far faster than an element for each."""
    return h.path(
        class_=look, d="".join(f"M{x} {y}{_outline(suit, size)}" for x, y, size in places)
    )


def _art(name: str, transform: str | None = None) -> Element:
    return h.use(href=f"{FIGURES}#{name}", transform=transform)


def _figure(card: Card) -> Node:
    if card.rank in _EMBLEMS:
        return [_art(card), _pips(card.suit, [(*_EMBLEMS[card.rank], 16)], "emblem")]
    return card.rank == "A" and _art("rosette")


def _playing_face(card: Card) -> Node:
    """The full face, and a plain one that CSS swaps in when the card is tiny."""
    full: Node
    if card == JOKER:
        full = [_art(card), _pips("X", [(16, 17, 20), (84, 123, -20)])]
        plain = [_pips("X", [(50, 70, 84)])]
    else:
        index = rank_index(card.rank)
        inset = 21 if card.rank == "T" else 17
        size, columns = _PIPS.get(card.rank, (0, {}))
        # A negative size turns a pip upside down, as in the lower half of a real card.
        middle = [(x, y, -size if y > 70 else size) for x, ys in columns.items() for y in ys]
        turns = (None, "rotate(180 50 70)")
        corners = [h.text(x=inset, y=29, transform=turn)[index] for turn in turns]
        full = [_figure(card), _pips(card.suit, middle or [(16, 42, 14), (84, 98, -14)]), corners]
        plain = [h.text(x=50, y=68)[index], _pips(card.suit, [(50, 104, 52)])]
    return [h.g(".full")[full], h.g(".plain")[plain]]


def _counting_face(card: Card, numeral: str, things: int) -> Node:
    size, rows = _THINGS[card.rank]
    if sticker := THING_SETS[things].get(card.suit):
        href, fitted = f"{STICKERS}#{sticker}-ink", f"scale({size / 94:.3f}) translate(-50 -50)"
    else:
        href, fitted = f"{FIGURES}#count-{card.suit}", f"scale({size / _SUIT_SIZE:.2f})"
    middle, spread = (_MIDDLE, 1.0) if numeral else (70, _SPREAD)
    fives = f"translate(0 {middle}) scale(1 {spread}) translate(0 -{_MIDDLE})"
    return [
        numeral and h.text(".numeral", x=50, y=44)[numeral],
        card.rank == "T" and _art("two-fives", fives),
        [
            h.use(
                href=href, transform=f"translate({x} {middle + (y - _MIDDLE) * spread:g}) {fitted}"
            )
            for y, row in rows.items()
            for x in row
        ],
    ]


def _numeral_card(card: Card, *, on_table: bool, is_negative: bool) -> Element:
    value = _BY_VALUE.index(card.rank) + 1
    number = signed(-value if is_negative else value)
    size = (92, 70, 54)[is_negative + (value >= 10)]
    face = _face(
        card,
        _pips(card.suit, [(15, 16, 17), (85, 124, -17)]),
        # A Jack must still be known for one, as it may steal a war.
        card.rank == "J" and h.text(".pips", x=86, y=28)[rank_index("J")],
        h.g(".number")[
            h.text(x=50, y=70 + size // 3, style=f"font-size:{size}px")[number],
            # From across the table a 6 is a 9, and a 12 a 21, so a line says which way is up.
            h.rect(x=26, y=110, width=48, height=6, rx=3),
        ],
    )
    look = "is-negative" if is_negative else ""
    return _card(number, face, look=look, card=card if on_table else None)


def _printed_card(card: Card, lettering: Lettering, *, on_table: bool) -> Element:
    lines = lettering.lines(card)
    size, baselines = (40, (58, 104)) if lines[1:] else (46, (86,))
    words = [
        h.text(x=50, y=y, style=f"font-size:{size}px")[line]
        for line, y in zip(lines, baselines, strict=True)
    ]
    face = _face(card, h.g(".number")[words, h.rect(x=26, y=118, width=48, height=6, rx=3)])
    return _card(lettering.name(card), face, card=card if on_table else None)


@lru_cache(maxsize=512)
def card_markup(
    card: Card,
    *,
    on_table: bool = False,
    value: int | None = None,
    counting: bool = False,
    things: int = 0,
    hides_numeral: bool = False,
    faces: Faces = "playing",
) -> Node:
    """A card's face. Only one that is face up on the table carries `data-card`.

    With `counting`, ace to 10 show that many `things` of a set, under a numeral.
    """
    if not isinstance(faces, str):
        return str(_printed_card(card, faces, on_table=on_table))
    if faces != "playing":
        is_negative = faces == "signed" and card.suit in RED_SUITS
        return str(_numeral_card(card, on_table=on_table, is_negative=is_negative))
    if counting and card.rank in _THINGS:
        label = digits(_BY_VALUE.index(card.rank) + 1)
        drawing = _counting_face(card, "" if hides_numeral else label, things)
    else:
        label, drawing = card.name, _playing_face(card)
    worth = None
    if value is not None:
        label = say("{card}, worth {value}", card=label, value=value)
        worth = h.b(".worth")[digits(value)]
    # As a string it is still safe markup, and the cache saves writing it out again.
    return str(_card(label, _face(card, drawing), worth, card=card if on_table else None))


def picture(parts: Iterable[str], look: str = "", faces: Faces = "playing") -> Element:
    """A row of cards. "?" is one face down, "_" one that is missing, and anything else words."""

    def draw(part: str) -> Node:
        if re.fullmatch("[2-9TJQKA][SHDC]|XX", part):
            return card_markup(Card(part), faces=faces)
        return {"?": BACK, "_": MISSING}.get(part) or h.span[part]

    return h.div(class_=["picture", look])[[draw(part) for part in parts]]
