"""What a touch on the felt asks for, and which taps were not meant."""

from math import hypot, inf
from typing import Literal, NamedTuple

from war.table.view.view import View
from war.ui import intents
from war.ui.actions import Intent

# A seat's `home` is its character and deck. Its `prisoner` may lie on its pile or in the middle.
Touched = Literal["home", "prisoner", "showing", "felt"]

_SECOND_TAP_MS = 1000
_SLOWEST_BEAT_MS = 2500
_DOUBLE_TAP_MS = 350
_FINGER_PIXELS, _DOUBLE_CLICK_PIXELS, _RESTING_MOUSE_PIXELS = 40, 30, 4


def intent_of_touch(view: View, part: Touched, seat: int | None = None) -> Intent | None:
    if view.replay:
        return None
    if seat is None or part == "felt":
        # A little one who is laying cards down need not aim.
        return intents.FLIP(None) if view.kind == "lay" and view.waits else None
    touched = view.seats[seat]
    if part == "showing":
        return intents.PICK(seat) if touched.can_be_picked else intent_of_touch(view, "felt")
    # A tap on the prisoner that comes a moment early must not flip the deck instead.
    is_early = view.layout.has_choices and not view.waits and touched.can_flip
    if part == "prisoner" and (touched.can_play_prisoner or is_early):
        return intents.PRISONER(seat)
    return intents.FLIP(seat) if touched.can_flip else intents.GREET(seat)


class Tap(NamedTuple):
    """One tap.

    `at` is in milliseconds. A mouse says how many clicks it `has_counted`; a finger may not.
    """

    at: float
    x: float
    y: float
    is_touch: bool
    has_counted: int = 1


class Target(NamedTuple):
    """What lies under a tap: the `thing` itself, and for a choice, whose `turn` it is."""

    thing: object
    turn: tuple[bool, ...] = ()
    repeats: bool = False


def target_of(intent: Intent | None, label: str, screen: str, view: View) -> Target:
    """What lies under a tap.

    `label` tells apart the controls of one `screen`, which is "" for the table. An answer is a new
    thing at each try, so a wrong one is never given twice by accident.
    """
    if intent and (intent.action is intents.PICK or intent == intents.KEY("enter")):
        return Target((intent, view.question))
    if intent and intent.action.repeats:
        turn = tuple(seat.has_turn for seat in view.seats if not view.question)
        return Target((screen, intent), turn, repeats=True)
    return Target((screen, intent, label), tuple(seat.has_turn for seat in view.seats))


class TapGuard:
    """Ignores a second tap on the same spot when what lies there has changed.

    A second tap comes within a second, or keeps the beat of a hand that is drumming on one thing.
    """

    def __init__(self) -> None:
        self._last = Tap(-inf, 0, 0, is_touch=False)
        self._target = Target(None)
        self._beat = 0.0

    def allows(self, tap: Tap, target: Target) -> bool:
        """Whether the tap was meant. Ask this of every tap, even one on nothing."""
        gap = tap.at - self._last.at
        patience = min(max(_SECOND_TAP_MS, 1.5 * self._beat), _SLOWEST_BEAT_MS)
        if self._is_on_the_same_spot(tap) and gap < patience and self._has_changed(tap, target):
            if self._beat:
                self._last = tap
            return False
        is_drumming = target.repeats and target == self._target and gap < _SLOWEST_BEAT_MS
        self._beat = gap if is_drumming and self._is_on_the_same_spot(tap) else 0
        self._last, self._target = tap, target
        return True

    def _is_on_the_same_spot(self, tap: Tap) -> bool:
        # A mouse that has been moved has been aimed, unless it counted a double click.
        by_mouse = _DOUBLE_CLICK_PIXELS if tap.has_counted > 1 else _RESTING_MOUSE_PIXELS
        reach = _FINGER_PIXELS if tap.is_touch else by_mouse
        return hypot(tap.x - self._last.x, tap.y - self._last.y) < reach

    def _has_changed(self, tap: Tap, target: Target) -> bool:
        """Whether the thing under a tap has changed.

        Flip for the next player is still Flip, but nobody passes a device that quickly.
        """
        is_double = tap.has_counted > 1 or (
            tap.is_touch and tap.at - self._last.at < _DOUBLE_TAP_MS
        )
        return target.thing != self._target.thing or (
            is_double and target.turn != self._target.turn
        )
