"""The strokes that the pictures after a slip are made of. Their colours are in maths.css."""

import htpy as h
from htpy import Node

from war.text.numbers import digits

WIDTH, HEIGHT = 320, 180


def _lengths(**lengths: float) -> dict[str, str]:
    return {name.replace("_", "-"): f"{length:.1f}" for name, length in lengths.items()}


def text(x: float, y: float, words: int | str, size: float = 16, style: str = "") -> Node:
    """Words centred on a spot."""
    return h.text(_lengths(x=x, y=y + 0.35 * size, font_size=size), class_=style)[digits(words)]


def box(x: float, y: float, width: float, height: float, style: str, corner: float = 0) -> Node:
    return h.rect(_lengths(x=x, y=y, width=width, height=height, rx=corner), class_=style)


def dot(x: float, y: float, radius: float, style: str) -> Node:
    return h.circle(_lengths(cx=x, cy=y, r=radius), class_=style)


def line(path: str, style: str = "rule") -> Node:
    return h.path(class_=style, d=path)


def grid(
    x: float, y: float, width: float, height: float, across: int, down: int, style: str
) -> Node:
    """The lines that cut a box into equal parts."""
    uprights = (f"M{x + n * width / across:.1f} {y:.1f}v{height:.1f}" for n in range(1, across))
    levels = (f"M{x:.1f} {y + n * height / down:.1f}h{width:.1f}" for n in range(1, down))
    return line("".join((*uprights, *levels)), style)
