"""What each key asks for."""

from war.table.play.question import WAR, Question
from war.table.view.view import View
from war.text.numbers import as_typed, is_right_to_left
from war.ui import intents
from war.ui.actions import Intent

_LETTERS = {
    "p": intents.PRISONER(None),
    "h": intents.HINT(),
    "w": intents.PICK(WAR),
    "m": intents.MENU(),
}
_FACING_LETTERS = {
    "a": intents.FLIP(0),
    "s": intents.PRISONER(0),
    "l": intents.FLIP(1),
    "k": intents.PRISONER(1),
}
_ARROWS = {"ArrowLeft": -1, "ArrowRight": 1}
_MIRRORED = {"ArrowLeft": "ArrowRight", "ArrowRight": "ArrowLeft"}
_ERASERS = ("Backspace", "Delete")
_KEYPAD = dict.fromkeys(_ERASERS, "erase") | dict.fromkeys("-−", "sign")
# Any other key that is held down presses only once.
REPEATING_KEYS = (*_ERASERS, *_ARROWS)


def key_meant(key: str, code: str, *, is_shifted: bool) -> str:
    """The key that is meant on any keyboard, from a key event's `key` and `code`.

    The number row gives digits without Shift, as AZERTY and Czech keyboards do not. AZERTY's minus
    is its 6, so the key after 0 stands in. A Russian or Arabic letter is the Latin one on its key.
    """
    if code.startswith("Digit") and not is_shifted and not key.isdigit():
        return code[-1]
    if (key, code) == (")", "Minus"):
        return "-"
    return code[-1] if key.isalpha() and not key.isascii() and code.startswith("Key") else key


def intent_of_key(view: View, key: str, *, is_on_control: bool, letters: bool) -> Intent | None:
    """The intent of a key.

    A control that has the focus keeps Space and Enter. `letters` may be turned off.
    """
    if view.hand and view.hand.can_play and (intent := _with_a_hand(key, letters=letters)):
        return intent
    # Read from the right, a replay runs leftwards, and the first of two numbers is on the right.
    key = as_typed(_MIRRORED.get(key, key) if is_right_to_left() else key)
    is_digit = key.isascii() and key.isdigit()
    if view.replay:
        step = intents.STEP(_ARROWS[key]) if key in _ARROWS else None
        return intents.LEAVE_REPLAY() if key == "Escape" else step
    if key == "Escape" and view.layout.mode == "little":
        return intents.MENU()
    if view.question and view.question.seat is not None:
        is_enter = key == "Enter" and not is_on_control
        name = key if is_digit else "enter" if is_enter else _KEYPAD.get(key)
        if view.question.pair:
            return _comparing(view.question, key, is_turned=view.is_turned)
        return intents.KEY(name) if name else None
    if key in (" ", "Enter"):
        return None if is_on_control else intents.FLIP(None)
    if not letters:
        return None
    if is_digit and view.question and key != "0":
        return intents.PICK(int(key) - 1)
    return (_LETTERS | _FACING_LETTERS if view.layout.facing else _LETTERS).get(key.lower())


def _with_a_hand(key: str, *, letters: bool) -> Intent | None:
    """The keys for choosing from a hand, which is fanned from the left in every language."""
    if key in _ARROWS:
        return intents.SELECT_CARD(_ARROWS[key])
    if letters and key.isdecimal():
        return intents.PLAY_CARD(int(key) - 1)
    return intents.UNPLAYED() if letters and key.lower() == "y" else None


def _comparing(question: Question, key: str, *, is_turned: bool) -> Intent | None:
    """The keys for comparing. The arrows point at a number as whoever is asked sees them."""
    first, second = question.pair[:: -1 if is_turned else 1]
    seat = {"ArrowLeft": first, "ArrowRight": second, "=": WAR}.get(key)
    return None if seat is None else intents.PICK(seat)
