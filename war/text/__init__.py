"""The phrase book. Every word that the page shows or speaks is looked up here.

A message is a whole sentence with named places, written in English where it is said. Babel
collects them into messages.pot. A page has one language for its life, chosen before any other
part of the game is imported, so a module may look its words up as it loads.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Protocol

from war.text.numbers import in_prose, is_right_to_left, numeral


class Translations(Protocol):
    """The look-ups of `gettext.GNUTranslations`."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, count: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


class Term(str):
    """A word with the other forms that its language gives it, for `{card:accusative}` to pick.

    `{card:Accusative}` has a capital. A form that it lacks is the word itself.
    """

    forms: Mapping[str, str] = {}

    def __format__(self, form: str) -> str:
        word = self.forms.get(form.lower(), str(self))
        return word[:1].upper() + word[1:] if form[:1].isupper() else word


_language: Translations | None = None
_join: Callable[[list[str]], str] | None = None
_FIRST_RIGHT_TO_LEFT_LETTER = "\u0590"


def use_language(language: Translations | None) -> None:
    """Sets the language. None is English, which needs no catalogue."""
    global _language  # noqa: PLW0603
    _language = language


def use_lists(join: Callable[[list[str]], str]) -> None:
    """Sets how lists are joined.

    A browser knows what one message cannot, such as that Spanish has "Ana e Isabel".
    """
    global _join  # noqa: PLW0603
    _join = join


def say(message: str, /, **places: object) -> str:
    """Translates a message and fills its places: `say("{name} wins!", name="Ann")`.

    A whole number gets its thousands marks.
    """
    return _filled(_language.gettext(message) if _language else message, places)


def say_count(one: str, many: str, count: int, /, **places: object) -> str:
    """Translates a message with a plural: `say_count("{count} card", "{count} cards", 3)`."""
    english = one if count == 1 else many
    message = _language.ngettext(one, many, count) if _language else english
    return _filled(message, places | {"count": count})


def say_as(context: str, message: str, /, **places: object) -> str:
    """Translates English that has two meanings, by context: `say_as("the game", "War")`."""
    return _filled(_language.pgettext(context, message) if _language else message, places)


def say_term(context: str, message: str, /, **places: object) -> Term:
    """Translates a word that sentences inflect. Its translation may list forms: `дама|acc=даму`.

    A term made from another, as "{rank} of spades" is, also has each form of that one.
    Made from several, it follows the first.
    """
    translation = _language.pgettext(context, message) if _language else message
    word, listed = split_forms(translation)
    inherited = {
        form: _filled(word, places | {place: text})
        for place, inner in reversed(places.items())
        if isinstance(inner, Term)
        for form, text in inner.forms.items()
    }
    term = Term(_filled(word, places))
    term.forms = inherited | {form: _filled(text, places) for form, text in listed.items()}
    return term


def split_forms(translation: str) -> tuple[str, dict[str, str]]:
    word, *listed = translation.split("|")
    pairs = (form.partition("=") for form in listed)
    return word.strip(), {name.strip().lower(): text.strip() for name, _, text in pairs}


def all_of(items: Iterable[str]) -> str:
    *first, last = items
    if first and _join:
        return _join([*first, last])
    return say("{first} and {last}", first=in_a_row(first), last=last) if first else last


def one_of(items: Iterable[str]) -> str:
    *first, last = items
    return say("{first} or {last}", first=in_a_row(first), last=last) if first else last


def in_a_row(items: Iterable[str]) -> str:
    return say_as("between the items of a list", ", ").join(items)


def isolated(name: str) -> str:
    """Isolates a name, so that it cannot reorder the words round it, whichever way each runs."""
    may_be_right_to_left = any(c >= _FIRST_RIGHT_TO_LEFT_LETTER and c.isalpha() for c in name)
    return f"\u2068{name}\u2069" if may_be_right_to_left or is_right_to_left() else name


def _filled(message: str, places: dict[str, object]) -> str:
    written = {k: numeral(v) if type(v) is int else v for k, v in places.items()}
    # As a term, a name or a number is unmoved by a translation that asks it for a form.
    terms = {k: Term(v) if type(v) is str else v for k, v in written.items()}
    return in_prose(message).format_map(terms)
