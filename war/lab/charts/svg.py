"""Shapes and words for a picture, in the plain SVG that slides and word processors can read."""

import re
from collections.abc import Iterable
from textwrap import wrap
from typing import NamedTuple

from htpy import Element, Node

from war.text.numbers import is_right_to_left

INK, SOFT_INK, GRID, PAPER = "#1f2a26", "#47514c", "#d4d4d4", "#ffffff"
LINE_HEIGHT = 1.25

# Nothing here can measure the reader's font, so letters are taken to be as wide as Verdana's.
_LETTER_WIDTH, _BOLD_LETTER_WIDTH = 0.56, 0.64
_SMALLEST_SIZE = 6
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def end(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def at(self, across: float, up: float = 0) -> tuple[float, float]:
        """The point at these percentages of its width, and of its height from the bottom."""
        return self.x + self.width * across / 100, self.bottom - self.height * up / 100


class Paragraph(NamedTuple):
    lines: list[str]
    size: float
    is_bold: bool = False

    @classmethod
    def fitted(
        cls, words: str, width: float, height: float, size: float, *, is_bold: bool = False
    ) -> "Paragraph":
        """Fits words by wrapping them, and making them smaller if need be. Nothing is ever cut."""
        while True:
            letters = max(1, int(width / width_of("n", size, is_bold=is_bold)))
            paragraph = cls(wrap(words, letters), size, is_bold)
            splits_a_word = any(len(word) > letters for word in words.split())
            if (paragraph.height <= height and not splits_a_word) or size <= _SMALLEST_SIZE:
                return paragraph
            size -= 1

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE_HEIGHT

    def drawn(self, x: float, top: float, anchor: str = "start", fill: str = INK) -> Node:
        step = self.size * LINE_HEIGHT
        return [
            text(words, x, top + (row + 0.5) * step, self.size, anchor, fill, is_bold=self.is_bold)
            for row, words in enumerate(self.lines)
        ]


def width_of(words: str, size: float, *, is_bold: bool = False) -> float:
    return len(words) * size * (_BOLD_LETTER_WIDTH if is_bold else _LETTER_WIDTH)


def shape(tag: str, inside: Node = None, **attributes: object) -> Element:
    """Any element, with its numbers rounded. htpy escapes its text and its attributes."""
    written = {
        name.replace("_", "-"): str(round(value, 1) if isinstance(value, float) else value)
        for name, value in attributes.items()
    }
    return Element(tag)(written)[
        _NOT_IN_XML.sub(" ", inside) if isinstance(inside, str) else inside
    ]


def text(
    words: str,
    x: float,
    middle: float,
    size: float,
    anchor: str = "start",
    fill: str = INK,
    *,
    is_bold: bool = False,
) -> Element:
    style = {"font_size": size, "font_weight": 700 if is_bold else 400, "text_anchor": anchor}
    if is_right_to_left():
        # The whole picture is mirrored, so its words are turned back.
        style |= {"direction": "rtl", "transform": mirror(x)}
    return shape("text", words, x=x, y=middle + 0.35 * size, fill=fill, **style)


def mirror(x: float) -> str:
    """The transform that swaps left and right about that line."""
    return f"matrix(-1 0 0 1 {2 * x:.1f} 0)"


def rectangle(box: Area, fill: str, **style: object) -> Element:
    return shape("rect", "", **box._asdict(), fill=fill, **style)


def line(points: Iterable[tuple[float, float]], stroke: str = INK, **style: object) -> Element:
    return shape("polyline", "", points=listed(points), fill="none", stroke=stroke, **style)


def listed(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
