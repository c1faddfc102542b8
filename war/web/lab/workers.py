"""The PyScript workers that play the games, so that the page only has to add up and draw."""

import asyncio
import json
from collections.abc import Callable
from itertools import count
from typing import Any

import js
from pyscript import create_named_worker

from war.lab.experiment import Experiment
from war.lab.links import write_experiment
from war.lab.run import Batch, workers_for_browser
from war.lab.summary import Summary
from war.web.dom import find_all

SCRIPT = "static/lab_worker.py"
# A worker that cannot be loaded may never say so.
_START_SECONDS = 90
# PyScript never lets go of a worker's name, so none is used twice.
_NAMES = (f"lab-{number}" for number in count())


class Job:
    """An experiment being played. Once stopped it can carry on, with no game missed."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.link = write_experiment(experiment)
        self.run = experiment.start()
        self.is_stopped = False
        self.in_play = 0
        self.dropped: list[Batch] = []

    @property
    def is_at_rest(self) -> bool:
        return self.run.is_complete or (self.is_stopped and not self.in_play)

    def next_batch(self) -> Batch | None:
        if self.is_stopped:
            return None
        return self.dropped.pop() if self.dropped else self.run.next_batch()

    async def play(self, batch: Batch, worker: Any) -> None:
        self.in_play += 1
        try:
            numbers = batch.numbers
            reply = await worker.play(self.link, batch.trial, numbers.start, numbers.stop)
        except BaseException:
            self.dropped.append(batch)
            raise
        finally:
            self.in_play -= 1
        packed, seconds = json.loads(reply)
        self.run.add(batch, Summary.unpack(packed), seconds)


class Workers:
    """Started on demand. `on_failure` is called if no worker is left to do the work."""

    def __init__(self, on_failure: Callable[[], object]) -> None:
        self._on_failure = on_failure
        self._job: Job | None = None
        self._tasks: set[asyncio.Future[None]] = set()
        self._has_work = asyncio.Event()

    @property
    def size(self) -> int:
        return len(self._tasks)

    def hire(self) -> None:
        """Starts the workers, which takes a moment, unless they are there."""
        if self._tasks:
            return
        navigator = js.navigator
        cores, memory = navigator.hardwareConcurrency, getattr(navigator, "deviceMemory", None)
        for _ in range(workers_for_browser(cores or 1, memory, navigator.maxTouchPoints > 0)):
            task = asyncio.ensure_future(self._work())
            task.add_done_callback(self._lost)
            self._tasks.add(task)

    def take_on(self, job: Job | None) -> None:
        self._job = job
        if job:
            self.hire()
            self._has_work.set()

    def dismiss(self) -> None:
        """Ends the workers at once, and gives back their memory."""
        self._job = None
        while self._tasks:
            self._tasks.pop().cancel()
        for script in find_all(f'script[src="{SCRIPT}"]'):
            if worker := getattr(script, "xworker", None):
                worker.terminate()
            script.remove()

    async def _work(self) -> None:
        worker = await asyncio.wait_for(create_named_worker(SCRIPT, next(_NAMES)), _START_SECONDS)
        while True:
            if self._job and (batch := self._job.next_batch()):
                await self._job.play(batch, worker)
            else:
                self._has_work.clear()
                await self._has_work.wait()

    def _lost(self, task: asyncio.Future[None]) -> None:
        if task not in self._tasks:
            return
        self._tasks.remove(task)
        js.console.warn(f"A lab worker failed: {task.exception()!r}")
        # Another worker takes up the batch that this one dropped.
        self._has_work.set()
        if not self._tasks:
            self.dismiss()
            self._on_failure()
