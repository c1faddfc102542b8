"""What a touch on the felt asks for, and which taps were not meant."""

from math import hypot
from typing import Literal, NamedTuple

from war.table.intents import Intent
from war.table.view.view import View

# A seat's `home` is its character and deck. Its `prisoner` may lie on its pile or in the middle.
Part = Literal["home", "prisoner", "showing", "felt"]

_DOUBLE_TAP_MS = 350
_DRUMMING_MS = 2500
_SAME_SPOT_PIXELS = 30
_DRUMMING_PIXELS = 44


def intent_of_touch(view: View, part: Part, seat: int | None = None) -> Intent | None:
    if view.replay:
        return None
    if seat is None or part == "felt":
        # A little one who is laying cards down need not aim.
        return Intent("flip") if view.kind == "lay" and view.waits else None
    touched = view.seats[seat]
    if part == "showing":
        is_picked = touched.can_be_picked
        return Intent("pick", str(seat)) if is_picked else intent_of_touch(view, "felt")
    # A tap on the prisoner that comes a moment early must not flip the deck instead.
    is_early = view.layout.has_choices and not view.waits and touched.can_flip
    if part == "prisoner" and (touched.can_play_prisoner or is_early):
        return Intent("prisoner", str(seat))
    return Intent("flip" if touched.can_flip else "greet", str(seat))


class Tap(NamedTuple):
    """`at` is in milliseconds. A mouse says how many clicks it `has_counted`; a finger may not."""

    at: float
    x: float
    y: float
    is_touch: bool
    has_counted: int = 1


class TapGuard:
    """Keeps a hand that goes on tapping from pressing whatever appears under it."""

    def __init__(self) -> None:
        self._last = Tap(-_DRUMMING_MS, 0, 0, is_touch=False)
        self._meaning: object = None
        self._was_playing = False

    def allows(self, tap: Tap, intent: Intent | None, view: View) -> bool:
        """Is told of every tap, even one that asks for nothing."""
        last = self._last
        gap, distance = tap.at - last.at, hypot(tap.x - last.x, tap.y - last.y)
        reach = _DRUMMING_PIXELS if tap.is_touch else _SAME_SPOT_PIXELS
        if view.ending and self._was_playing and gap < _DRUMMING_MS and distance < reach:
            self._last = tap
            return False
        # The second half of a double tap may only repeat the first, and for the same player.
        meaning = (intent, [seat.has_turn for seat in view.seats if not view.question])
        is_double = tap.has_counted > 1 or (tap.is_touch and gap < _DOUBLE_TAP_MS)
        if is_double and distance < _SAME_SPOT_PIXELS and meaning != self._meaning:
            return False
        is_play = intent is None or intent.name in ("flip", "prisoner", "pick", "key", "greet")
        self._last, self._meaning, self._was_playing = tap, meaning, is_play and not view.ending
        return True
