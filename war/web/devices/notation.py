"""Has the page's numbers, lists and dates written by `Intl`, for the language in `<html lang>`."""

from functools import cache, lru_cache
from typing import Any

import js

from war.text import use_lists
from war.text.numbers import Notation, Style, digits, use_notation
from war.web.dom import find_all, root, to_js

# static/early.js sets data-indic from the saved setting.
_IS_INDIC = bool(root.matches(":lang(ar)[data-indic]"))
_DIGITS = {"numberingSystem": "arab" if _IS_INDIC else "latn"}


def follow_the_page() -> None:
    """Makes `Intl` write numbers, lists and dates.

    war/site/language.py has this run first, since modules write numbers as they load.
    """
    if root.lang != "en":
        use_notation(Notation(_written, root.dir == "rtl", _IS_INDIC))
    if not root.matches(":lang(en)"):
        use_lists(_listed)
    if _IS_INDIC:
        for element in find_all("#keypad button:not([id]), #speed option"):
            element.textContent = digits(element.textContent.replace("½", "0\u066b5"))


def date(seconds: float, style: str, with_time: bool) -> str:
    return str(_dates(style, with_time).format(1000 * seconds))


@lru_cache(maxsize=512)
def _written(value: float, places: int, style: Style) -> str:
    """Writes a number. It is cached, since a game repeats a few and browser calls are slow."""
    return str(_numbers(places, style).format(value))


def _listed(items: list[str]) -> str:
    return str(js.Intl.ListFormat.new(root.lang).format(to_js([str(item) for item in items])))


@cache
def _numbers(places: int, style: Style) -> Any:
    options = {"style": style, "minimumFractionDigits": places, "maximumFractionDigits": places}
    return js.Intl.NumberFormat.new(root.lang, to_js(options | _DIGITS))


@cache
def _dates(style: str, with_time: bool) -> Any:
    """Writes dates in the way of the user's country, if they have one for the page's language."""
    own = [tag for tag in js.navigator.languages if tag.partition("-")[0] == root.lang]
    options = {"dateStyle": style} | ({"timeStyle": "short"} if with_time else {})
    return js.Intl.DateTimeFormat.new(to_js([*own, root.lang]), to_js(options | _DIGITS))
