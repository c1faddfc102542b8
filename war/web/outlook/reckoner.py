"""The one worker that plays on from positions, so that no game is played on the page's thread."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from functools import cache
from itertools import count
from typing import Any

import js
from pyscript import create_named_worker

from war.lab.win_chance.meter import Count
from war.web.devices.language import worker_settings
from war.web.dom import Timer, document, find_all, guarded, make
from war.web.loading import stylesheet

_SCRIPT = "static/outlook_worker.py"
# PyScript never lets go of a worker's name, so none is used twice.
_NAMES = (f"outlook-{number}" for number in count())
_IDLE_MS = 120_000
_LONGEST_START_SECONDS = 60


class Reckoner:
    """The worker starts on demand, and gives back its memory when it has long been idle."""

    def __init__(self) -> None:
        self._worker: asyncio.Future[Any] | None = None
        self._idle = Timer(self._terminate)
        self._asking = 0

    async def play_on(self, link: str, start: int, stop: int) -> dict[str, Any]:
        """The reply of `war.lab.win_chance.worker.play_on`. With no worker, it raises OSError."""
        self._idle.cancel()
        self._asking += 1
        self._worker = self._worker or asyncio.ensure_future(self._start())
        try:
            worker = await asyncio.shield(self._worker)
            if worker is None:
                raise OSError(f"{_SCRIPT} did not start.")
            return dict(json.loads(await worker.play_on(link, start, stop)))
        finally:
            self._asking -= 1
            if not self._asking:
                self._idle.set(_IDLE_MS)

    async def count_on(self, link: str, so_far: Count | None, games: int) -> Count:
        """Some more of so many games: at least one."""
        reply = await self.play_on(link, so_far.games if so_far else 0, games)
        more = Count(tuple(reply["wins"]), reply["games"])
        return so_far.plus(more) if so_far else more

    async def _start(self) -> Any:
        try:
            async with asyncio.timeout(_LONGEST_START_SECONDS):
                # PyScript would wait for ever for a script that it cannot fetch.
                response = await js.fetch(_SCRIPT)
                await response.text()
                if response.ok:
                    return await create_named_worker(_SCRIPT, next(_NAMES), worker_settings())
        except Exception as error:  # noqa: BLE001
            js.console.warn(f"The outlook's worker failed: {error!r}")
        self._terminate()
        return None

    def _terminate(self) -> None:
        self._worker = None
        for script in find_all(f'script[src="{_SCRIPT}"]'):
            if worker := getattr(script, "xworker", None):
                worker.terminate()
            script.remove()


class Errand:
    """One piece of work for the reckoner at a time. `on_failure` hears if it has no worker."""

    def __init__(self, on_failure: Callable[[], object]) -> None:
        self._on_failure = on_failure
        self._task: asyncio.Future[None] | None = None
        self._ended = guarded(self._end)

    @property
    def is_running(self) -> bool:
        return self._task is not None and not self._task.done()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self.cancel()
        self._task = asyncio.ensure_future(work)
        self._task.add_done_callback(self._ended)

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None

    def _end(self, task: asyncio.Future[None]) -> None:
        try:
            if not task.cancelled():
                task.result()
        except OSError:
            self._on_failure()


@cache
def the_reckoner() -> Reckoner:
    return Reckoner()


@cache
def load_styles() -> None:
    """They are no part of the first paint. Until they come, every `outlook` is unseen."""
    hidden = make("<style>.outlook { display: none !important }</style>")
    document.head.append(hidden)
    stylesheet("outlook").add_done_callback(lambda came: came.result() and hidden.remove())
