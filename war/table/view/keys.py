"""What each key asks for."""

from war.table.intents import Intent
from war.table.play.question import WAR, Question
from war.table.view.view import View
from war.text.numbers import as_typed, is_right_to_left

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
_MIRRORED = {"ArrowLeft": "ArrowRight", "ArrowRight": "ArrowLeft"}
_ERASERS = ("Backspace", "Delete")
_KEYPAD = dict.fromkeys(_ERASERS, "erase") | dict.fromkeys("-−", "sign")
# Any other key that is leant on presses once.
REPEATING_KEYS = (*_ERASERS, *_ARROWS)


def intent_of_key(view: View, key: str, *, is_on_control: bool, letters: bool) -> Intent | None:
    """A control that has the focus keeps Space and Enter. `letters` may be turned off."""
    # Read from the right, a replay runs leftwards, and the first of two numbers is on the right.
    key = as_typed(_MIRRORED.get(key, key) if is_right_to_left() else key)
    is_digit = key.isascii() and key.isdigit()
    if view.replay:
        step = Intent("step", _ARROWS[key]) if key in _ARROWS else None
        return Intent("leave-replay") if key == "Escape" else step
    if key == "Escape" and view.layout.mode == "little":
        return Intent("menu")
    if view.question and view.question.seat is not None:
        is_enter = key == "Enter" and not is_on_control
        name = key if is_digit else "enter" if is_enter else _KEYPAD.get(key)
        if view.question.pair:
            return _comparing(view.question, key, is_turned=view.is_turned)
        return Intent("key", name) if name else None
    if key in (" ", "Enter"):
        return None if is_on_control else Intent("flip")
    if not letters:
        return None
    if is_digit and view.question and key != "0":
        return Intent("pick", str(int(key) - 1))
    return (_LETTERS | _FACING_LETTERS if view.layout.facing else _LETTERS).get(key.lower())


def _comparing(question: Question, key: str, *, is_turned: bool) -> Intent | None:
    """The arrows point at a number as whoever is asked sees them."""
    first, second = question.pair[:: -1 if is_turned else 1]
    seat = {"ArrowLeft": first, "ArrowRight": second, "=": WAR}.get(key)
    return None if seat is None else Intent("pick", str(seat))
