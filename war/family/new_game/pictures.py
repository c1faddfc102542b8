"""A picture of each game and ending, for those who cannot read. A crown marks what wins."""

from functools import cache

import htpy as h
from htpy import Element, Node

from war.engine.cards import Card, rank_index
from war.markup.cards import CROWN, CROWN_SHAPES, card_markup
from war.markup.faces import character
from war.maths.facts import DIVIDED_BY
from war.text.numbers import digits, maths, numeral, sums_run_leftwards

_INK, _RED, _CREAM = "#2b2740", "#d42a3c", "#fffdf7"
_GOLD, _DEEP_GOLD, _BLUE, _GREEN = "#ffc53d", "#c9820c", "#3577d6", "#2c9a5f"

_SIGNS = {
    "plus": "M12 5v14M5 12h14",
    "minus": "M6 12h12",
    "house": "M3 11.5 12 3.5l9 8M5.5 10v10.5h13V10M12 20v-5",
    "swap": "M4 8.5h15l-4-4M20 15.5H5l4 4",
    "pencil": "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
}


def sign(name: str) -> Element:
    """An icon that only this dialog needs, and so is no part of the first paint."""
    return h.svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[h.path(d=_SIGNS[name])]


def _at(x: float, y: float, drawing: Node, turn: float = 0, size: float = 1) -> Element:
    return h.g(transform=f"translate({x} {y}) rotate({turn}) scale({size})")[drawing]


def _line(path: str, colour: str, width: float) -> Element:
    return h.path(d=path, fill="none", stroke=colour, stroke_width=str(width))


def _shape(path: str, colour: str, rounding: float = 0) -> Element:
    return h.path(d=path, fill=colour, stroke=colour, stroke_width=str(rounding))


def _dot(x: float, y: float, radius: float, colour: str) -> Element:
    return h.circle(cx=str(x), cy=str(y), r=str(radius), fill=colour)


_BLANK = (
    h.rect(x=-19, y=-23, width=38, height=52, rx=7, fill=_INK, opacity=".2"),
    h.rect(x=-19, y=-26, width=38, height=52, rx=7, fill=_CREAM),
)
_BACK = (
    _BLANK,
    h.rect(x=-16, y=-23, width=32, height=46, rx="4.5", fill="#e2444f"),
    _dot(0, 0, 10, "#fff6dc"),
    _shape("M-4 4-5-3-2-1 0-4 2-1 5-3 4 4z", _GOLD, 1.5),
)
_SWORD = (
    _shape("M-4 14V-32L0-39 4-32V14z", "#f4f8ff", 3),
    _line("M0-28V12", "#c3cde0", 2),
    _line("M0 18v12", "#8a5226", 7),
    _line("M-10 16h20", _GOLD, 7),
    _dot(0, 33, 5, _GOLD),
)
_DOVE = (
    _shape("M-4 2C-12-4-12-14-8-21-2-16 4-10 5-2z", "#e3eefc", 2),
    _shape("M-22-2-12 0C-4 1 1-2 4-7 8-14 18-11 18-3 18 8 9 14-1 13-10 12-16 6-22-2z", "#fff", 2),
    _shape("M2 5C-8 6-16-2-18-14-8-12 0-6 2 5z", "#cfe0f7", 2),
    _shape("M18-7 23-4 18-2z", "#f29a2e", 1.5),
    _dot(12.5, -5.5, 1.6, _INK),
    _shape("M24-3c5 2 6 7 4 11-5-2-6-7-4-11z", _GREEN, 1),
)
_PRISONER = (
    _BLANK,
    _shape("M0 13C-22-2-10-20 0-7 10-20 22-2 0 13z", _RED, 2),
    _line("M-20-28V28M-7-28V28M7-28V28M20-28V28", "#566078", 3),
    _line("M-23-28H23M-23 28H23", "#414a60", 6),
)
_DIVIDING = "M0-8v.1M0 8v.1" + ("" if DIVIDED_BY == ":" else "M-8 0H8")
_SPARKLE = _shape("M0-7Q1-1 7 0 1 1 0 7-1 1-7 0-1-1 0-7z", "#fff", 2)
_POINTED = "M0-20 6-7 20-6 10 4 13 18 0 11-13 18-10 4-20-6-6-7z"
_WON_STAR = _shape(_POINTED, _DEEP_GOLD, 8), _shape(_POINTED, _GOLD, 3)
_EMPTY_STAR = _shape(_POINTED, "#fff", 8), _shape(_POINTED, "#7d8fe0", 3)
_TOWER = (
    _shape("M0-40C1-10 6 14 20 36H10C7 22-7 22-10 36H-20C-6 14-1-10 0-40z", "#59527a", 3),
    _line("M-7-4H7M-13 17H13", _INK, 4),
)
_DOLL = (
    _shape(
        "M0-32C14-32 18-20 15-9 28 4 26 24 16 33H-16C-26 24-28 4-15-9-18-20-14-32 0-32z", _RED, 2
    ),
    _dot(0, -16, 11, "#ffe3c9"),
    _shape("M-10-19Q-8-28 0-27 8-28 10-19 3-19 0-24-3-19-10-19z", _DEEP_GOLD, 1),
    [_dot(x, -16, 1.5, _INK) for x in (-4, 4)],
    _line("M-3-11q3 2.5 6 0", _RED, 1.5),
    _dot(0, 14, 14, _CREAM),
    [_dot(x, 14 + y, 4, _GOLD) for x, y in ((-6, 0), (6, 0), (0, -6), (0, 6))],
    _dot(0, 14, 3.5, _RED),
)
_CASTLE = (
    _shape("M-20 34V-2H-4V34M-4 34V-14H14V34M14 34V10H22V34z", _CREAM, 2),
    _shape("M-23-2-12-22-1-2zM-7-14 5-38 17-14z", _RED, 3),
    _line("M-12 8v5M5-4v5", _INK, 4),
    _shape("M-1 34V25a6 6 0 0 1 12 0v9z", _INK, 1),
)
_STOPWATCH = (
    _line("M0-26v-7M-6-34H6M20-21l4-4", _RED, 6),
    _dot(0, 0, 28, _RED),
    _dot(0, 0, 22, _CREAM),
    _shape("M0 0V-19A19 19 0 0 1 19 0z", _GOLD),
    _line("M0-14V0H12", _INK, 4),
)
_THREE_QUARTERS = (
    _dot(0, 2, 30, "#0003"),
    _dot(0, 0, 30, _CREAM),
    _shape("M0 0V-26A26 26 0 1 1-26 0z", _RED),
    _line("M0-27V27M-27 0H27", _CREAM, 3),
)
_FLAG = (
    _shape("M0-32h36v24H0z", _CREAM, 3),
    _shape("M0-32h12v12H0zM24-32h12v12H24zM12-20h12v12H12z", _INK),
    _line("M0-34V32", "#8a5226", 5),
)
_HOUSE = (
    _line("M17-14v-17", "#8a5226", 8),
    _shape("M-24-4H24V32H-24z", _CREAM, 5),
    _shape("M-31-4 0-32 31-4z", _RED, 6),
    _shape("M0 26C-20 13-9-1 0 10 9-1 20 13 0 26z", _RED, 2),
)
_STARS = (
    _at(23, 52, _WON_STAR, -14, 0.85),
    _at(97, 52, _EMPTY_STAR, 14, 0.85),
    _at(60, 36, _WON_STAR, size=1.2),
)


