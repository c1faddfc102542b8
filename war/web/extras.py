"""The part of the game that is fetched after the start: all that an ordinary table does without.

war/site/start.py lists the modules that do not wait. No other may be imported until these are here.
"""

import asyncio
from collections.abc import Callable

import js

from war.web.dom import Timer, guarded, root
from war.web.loading import load, stylesheet

_FILES = ("vendor/idiomorph.js", "static/patch.js", "vendor/reading.css")
_STYLESHEETS = ("setup", "menu")
_PAUSE_AFTER_FAILURE_MS = 3000


class Extras:
    """Fetches the extras.

    `changed` is called when they arrive, when they fail to, and when it is time to try again.
    `are_gone` means that a newer release has replaced them, so that only a reload can help.
    """

    def __init__(self, changed: Callable[[], object]) -> None:
        self.are_here = self.have_failed = self.are_gone = False
        self._changed, self._pause = changed, Timer(changed)
        self._is_fetching = False

    def fetch(self) -> None:
        if self.are_here or self._is_fetching or self._pause.is_set:
            return
        self._is_fetching = True
        files = [*map(load, _FILES), *map(stylesheet, _STYLESHEETS)]
        parts = asyncio.gather(js.warBoot.loadExtras(), *files)
        parts.add_done_callback(guarded(self._finished))

    def _finished(self, parts: asyncio.Future[list[bool]]) -> None:
        self._is_fetching, self.are_here = False, all(parts.result())
        self.have_failed = not self.are_here
        root.dataset.extras = "ready" if self.are_here else "failed"
        if self.have_failed:
            self._pause.set(_PAUSE_AFTER_FAILURE_MS)
            js.warBoot.isReplaced().add_done_callback(guarded(self._host_answered))
        self._changed()

    def _host_answered(self, is_replaced: asyncio.Future[bool]) -> None:
        self.are_gone = is_replaced.result()
        self._changed()
