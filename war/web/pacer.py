"""The timers that move a table on by itself: from step to step, and round its clock."""

from collections.abc import Callable
from time import monotonic

from war.table.play.table import Table
from war.web.dom import Timer

_CLOCK_TICK_MS = 200
# A device that slept without hiding the page has not used up anybody's time.
_LONGEST_TICK_SECONDS = 1.0


class Pacer:
    def __init__(self, advance: Callable[[], None], tick: Callable[[float], None]) -> None:
        self._pace, self._clock, self._on_tick = Timer(advance), Timer(self._tick), tick
        self._waiting_for: object = None
        self._ticked_at = 0.0

    def wait(self, table: Table, pause: float | None) -> None:
        # A redraw for any other reason, such as the clock, must not start the wait again.
        waiting_for = None if pause is None else (id(table), table.step, pause)
        if waiting_for != self._waiting_for or not self._pace.is_set:
            self._waiting_for = waiting_for
            self._pace.cancel()
            if pause is not None:
                self._pace.set(pause)

    def stop_waiting(self) -> None:
        self._pace.cancel()

    def run_clock(self, is_running: bool) -> None:
        if not is_running:
            self._clock.cancel()
        elif not self._clock.is_set:
            self._ticked_at = monotonic()
            self._clock.set(_CLOCK_TICK_MS)

    def _tick(self) -> None:
        began, self._ticked_at = self._ticked_at, monotonic()
        self._clock.set(_CLOCK_TICK_MS)
        self._on_tick(min(self._ticked_at - began, _LONGEST_TICK_SECONDS))
