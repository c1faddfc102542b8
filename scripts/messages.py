"""Collects every message of the page into war/text/messages.pot, and brings each language's .po
into line with it: python -m scripts.messages

A message is:

- in Python, the literal in `say`, `say_count`, `say_as` or, for a card with forms, `say_term`. A `#
  Translators:` comment on the lines above goes with it.
- in index.html, any text with a letter in it, an `aria-label`, `title`, `alt` or `placeholder`, and
  the descriptions in <meta>. `data-say-as="a context"` tells two meanings apart and
  `translate="no"` opts out; each covers its tag and the text straight after it.
- in a script, the double-quoted literal in `say("…")`. Prefer passing words in from Python.
- in the manifest, the names and the description.
"""

import ast
import io
import sys
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

from scripts import catalogues
from war.site import CHECKOUT, Files
from war.site.build import read_sources
from war.site.language import WITH_WORDS, forms_of, places_in
from war.site.wording import reword

TEMPLATE = CHECKOUT / "war/text/messages.pot"
KEYWORDS = {"say": (1,), "say_count": (1, 2), "say_as": ((1, "c"), 2), "say_term": ((1, "c"), 2)}
COMMENT_TAG = "Translators:"
HEADER = """\
# The phrase book of War. `python -m scripts.messages` writes this file.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"

"""


def collect(sources: Files) -> Catalog:
    catalog = Catalog()

    def note(context: str | None, message: str) -> str:
        catalog.add(message, context=context, locations=[(name, 0)])
        return message

    for name, content in sorted(sources.items()):
        if name.endswith(WITH_WORDS):
            reword(name, content.decode(), note)
        elif name.endswith(".py"):
            found = extract(_extract_python, io.BytesIO(content), KEYWORDS)
            for _, message, comments, context in found:
                catalog.add(message, context=context, locations=[(name, 0)], auto_comments=comments)
    for entry in catalog:
        places = places_in(*forms_of(entry.id))
        if cards := sorted(places & catalogues.CARD_PLACES):
            entry.auto_comments.append("Has forms: " + " ".join(f"{{{card}}}" for card in cards))
    return catalog


def template(catalog: Catalog) -> str:
    """Builds the template with no dates or line numbers, so it changes only when the words do."""
    for message in catalog:
        # Babel guesses these from a % or a brace, and no message is a %-format.
        message.flags = {"python-brace-format"} if places_in(*forms_of(message.id)) else set()
    buffer = io.BytesIO()
    write_po(buffer, catalog, width=0, omit_header=True, include_lineno=False)
    return HEADER + buffer.getvalue().decode().rstrip() + "\n"


def faults(sources: Files) -> Iterator[str]:
    """Each call that cannot be translated, or whose places are not its arguments."""
    catalog = collect(sources)
    for name, content in sources.items():
        for function, call in _calls(ast.parse(content)) if name.endswith(".py") else ():
            if fault := _fault_in(function, call, catalog):
                yield f"{name}:{call.lineno}: {fault}"


def _extract_python(file: Any, *_: Any, **__: Any) -> Iterator[Any]:
    """A Babel extractor. Its own cannot see into an f-string before Python 3.12."""
    source = file.read().decode()
    lines = [line.strip() for line in source.splitlines()]
    for function, call in _calls(ast.parse(source)):
        above = takewhile(lambda line: line.startswith("#"), reversed(lines[: call.lineno - 1]))
        comment = " ".join(line.lstrip("# ") for line in reversed(list(above)))
        notes = [comment[comment.index(COMMENT_TAG) :]] if COMMENT_TAG in comment else []
        if texts := _literals(function, call):
            yield call.lineno, function, tuple(texts), notes


def _calls(node: ast.AST) -> Iterator[tuple[str, ast.Call]]:
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in KEYWORDS:
            yield name, node
    for child in ast.iter_child_nodes(node):
        yield from _calls(child)


def _literals(function: str, call: ast.Call) -> list[str]:
    wanted = len(KEYWORDS[function])
    texts = [str(each.value) for each in call.args[:wanted] if isinstance(each, ast.Constant)]
    return texts if len(texts) == wanted and all(texts) else []


def _fault_in(function: str, call: ast.Call, catalog: Catalog) -> str | None:
    texts = _literals(function, call)
    if not texts:
        return f"{function}() must begin with literals"
    context = texts.pop(0) if function in ("say_as", "say_term") else None
    entry = catalog.get(texts[0], context)
    if entry is None or forms_of(entry.id) != tuple(texts):
        return f"{texts[0]!r} has another plural elsewhere, or none"
    places = places_in(*texts) - ({"count"} if function == "say_count" else set())
    names = {keyword.arg for keyword in call.keywords}
    if not all(map(str.isidentifier, places)):
        return "each place must be a plain name"
    if None not in names and names != places:
        return f"the places are {sorted(places)}, and the arguments {sorted(map(str, names))}"
    return None


def main() -> None:
    sources = read_sources()
    catalog = collect(sources)
    TEMPLATE.write_bytes(template(catalog).encode())
    print(f"{len(catalog)} messages are in {TEMPLATE.relative_to(CHECKOUT)}")
    for po_file in catalogues.present():
        language = catalogues.merged(catalog, catalogues.read(po_file))
        catalogues.write(language, po_file)
        for fault in catalogues.faults(language, catalog):
            print(f"{po_file.name}: {fault}")
    sys.exit("\n".join(faults(sources)) or 0)


if __name__ == "__main__":
    main()
