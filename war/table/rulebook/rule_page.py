"""One page of How to play."""

from typing import NamedTuple

FACE_DOWN, MISSING, EQUALS = "?", "_", "="
STAR, EMPTY_STAR = "*", "."


class Figure(NamedTuple):
    """Cards, or the signs above, with a caption. Its `look` is a CSS class."""

    cards: tuple[str, ...]
    caption: str = ""
    is_crowned: bool = False
    look: str = ""


class RulePage(NamedTuple):
    title: str
    sentences: tuple[str, ...]
    figures: tuple[Figure, ...] = ()

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.sentences))
