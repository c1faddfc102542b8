"""What each key asks for."""

from war.table.intents import Intent
from war.table.quiz import WAR
from war.table.view import View

_LETTERS = {
    "p": Intent("prisoner"),
    "h": Intent("hint"),
    "w": Intent("pick", str(WAR)),
    "m": Intent("menu"),
}
_FACING_LETTERS = {
    "a": Intent("flip", "0"),
    "s": Intent("prisoner", "0"),
    "l": Intent("flip", "1"),
    "k": Intent("prisoner", "1"),
}
_ARROWS = {"ArrowLeft": "-1", "ArrowRight": "1"}
_ERASERS = ("Backspace", "Delete")
# Any other key that is leant on presses once.
REPEATING_KEYS = (*_ERASERS, *_ARROWS)


def intent_of_key(view: View, key: str, *, is_on_control: bool, letters: bool) -> Intent | None:
    """A control that has the focus keeps Space and Enter. `letters` may be turned off."""
    is_digit = key.isascii() and key.isdigit()
    if view.replay:
        step = Intent("step", _ARROWS[key]) if key in _ARROWS else None
        return Intent("leave-replay") if key == "Escape" else step
    if key == "Escape" and view.layout.mode == "little":
        return Intent("menu")
    if view.question and view.question.seat is not None:
        if is_digit or key in _ERASERS:
            return Intent("key", key if is_digit else "erase")
        return Intent("key", "enter") if key == "Enter" and not is_on_control else None
    if key in (" ", "Enter"):
        return None if is_on_control else Intent("flip")
    if not letters:
        return None
    if is_digit and view.question and key != "0":
        return Intent("pick", str(int(key) - 1))
    return (_LETTERS | _FACING_LETTERS if view.layout.facing else _LETTERS).get(key.lower())
