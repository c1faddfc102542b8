"""Reads, merges and checks the languages' .po files."""

import gettext
import io
import re
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from war.site import CHECKOUT
from war.site.language import forms_of, places_in
from war.text import split_forms

FOLDER = CHECKOUT / "war/text"
CARD_CONTEXT = "a card"
# A place with one of these names is always filled by a term of that context.
CARD_PLACES = {"best", "big", "card", "other", "rank", "small", "theirs"}
# No card lists this form, so `{card:Word}` is the plain word with a capital.
PLAIN_FORM = "word"
HEADER = """\
# A language of War: see docs/translating.md.
msgid ""
msgstr ""
"Language: {language}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {plurals}\\n"

"""


def present() -> list[Path]:
    return sorted(FOLDER.glob("*.po"))


def read(po_file: Path) -> Catalog:
    with po_file.open("rb") as file:
        return read_po(file, locale=po_file.stem.replace("-", "_"), abort_invalid=True)


def write(language: Catalog, po_file: Path) -> None:
    """Writes a catalogue with no dates or locations, so that it changes only when the words do."""
    buffer = io.BytesIO()
    write_po(buffer, language, width=0, omit_header=True, no_location=True)
    header = HEADER.format(language=language.locale, plurals=language.plural_forms)
    po_file.write_bytes(header.encode() + buffer.getvalue().rstrip() + b"\n")


def merged(template: Catalog, old: Catalog) -> Catalog:
    """The template's messages, with the translations of those whose English is unchanged."""
    new = Catalog(locale=old.locale)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for english in _messages(template):
        kept = _same_in(old, english) or Message(english.id)
        new.add(
            english.id,
            kept.string,
            context=english.context,
            auto_comments=english.auto_comments,
            user_comments=kept.user_comments,
        ).flags = kept.flags & {"fuzzy"}
    return new


def faults(language: Catalog, template: Catalog) -> Iterator[str]:
    for message in _messages(language):
        if not _same_in(template, message):
            yield f"{_title(message)} is no longer in the game"
    for english in _messages(template):
        found = _same_in(language, english)
        if found is None or not any(forms_of(found.string)):
            yield f"{_title(english)} is missing"
        elif fault := fault_in(found, language):
            yield f"{_title(english)} {fault}"
    yield from lacking_forms(language)


def fault_in(message: Message, language: Catalog) -> str | None:
    texts = forms_of(message.string)
    wanted = language.num_plurals if message.pluralizable else 1
    if message.fuzzy:
        return "is marked as needing work"
    if len(texts) != wanted or not all(texts):
        return f"needs {wanted} plural forms" if message.pluralizable else "needs one translation"
    try:
        found = (_fault_in_places(message, *each, language) for each in enumerate(texts))
        return next(filter(None, found), None)
    except ValueError:
        return "has an unmatched brace"


def lacking_forms(language: Catalog) -> Iterator[str]:
    """Finds the forms that a term lacks.

    One made from a card, such as "{rank} of spades", has that card's forms already.
    """
    sound = [message for message in _messages(language) if not fault_in(message, language)]
    terms = [message for message in sound if message.context == CARD_CONTEXT]
    of_ranks = _forms_asked(terms)
    of_all = _forms_asked([message for message in sound if message.context != CARD_CONTEXT])
    for term in terms:
        places = places_in(str(term.id))
        asked = of_all if places else of_all | of_ranks
        lacking = asked - {PLAIN_FORM, *split_forms(str(term.string))[1]}
        if lacking and not places & CARD_PLACES:
            yield f"{_title(term)} lacks the forms: {', '.join(sorted(lacking))}"


def _fault_in_places(message: Message, index: int, text: str, language: Catalog) -> str | None:
    english = places_in(*forms_of(message.id))
    if message.context == CARD_CONTEXT:
        if not all(re.match(r"\s*\w+\s*=", form) for form in text.split("|")[1:]):
            return "must list each form as |name=words"
    elif "|" in text:
        return "has a |, but only a card lists forms"
    for _, place, form, conversion in Formatter().parse(text):
        if conversion or (form and not (place in CARD_PLACES and form.isalnum())):
            return f"asks {{{place}}} for a form that it cannot have"
    counted = {"count"} if "count" in english else {"number"}
    optional = counted if message.pluralizable and _is_for_few(index, language) else set()
    if not english - optional <= places_in(text) <= english:
        return f"must have the places {sorted(english)}, not {sorted(places_in(text))}"
    return None


def _is_for_few(index: int, language: Catalog) -> bool:
    """Whether a plural form can go without its number. Russian's first is also for 21."""
    return index not in map(gettext.c2py(language.plural_expr), range(3, 200))


def _forms_asked(messages: list[Message]) -> set[str]:
    texts = (text for message in messages for text in forms_of(message.string))
    return {form.lower() for text in texts for _, _, form, _ in Formatter().parse(text) if form}


def _messages(catalog: Catalog) -> Iterator[Message]:
    return (message for message in catalog if message.id)


def _same_in(catalog: Catalog, message: Message) -> Message | None:
    found = catalog.get(message.id, message.context)
    return found if found and forms_of(found.id) == forms_of(message.id) else None


def _title(message: Message) -> str:
    english = f"“{forms_of(message.id)[0]}”"
    return f"{english} ({message.context})" if message.context else english
