"""A made-up language: English, with every letter accented, and 40% longer."""

import math
import re
import string
from pathlib import Path

from babel.messages.pofile import write_po

from scripts.messages import collect
from war.site.build import read_sources
from war.site.language import forms_of

ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķļɱñóþɋŕšţúʋŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞɊŔŠŢÚƲŴẊÝŽ"
)
GROWTH = 0.4
_PLACE_OR_WORD = re.compile(r"\{[^{}]*\}|<[^<>]*>|&\w+;|([A-Za-z]+)")


def pseudo(message: str) -> str:
    """Each word repeats its last letters, so that lines still break where a language's would."""
    if len(message) == 1:  # A card's letter is one letter in any language.
        return message.translate(ACCENTED)
    written = added = 0

    def stretch(found: re.Match[str]) -> str:
        nonlocal written, added
        if not (word := found[1]):
            return found[0]
        written += len(word) + (found.start() > 0)
        more = math.ceil(written * GROWTH) - added
        added += more
        return (word + (word.lower() * 2)[len(word) * 2 - more :]).translate(ACCENTED)

    return _PLACE_OR_WORD.sub(stretch, message)


def write_pseudo_language(po_file: Path) -> Path:
    catalog = collect(read_sources())
    catalog.locale, catalog.fuzzy = "en_GB", False
    for message in catalog:
        if message.id:
            forms = tuple(map(pseudo, forms_of(message.id)))
            message.string = forms if message.pluralizable else forms[0]
    with po_file.open("wb") as file:
        write_po(file, catalog)
    return po_file
