"""Markup for cards, characters and stickers. Pips are drawn here, and figures in static/art."""

import re
from collections.abc import Iterable
from functools import cache

from war.engine.cards import JOKER, RED_SUITS, Card, rank_index
from war.family.album import Sticker
from war.markup.cards import Faces
from war.maths.facts import signed
from war.text import say
from war.text.numbers import digits
from war.web.markup import escape

_FIGURES = "static/art/cards.svg"
_CHARACTERS = "static/art/characters.svg"
_STICKERS = "static/art/stickers.svg"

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


def _card(label: str, inside: str = "", *, style: str = "card", data: str = "") -> str:
    return f'<div class="{style}" role="img" aria-label="{escape(label)}"{data}>{inside}</div>'


BACK = _card(say("Face-down card"), '<i class="back"></i>')
MISSING = _card(say("Missing card"), style="card missing")


@cache
def _outline(suit: str, size: float) -> str:
    scale = size / _SUIT_SIZE
    return re.sub(_NUMBER, lambda number: f"{float(number[0]) * scale:.2f}", _SUITS[suit])


def _pips(suit: str, places: Iterable[tuple[float, float, float]], style: str = "pips") -> str:
    """One path for them all, which a browser lays out far faster than an element for each."""
    pips = "".join(f"M{x} {y}{_outline(suit, size)}" for x, y, size in places)
    return f'<path class="{style}" d="{pips}"/>'


def _figure(card: Card) -> str:
    if card.rank in _EMBLEMS:
        emblem = _pips(card.suit, [(*_EMBLEMS[card.rank], 16)], "emblem")
        return f'<use href="{_FIGURES}#{card}"/>{emblem}'
    return f'<use href="{_FIGURES}#rosette"/>' * (card.rank == "A")


def _playing_face(card: Card) -> str:
    """The full face, and a plain one that CSS swaps in when the card is tiny."""
    if card == JOKER:
        full = f'<use href="{_FIGURES}#XX"/>{_pips("X", [(16, 17, 20), (84, 123, -20)])}'
        plain = _pips("X", [(50, 70, 84)])
    else:
        index = escape(rank_index(card.rank))
        inset = 21 if card.rank == "T" else 17
        size, columns = _PIPS.get(card.rank, (0, {}))
        # A negative size turns a pip upside down, as in the lower half of a real card.
        middle = [(x, y, -size if y > 70 else size) for x, ys in columns.items() for y in ys]
        corners = "".join(
            f'<text x="{inset}" y="29"{turn}>{index}</text>'
            for turn in ("", ' transform="rotate(180 50 70)"')
        )
        full = _figure(card) + _pips(card.suit, middle or [(16, 42, 14), (84, 98, -14)]) + corners
        plain = f'<text x="50" y="68">{index}</text>{_pips(card.suit, [(50, 104, 52)])}'
    return f'<g class="full">{full}</g><g class="plain">{plain}</g>'


def _counting_face(card: Card, number: int) -> str:
    size, rows = _THINGS[card.rank]
    things = "".join(
        f'<use href="{_FIGURES}#count-{card.suit}" '
        f'transform="translate({x} {y}) scale({size / _SUIT_SIZE:.2f})"/>'
        for y, row in rows.items()
        for x in row
    )
    trays = f'<use href="{_FIGURES}#two-fives"/>' * (card.rank == "T")
    return f'<text class="numeral" x="50" y="44">{digits(number)}</text>{trays}{things}'


def _numeral_card(card: Card, data: str, *, is_negative: bool) -> str:
    value = _BY_VALUE.index(card.rank) + 1
    number = signed(-value if is_negative else value)
    size = (92, 70, 54)[is_negative + (value >= 10)]
    # Seen from across the table, a 6 is a 9 and a 12 is a 21, so a line says which way is up.
    rule = '<rect x="26" y="110" width="48" height="6" rx="3"/>'
    # A Jack must still be known for one, as it may steal a war.
    jack = f'<text class="pips" x="86" y="28">{escape(rank_index("J"))}</text>' * (card.rank == "J")
    face = (
        f'<svg class="face suit-{card.suit}" viewBox="0 0 100 140" aria-hidden="true">'
        f"{_pips(card.suit, [(15, 16, 17), (85, 124, -17)])}{jack}"
        f'<g class="number"><text x="50" y="{70 + size // 3}" style="font-size:{size}px">'
        f"{number}</text>{rule}</g></svg>"
    )
    return _card(number, face, style="card" + " is-negative" * is_negative, data=data)


@cache
def card_markup(
    card: Card,
    *,
    on_table: bool = False,
    value: int | None = None,
    counting: bool = False,
    faces: Faces = "playing",
) -> str:
    """Only a card that is face up on the table carries `data-card`.

    With `counting`, ace to 10 show a numeral and that many things.
    """
    data = f' data-card="{card}"' * on_table
    if faces != "playing":
        return _numeral_card(card, data, is_negative=faces == "signed" and card.suit in RED_SUITS)
    if counting and card.rank in _THINGS:
        number = _BY_VALUE.index(card.rank) + 1
        label, drawing = digits(number), _counting_face(card, number)
    else:
        label, drawing = card.name, _playing_face(card)
    style = f"face suit-{card.suit}"
    face = f'<svg class="{style}" viewBox="0 0 100 140" aria-hidden="true">{drawing}</svg>'
    if value is not None:
        label = say("{card}, worth {value}", card=label, value=value)
        face += f'<b class="worth">{digits(value)}</b>'
    return _card(label, face, data=data)


def character(name: str, mood: str = "calm") -> str:
    """A face from war.table.words.cast. It fills a square."""
    picture = f"{_CHARACTERS}#{name}-{mood}"
    return f'<svg class="character" aria-hidden="true"><use href="{picture}"/></svg>'


def sticker_markup(sticker: Sticker) -> str:
    """A square of --size, with no words: the caller shows or speaks the sticker's name."""
    picture = f"{_STICKERS}#{sticker.key}"
    return f'<svg class="sticker" aria-hidden="true"><use href="{picture}"/></svg>'


def picture(parts: Iterable[str], style: str = "", faces: Faces = "playing") -> str:
    """A row of cards. "?" is one face down, "_" one that is missing, and anything else words."""

    def draw(part: str) -> str:
        if re.fullmatch("[2-9TJQKA][SHDC]|XX", part):
            return card_markup(Card(part), faces=faces)
        return {"?": BACK, "_": MISSING}.get(part) or f"<span>{escape(part)}</span>"

    return f'<div class="picture {style}">{"".join(map(draw, parts))}</div>'