def _card(index: str, colour: str = _INK) -> Node:
    return _BLANK, h.text(y=13, fill=colour)[digits(index)]


def _lettered(words: str, colour: str, size: float = 0.7) -> Node:
    return _BLANK, _at(0, 13 * size, h.text(fill=colour)[digits(words)], size=size)


def _crowned(index: str) -> Node:
    return _card(index, _RED), _at(0, -31, CROWN_SHAPES, size=0.9)


def _sum(first: str, operator: str, second: str, colour: str) -> Node:
    badge = _dot(0, 2, 17, "#0003"), _dot(0, 0, 17, colour), _line(operator, "#fff", 5.5)
    if sums_run_leftwards():
        first, second = second, first
    cards = _at(26, 42, _card(first, _RED), -8, 1.08), _at(94, 42, _card(second), 8, 1.08)
    return cards, _at(60, 42, badge)


_DRAWINGS: dict[str, Node] = {
    "stars": _STARS,
    "bataille": (
        _at(26, 43, _TOWER),
        _at(70, 48, _BACK, -8, 0.9),
        _at(94, 48, _card("R", _RED), 9),
    ),
    "pyanitsa": (
        _at(24, 46, _DOLL, size=0.9),
        _at(96, 66, _card(rank_index("A")), 72, 0.7),
        _at(69, 48, _crowned("6"), 6),
    ),
    "razboi": (
        _at(24, 44, _CASTLE, size=0.95),
        [_at(62 + 6 * n, 48, _BACK, 3 * n - 14, 0.8) for n in range(6)],
        _at(98, 48, _card("7"), 7, 0.95),
    ),
    "classic": (_at(33, 56, _card("3"), -12, 0.82), _at(76, 50, _crowned("9"), 7, 1.1)),
    "tactics": (
        _at(26, 50, _card("2"), -18, 0.9),
        _at(94, 50, _card("9"), 18, 0.9),
        _at(60, 32, (h.rect(x=-22, y=-29, width=44, height=58, rx=9, fill=_GOLD), _card("6"))),
        _shape("M53 62V52a4 4 0 0 1 8 0v9l12 3q4 2 3 7l-3 10H55L45 69q2-6 8-1z", "#ffe3c9", 3),
    ),
    "battle": (
        _at(54, 40, _SWORD, -52, 1.3),
        _at(66, 40, _SWORD, 52, 1.3),
        _at(60, 46, _card(rank_index("K"), _RED), size=0.95),
    ),
    "quick": (
        _line("M6 34h12M2 46h12M8 58h10", "#fff", 5),
        _at(42, 46, _BACK, -14, 0.9),
        _at(82, 47, _STOPWATCH, 8),
    ),
    "peace": (
        _at(27, 61, _card("9"), -12, 0.72),
        _at(80, 50, _crowned("2"), 7, 1.1),
        _at(27, 24, _DOVE, -4, 0.95),
    ),
    "prisoners": (_at(28, 46, _BACK, -12, 0.9), _at(80, 42, _PRISONER, 5, 1.1)),
    "everything": (
        _at(26, 55, _card("2", _RED), -20, 0.85),
        _at(94, 55, _PRISONER, 18, 0.75),
        _at(58, 55, _card(rank_index("J")), 0, 0.9),
        _at(59, 19, _DOVE, size=0.85),
        _at(16, 17, _SPARKLE, -15),
        _at(104, 15, _SPARKLE, 15, 1.2),
    ),
    "add": _sum("3", "M-8 0H8M0-8V8", "4", _GREEN),
    "subtract": _sum("5", "M-8 0H8", "2", _BLUE),
    "multiply": _sum("4", "M-6-6 6 6M6-6-6 6", "5", "#8b4fd0"),
    "mix": (
        _at(24, 47, _lettered(maths("×2"), _RED), -14, 0.95),
        _at(96, 47, _lettered(maths("×10"), _BLUE, 0.5), 14, 0.95),
        _at(60, 40, _lettered(maths("×5"), _INK)),
    ),
    "divide": _sum("8", _DIVIDING, "2", "#d96b12"),
    "decimals": (
        _at(24, 44, _lettered(numeral(0.7, 1), _RED, 0.6), -7, 1.1),
        _shape("M56 15h56v56H56z", _CREAM, 4),
        _shape("M56 15h39.2v56H56z", _RED),
        _line(
            "".join(f"M{56 + 5.6 * n:.1f} 15v56" for n in range(11)) + "M56 15h56M56 71h56",
            _INK,
            1.2,
        ),
    ),
    "biggest": (
        _at(22, 54, _card("8"), -5, 0.9),
        _at(60, 54, _card("5"), 0, 0.9),
        _at(98, 54, _card("2"), 5, 0.9),
        _line("M92 21C78 2 42 2 28 21l1-11M28 21l11-2", _BLUE, 5),
    ),
    "fractions": (
        _at(88, 42, _THREE_QUARTERS),
        h.text(x=30, y=34)[digits(3)],
        _line("M15 42H45", _INK, 4),
        h.text(x=30, y=77)[digits(4)],
    ),
    "negatives": (
        _at(34, 32, (_BLANK, _at(0, 10, h.text(fill=_RED)[maths("−3")], size=0.76)), -6),
        _at(86, 32, _card("2"), 6),
        _line("M8 73H112M68 66v14", _INK, 4),
        _dot(34, 73, 7, _RED),
        _dot(90, 73, 7, _INK),
    ),
    # The ways for a game to end, by the option that sets each.
    "no_limit": (
        [_at(60, 62 - 4 * n, _BACK, 90, 1.02) for n in range(4)],
        _at(60, 18, CROWN_SHAPES, size=1.1),
    ),
    "round_limit": (
        _line("M92 30A35 35 0 1 0 94 52M94 12l-1 19-19-2", _BLUE, 7),
        _at(59, 43, _BACK, -6, 0.72),
    ),
    "time_limit": _at(60, 47, _STOPWATCH, 8, 1.15),
    "war_limit": _STARS,
    "card_limit": (
        [_at(24 + 10 * n, 50, _BACK, 6 * n - 12, 0.9) for n in range(3)],
        _at(76, 44, _FLAG),
    ),
    "one_pass": (
        _at(28, 44, _BACK, -6),
        _line("M56 44H92M80 31l13 13-13 13", _BLUE, 7),
        _line("M106 18V70", _RED, 7),
    ),
}


def _svg(drawing: Node) -> Element:
    return h.svg(".tile-picture", viewBox="0 0 120 84", aria_hidden="true")[drawing]


@cache
def picture_of(name: str) -> Node:
    """A ready-made tile's picture, or an ending's. As a string it is still safe markup."""
    if name != "little":
        return str(_svg(_DRAWINGS[name]))
    fewer, more = (card_markup(Card(card), counting=True) for card in ("2C", "5H"))
    scene = character("owl", "amazed"), fewer, more, CROWN, character("fox", "happy")
    return str(h.div(".tile-picture.is-little", aria_hidden="true")[scene])


@cache
def picture_of_ours(like: str) -> Node:
    """A house, beside the picture of the ready-made tile that some kept rules are most `like`."""
    game = _DRAWINGS["classic" if like == "little" else like]
    return str(_svg((_at(40, 20, game, size=0.68), _at(28, 46, _HOUSE, -4, 0.8))))
