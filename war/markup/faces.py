"""Characters and stickers, whose pictures are in sprite files."""

import htpy as h
from htpy import Element

FIGURES = "static/art/cards.svg"
_CHARACTERS = "static/art/characters.svg"
STICKERS = "static/art/stickers.svg"


def character(name: str, mood: str = "calm") -> Element:
    """An animal's face. It fills a square."""
    return h.svg(".character", aria_hidden="true")[h.use(href=f"{_CHARACTERS}#{name}-{mood}")]


def sticker(key: str) -> Element:
    """A square of --size, with no words: the caller shows or speaks the sticker's name."""
    return h.svg(".sticker", aria_hidden="true")[h.use(href=f"{STICKERS}#{key}")]


def every_sprite() -> Element:
    """Makes the browser fetch the sprite files, so that no picture is blank when first shown."""
    pictures = (f"{FIGURES}#face", f"{_CHARACTERS}#eye", f"{STICKERS}#crown")
    return h.svg(".unseen", aria_hidden="true")[[h.use(href=each) for each in pictures]]
