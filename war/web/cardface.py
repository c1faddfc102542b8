"""Pictures of cards. Only the court figures are files; the rest is drawn here."""

import re
from collections.abc import Iterable
from functools import cache

from war.cards import JOKER, Card
from war.web.markup import escape

_LEFT, _MIDDLE, _RIGHT = 36.5, 50, 63.5
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (29, 111)]
_SIX = [*_CORNERS, (_LEFT, 70), (_RIGHT, 70)]
_EIGHT = [*_CORNERS, *((x, y) for x in (_LEFT, _RIGHT) for y in (56.5, 83.5))]
_PIPS: dict[str, list[tuple[float, float]]] = {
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
_PIP_SIZES = {"2": 30, "3": 28, "9": 17.5, "T": 17.5}
# Notched, so that the figure can be large and still leave room for the corner indices.
_COURT_FRAME = "M26 10H90V89H74V130H10V51H26z"

BACK = '<div class="card" role="img" aria-label="Face-down card"><i class="back"></i></div>'
MISSING = '<div class="card missing" role="img" aria-label="Missing card"></div>'


def _suit(suit: str, x: float, y: float, size: float) -> str:
    place = f'x="{x - size / 2:g}" y="{y - size / 2:g}" width="{size}" height="{size}"'
    return f'<use href="#suit-{suit}" {place}/>'


def _upside_down(drawing: str, x: float = 50, y: float = 70) -> str:
    return f'<g transform="rotate(180 {x} {y})">{drawing}</g>'


def _middle(card: Card) -> str:
    if card == JOKER:
        return '<use href="#jester" x="16" y="33" width="68" height="74"/>'
    if card.rank == "A":
        return f'<circle class="halo" cx="50" cy="70" r="33"/>{_suit(card.suit, 50, 70, 46)}'
    if card.rank in "JQK":
        return (
            f'<path class="wash" d="{_COURT_FRAME}"/>'
            f'<image href="art/{card}.svg" x="12" y="10" width="76" height="120"/>'
            f'<path class="mount" d="M6 6h20v45H6zM94 134H74V89h20z"/>'
            f'<path class="frame" d="{_COURT_FRAME}"/>'
        )
    size = _PIP_SIZES.get(card.rank, 21)
    pips = ((_suit(card.suit, x, y, size), x, y) for x, y in _PIPS[card.rank])
    return "".join(_upside_down(pip, x, y) if y > 70 else pip for pip, x, y in pips)


@cache
def face(card: Card) -> str:
    """The full face, and a plain one that CSS swaps in when the card is tiny."""
    if card == JOKER:
        corner = _suit("X", 14, 16, 20)
        plain = _suit("X", 50, 70, 84)
    else:
        index = "10" if card.rank == "T" else card.rank
        squeeze = ' textLength="23" lengthAdjust="spacingAndGlyphs"' * (index == "10")
        corner = f'<text x="14" y="27"{squeeze}>{index}</text>{_suit(card.suit, 14, 39.5, 16)}'
        plain = f'<text x="50" y="70">{index}</text>{_suit(card.suit, 50, 105, 50)}'
    return (
        f'<svg class="face suit-{card.suit}" viewBox="0 0 100 140" aria-hidden="true">'
        f'<g class="full">{_middle(card)}{corner}{_upside_down(corner)}</g>'
        f'<g class="plain">{plain}</g></svg>'
    )


def card_markup(card: Card, *, on_table: bool = False, value: int | None = None) -> str:
    """Only a card that is face up on the table carries `data-card`."""
    data = f' data-card="{card}"' * on_table
    worth = "" if value is None else f'<b class="worth">{value}</b>'
    label = card.name if value is None else f"{card.name}, worth {value}"
    return (
        f'<div class="card" role="img" aria-label="{label}"{data}>'
        f'{face(card)}{worth}<i class="back"></i></div>'
    )


def picture(parts: Iterable[str], style: str = "") -> str:
    """A row of cards. "?" is one face down, "_" one that is missing, and anything else words."""

    def draw(part: str) -> str:
        if re.fullmatch("[2-9TJQKA][SHDC]|XX", part):
            return card_markup(Card(part))
        return {"?": BACK, "_": MISSING}.get(part) or f"<span>{escape(part)}</span>"

    return f'<div class="picture {style}">{"".join(map(draw, parts))}</div>'
