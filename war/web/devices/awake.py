"""Keeps the screen on while somebody is watching it without touching it."""

from typing import Any

import js

from war.web.dom import document, listen


class _WakeLock:
    def __init__(self) -> None:
        self._reasons: set[str] = set()
        self._held: Any = None
        self._is_asking = False
        # The browser takes the lock back whenever the tab is hidden.
        listen(document, "visibilitychange", lambda _: self._settle())

    def want(self, reason: str, wanted: bool) -> None:
        if wanted != (reason in self._reasons):
            self._reasons ^= {reason}
            self._settle()

    def _settle(self) -> None:
        wanted = bool(self._reasons) and not document.hidden
        if self._held and (self._held.released or not wanted):
            self._held.release()
            self._held = None
        if wanted and not (self._held or self._is_asking) and hasattr(js.navigator, "wakeLock"):
            self._is_asking = True
            js.navigator.wakeLock.request("screen").add_done_callback(self._answered)

    def _answered(self, request: Any) -> None:
        self._is_asking = False
        # A low battery is one reason to refuse, and the screen then dims as it always does.
        if not request.exception():
            self._held = request.result()
            self._settle()


_lock = _WakeLock()


def keep_awake(reason: str, wanted: bool) -> None:
    """Keeps the screen on while any reason is wanted. Saying the same again costs nothing."""
    _lock.want(reason, wanted)
