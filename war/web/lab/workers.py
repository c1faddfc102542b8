"""The PyScript workers that play the games, so that the page only has to add up and draw."""

import asyncio
from collections.abc import Callable
from itertools import count
from time import monotonic

import js
from pyscript import create_named_worker

from war.lab.run.batches import workers_for_browser
from war.lab.screens.job import Work
from war.web.devices.language import worker_settings
from war.web.dom import find_all

SCRIPT = "static/lab_worker.py"
# PyScript never lets go of a worker's name, so none is used twice.
_NAMES = (f"lab-{number}" for number in count())


class Workers:
    """Started on demand. `on_failure` is called if no worker is left to do the work."""

    def __init__(self, on_failure: Callable[[], object]) -> None:
        self._on_failure = on_failure
        self._job: Work | None = None
        self._tasks: set[asyncio.Future[None]] = set()
        self._has_work = asyncio.Event()
        self._started_at = 0.0
        self.ready = 0

    @property
    def seconds_since_start(self) -> float:
        return monotonic() - self._started_at

    def start(self) -> None:
        """That takes a moment, unless they are running."""
        if self._tasks:
            return
        self._started_at, navigator = monotonic(), js.navigator
        self._download = js.AbortController.new()
        cores, memory = navigator.hardwareConcurrency, getattr(navigator, "deviceMemory", None)
        for _ in range(workers_for_browser(cores or 1, memory, navigator.maxTouchPoints > 0)):
            task = asyncio.ensure_future(self._work())
            task.add_done_callback(self._ended)
            self._tasks.add(task)

    def assign(self, job: Work | None) -> None:
        self._job = job
        if job:
            self.start()
            self._has_work.set()

    def terminate(self) -> None:
        """Ends the workers at once, and gives back their memory."""
        self._job = None
        if self._tasks:
            # The browser would queue a second try behind a download that has stalled.
            self._download.abort()
        while self._tasks:
            self._tasks.pop().cancel()
        for script in find_all(f'script[src="{SCRIPT}"]'):
            if worker := getattr(script, "xworker", None):
                worker.terminate()
            script.remove()

    async def _work(self) -> None:
        # PyScript would wait for ever for a script that it cannot fetch, so it is tried here first.
        response = await js.fetch(SCRIPT, signal=self._download.signal)
        if not response.ok:
            raise OSError(f"{SCRIPT} answered {response.status}")
        await response.text()
        worker = await create_named_worker(SCRIPT, next(_NAMES), worker_settings())
        self.ready += 1
        try:
            while True:
                if self._job and (batch := self._job.next_batch()):
                    await self._job.play(batch, worker.play)
                else:
                    self._has_work.clear()
                    await self._has_work.wait()
        finally:
            self.ready -= 1

    def _ended(self, task: asyncio.Future[None]) -> None:
        if task not in self._tasks:
            return
        self._tasks.remove(task)
        js.console.warn(f"A lab worker failed: {task.exception()!r}")
        # Another worker takes up the batch that this one dropped.
        self._has_work.set()
        if not self._tasks:
            self.terminate()
            self._on_failure()
