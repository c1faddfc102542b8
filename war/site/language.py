"""Turns the site's sources into those of one language. An English build never imports this."""

import gettext
import io
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from war.site import BuildError, Files
from war.site.wording import reword

PHRASE_BOOK = "war/text/__init__.py"
# Every module with words imports the phrase book, so nothing can be said before this has run.
# gettext imports re and struct in private functions, where the library's cut does not look.
INSTALL = """
import gettext, io, re, struct
use_language(gettext.GNUTranslations(io.BytesIO({compiled!r})))
"""
WITH_WORDS = (".html", ".js", ".webmanifest")


def translate(sources: Files, po_file: Path) -> Files:
    """A message that the catalogue lacks, or marks as fuzzy, stays in English."""
    with po_file.open("rb") as file:
        catalog = read_po(file)
    if not catalog.locale:
        raise BuildError(f"{po_file} needs a known language in its Language header.")
    _check_places(catalog, po_file)
    buffer = io.BytesIO()
    write_mo(buffer, catalog)
    language = gettext.GNUTranslations(io.BytesIO(buffer.getvalue()))

    def words(context: str | None, message: str) -> str:
        return language.pgettext(context, message) if context else language.gettext(message)

    texts = {
        name: reword(name, content.decode(), words)
        for name, content in sources.items()
        if name.endswith(WITH_WORDS)
    }
    tag, direction = str(catalog.locale).replace("_", "-"), catalog.locale.text_direction
    page, manifest = "index.html", "static/manifest.webmanifest"
    texts[page] = texts[page].replace('lang="en"', f'lang="{tag}" dir="{direction}"', 1)
    texts[manifest] = texts[manifest].replace('"lang": "en"', f'"lang": "{tag}"', 1)
    texts[PHRASE_BOOK] = sources[PHRASE_BOOK].decode() + INSTALL.format(compiled=buffer.getvalue())
    return sources | {name: text.encode() for name, text in texts.items()}


def places_in(*messages: str) -> set[str]:
    parts = (part for message in messages for part in Formatter().parse(message))
    return {place for _, place, _, _ in parts if place is not None}


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """Babel holds a message with no plural as a plain string."""
    return (text,) if isinstance(text, str) else tuple(text or ())


def _check_places(catalog: Catalog, po_file: Path) -> None:
    """A wrong place would otherwise stop the game, at the moment when that sentence is said."""
    for message in catalog:
        if not message.id or message.fuzzy:
            continue
        english = forms_of(message.id)
        known = places_in(*english) | ({"count"} if message.pluralizable else set())
        try:
            is_sound = places_in(*forms_of(message.string)) <= known
        except ValueError:
            is_sound = False
        if not is_sound:
            raise BuildError(f"{po_file}: the places in {{ }} differ from those of {english[0]!r}.")
