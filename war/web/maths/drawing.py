"""The strokes that the pictures after a slip are made of. Their colours are in maths.css."""

from war.text.numbers import digits
from war.web.markup import escape

WIDTH, HEIGHT = 320, 180


def text(x: float, y: float, words: int | str, size: float = 16, style: str = "") -> str:
    """Centred on that spot."""
    return (
        f'<text class="{style}" x="{x:.1f}" y="{y + 0.35 * size:.1f}" font-size="{size:.1f}">'
        f"{escape(digits(words))}</text>"
    )


def box(x: float, y: float, width: float, height: float, style: str, corner: float = 0) -> str:
    return (
        f'<rect class="{style}" x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" '
        f'height="{height:.1f}" rx="{corner:.1f}"/>'
    )


def dot(x: float, y: float, radius: float, style: str) -> str:
    return f'<circle class="{style}" cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}"/>'


def line(path: str, style: str = "rule") -> str:
    return f'<path class="{style}" d="{path}"/>'


def grid(
    x: float, y: float, width: float, height: float, across: int, down: int, style: str
) -> str:
    """The lines that cut a box into equal parts."""
    uprights = (f"M{x + n * width / across:.1f} {y:.1f}v{height:.1f}" for n in range(1, across))
    levels = (f"M{x:.1f} {y + n * height / down:.1f}h{width:.1f}" for n in range(1, down))
    return line("".join((*uprights, *levels)), style)
