"""Makes the files of each language from its catalogue. English is the source, and has none.

- languages/TAG.*.js holds the page, and the messages of its scripts. Until it has come, the table
  is painted with no words.
- runtime/TAG.*.bin is the compiled catalogue, which `war.text` hands to `gettext` in the page and
  in each worker.
- static/manifest.TAG.webmanifest holds the installed app's name.

Languages that are not in use are fetched only to be saved for offline play.
"""

import gettext
import gzip
import io
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from string import Formatter

from war.site import CHECKOUT, BuildError, Files, node
from war.site.files import named_by_content
from war.site.slim import slim_page
from war.site.wording import Reword, reword

CATALOGUES = CHECKOUT / "war/text"
WITH_WORDS = (".html", ".js", ".webmanifest")
PHRASE_BOOK = "war/text/__init__.py"
# Every module with words imports the phrase book, so nothing can be said before this has run.
# The file is put there by static/python.js, or in a worker by war/web/devices/language.py.
# gettext imports re and struct in private functions, where the library's cut does not look.
INSTALL = b"""
import os
if os.path.exists("/lib/catalogue.bin"):
    import gettext, io, re, struct, zlib
    with open("/lib/catalogue.bin", "rb") as _file:
        use_language(gettext.GNUTranslations(io.BytesIO(zlib.decompress(_file.read(), wbits=31))))
    import js
    if hasattr(js, "document"):
        from war.web.devices.notation import follow_the_page
        follow_the_page()
"""


@dataclass(frozen=True)
class LanguageFiles:
    """One language's files. `plan` is what static/language.js is told of it."""

    tag: str
    plan: dict[str, str]
    files: Files


def build_languages(sources: Files, folder: Path) -> list[LanguageFiles]:
    return [_build(sources, po_file) for po_file in sorted(folder.glob("[!.]*.po"))]


def able_to_speak(package: Files) -> Files:
    """The shipped package, taking its words from the visitor's catalogue if there is one."""
    return package | {PHRASE_BOOK: package[PHRASE_BOOK] + INSTALL}


def places_in(*messages: str) -> set[str]:
    parts = (part for message in messages for part in Formatter().parse(message))
    return {place for _, place, _, _ in parts if place is not None}


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's forms. Babel holds one with no plural as a plain string."""
    return (text,) if isinstance(text, str) else tuple(text or ())


def _build(sources: Files, po_file: Path) -> LanguageFiles:
    """Builds one language. A message that its catalogue lacks, or marks fuzzy, stays in English."""
    compiled = node.run_tool("catalogue", {po_file.name: po_file.read_bytes()})
    facts = json.loads((compiled / "facts.json").read_bytes())
    _check_places(facts["messages"], po_file)
    tag, messages = facts["tag"], (compiled / "messages.mo").read_bytes()
    words = _words_of(messages, po_file)
    script, catalogue = _script(sources, words), gzip.compress(messages, mtime=0)
    # Beside the English one, so that its relative addresses mean the same.
    manifest = "static/manifest.webmanifest"
    app = json.loads(reword(manifest, sources[manifest].decode(), words)) | {"lang": tag}
    plan = {
        "name": facts["name"],
        "dir": facts["direction"],
        "page": named_by_content(f"languages/{tag}.js", script),
        "path": named_by_content(f"runtime/{tag}.bin", messages),
    }
    files = {
        plan["page"]: script,
        plan["path"]: catalogue,
        f"static/manifest.{tag}.webmanifest": json.dumps(app | {"dir": plan["dir"]}).encode(),
    }
    return LanguageFiles(tag, plan, files)


def _words_of(messages: bytes, po_file: Path) -> Reword:
    try:
        language = gettext.GNUTranslations(io.BytesIO(messages))
    except (ValueError, IndexError):
        raise BuildError(f"{po_file}: its Plural-Forms header cannot be read.") from None

    def words(context: str | None, message: str) -> str:
        return language.pgettext(context, message) if context else language.gettext(message)

    return words


def _script(sources: Files, words: Reword) -> bytes:
    """All that is said before Python starts: the page, and the messages of its scripts."""
    said: dict[str, str] = {}

    def note(context: str | None, message: str) -> str:
        return said.setdefault(message, words(context, message))

    for name, content in sources.items():
        if name.endswith(".js"):
            reword(name, content.decode(), note)
    page = reword("index.html", slim_page(sources["index.html"].decode(), keep=""), words)
    return f"warLanguage.receive({json.dumps({'page': page, 'words': said})});\n".encode()


def _check_places(messages: Iterable[tuple[str, str, list[str]]], po_file: Path) -> None:
    """Refuses a translation with a wrong place, which would stop the game when it is said."""
    for one, many, translations in messages:
        known = places_in(one, many) | ({"count"} if many else set())
        try:
            is_sound = places_in(*translations) <= known
        except ValueError:
            is_sound = False
        if not is_sound:
            raise BuildError(f"{po_file}: the places in {{ }} differ from those of {one!r}.")
