"""Pictures of cards. Only the court figures are files; the rest is drawn here."""

import re
from collections.abc import Iterable
from functools import cache

from war.engine.cards import JOKER, Card
from war.web.markup import escape

# Each outline starts from its centre and is all relative, so scaling is one multiplication.
_SUIT_SIZE = 24
_SUITS = {
    "S": "m0 -11.5c-2.5 4.5 -10 8 -10 13.5c0 4.8 6.2 6.6 8.9 3.1c-.2 2.6 -1.2 4.6 -3.2 6.4l8.6 0"
    "c-2 -1.8 -3 -3.8 -3.2 -6.4c2.7 3.5 8.9 1.7 8.9 -3.1c0 -5.5 -7.5 -9 -10 -13.5z",
    "H": "m0 11c-3 -5.5 -10.8 -9.5 -10.8 -15.5c0 -6.6 8.6 -7.8 10.8 -2c2.2 -5.8 10.8 -4.6 10.8 2"
    "c0 6 -7.8 10 -10.8 15.5z",
    "D": "m0 -12q4 6.8 9.5 12q-5.5 5.2 -9.5 12q-4 -6.8 -9.5 -12q5.5 -5.2 9.5 -12z",
    "C": "m-1.1 5c-2.8 4.4 -10.1 2.6 -10.1 -2.8c0 -4 4.4 -6.4 7.9 -4.1c-3.7 -3.2 -1.6 -9.1 3.3 -9.1"
    "c4.9 0 7 5.9 3.3 9.1c3.5 -2.3 7.9 .1 7.9 4.1c0 5.4 -7.3 7.2 -10.1 2.8"
    "c.2 2.7 1.2 4.7 3.2 6.5l-8.6 0c2 -1.8 3 -3.8 3.2 -6.5z",
    "X": "m0 -11l3.3 7.3 7.9 .9 -5.9 5.4 1.6 7.8 -6.9 -3.9 -6.9 3.9 1.6 -7.8 -5.9 -5.4 7.9 -.9z",
}
_NUMBER = r"-?[\d.]+"

_LEFT, _MIDDLE, _RIGHT = 36.5, 50, 63.5
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (29, 111)]
_SIX = [*_CORNERS, (_LEFT, 70), (_RIGHT, 70)]
_EIGHT = [*_CORNERS, *((x, y) for x in (_LEFT, _RIGHT) for y in (56.5, 83.5))]
_PIPS: dict[str, list[tuple[float, float]]] = {
    "A": [(_MIDDLE, 70)],
    "2": [(_MIDDLE, 36), (_MIDDLE, 104)],
    "3": [(_MIDDLE, 32), (_MIDDLE, 70), (_MIDDLE, 108)],
    "4": [*_CORNERS],
    "5": [*_CORNERS, (_MIDDLE, 70)],
    "6": [*_SIX],
    "7": [*_SIX, (_MIDDLE, 49.5)],
    "8": [*_SIX, (_MIDDLE, 49.5), (_MIDDLE, 90.5)],
    "9": [*_EIGHT, (_MIDDLE, 70)],
    "T": [*_EIGHT, (_MIDDLE, 42.7), (_MIDDLE, 97.3)],
}
_PIP_SIZES = {"A": 46, "2": 30, "3": 28, "9": 17.5, "T": 17.5}
# Notched, so that the figure can be large and still leave room for the corner indices.
_COURT_FRAME = "M26 10H90V89H74V130H10V51H26z"

BACK = '<div class="card" role="img" aria-label="Face-down card"><i class="back"></i></div>'
MISSING = '<div class="card missing" role="img" aria-label="Missing card"></div>'


@cache
def _outline(suit: str, size: float) -> str:
    scale = size / _SUIT_SIZE
    return re.sub(_NUMBER, lambda number: f"{float(number[0]) * scale:.2f}", _SUITS[suit])


def _pips(suit: str, places: Iterable[tuple[float, float, float]]) -> str:
    """One path for them all, which a browser lays out far faster than an element for each."""
    # The lower half of a card is upside down.
    pips = (f"M{x} {y}{_outline(suit, -size if y > 70 else size)}" for x, y, size in places)
    return f'<path d="{"".join(pips)}"/>'


def _picture_in_the_middle(card: Card) -> str:
    if card == JOKER:
        return '<use href="#jester" x="16" y="33" width="68" height="74"/>'
    if card.rank in "JQK":
        return (
            f'<path class="wash" d="{_COURT_FRAME}"/>'
            f'<image href="art/{card}.svg" x="12" y="10" width="76" height="120"/>'
            f'<path class="mount" d="M6 6h20v45H6zM94 134H74V89h20z"/>'
            f'<path class="frame" d="{_COURT_FRAME}"/>'
        )
    return '<circle class="halo" cx="50" cy="70" r="33"/>' * (card.rank == "A")


@cache
def face(card: Card) -> str:
    """The full face, and a plain one that CSS swaps in when the card is tiny."""
    if card == JOKER:
        full = _pips("X", [(14, 16, 20), (86, 124, 20)])
        plain = _pips("X", [(50, 70, 84)])
    else:
        index = "10" if card.rank == "T" else card.rank
        squeeze = ' textLength="23" lengthAdjust="spacingAndGlyphs"' * (index == "10")
        size = _PIP_SIZES.get(card.rank, 21)
        middle = [(x, y, size) for x, y in _PIPS.get(card.rank, ())]
        full = _pips(card.suit, [(14, 39.5, 16), (86, 100.5, 16), *middle]) + "".join(
            f'<text x="14" y="27"{squeeze}{turn}>{index}</text>'
            for turn in ("", ' transform="rotate(180 50 70)"')
        )
        # A negative size turns a pip in the lower half upright again.
        plain = f'<text x="50" y="70">{index}</text>{_pips(card.suit, [(50, 105, -50)])}'
    return (
        f'<svg class="face suit-{card.suit}" viewBox="0 0 100 140" aria-hidden="true">'
        f'<g class="full">{_picture_in_the_middle(card)}{full}</g>'
        f'<g class="plain">{plain}</g></svg>'
    )


def card_markup(card: Card, *, on_table: bool = False, value: int | None = None) -> str:
    """Only a card that is face up on the table carries `data-card`."""
    data = f' data-card="{card}"' * on_table
    worth = "" if value is None else f'<b class="worth">{value}</b>'
    label = card.name if value is None else f"{card.name}, worth {value}"
    return f'<div class="card" role="img" aria-label="{label}"{data}>{face(card)}{worth}</div>'


def character(name: str, mood: str = "calm") -> str:
    """A face from war.table.cast. It fills a square."""
    picture = f"static/art/characters.svg#{name}-{mood}"
    return f'<svg class="character" aria-hidden="true"><use href="{picture}"/></svg>'


def picture(parts: Iterable[str], style: str = "") -> str:
    """A row of cards. "?" is one face down, "_" one that is missing, and anything else words."""

    def draw(part: str) -> str:
        if re.fullmatch("[2-9TJQKA][SHDC]|XX", part):
            return card_markup(Card(part))
        return {"?": BACK, "_": MISSING}.get(part) or f"<span>{escape(part)}</span>"

    return f'<div class="picture {style}">{"".join(map(draw, parts))}</div>'
