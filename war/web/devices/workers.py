"""PyScript's workers, so that no game of the lab's is played on the page's thread.

A worker runs static/lab_worker.py or static/win_chance_worker.py with the page's own interpreter,
library, game and language. It offers one function, `play`, and has no DOM. war/lab/run/pool.py ends
it after two idle minutes.
"""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import count
from typing import Any

import js
from pyscript import create_named_worker

from war.ui import device
from war.web.devices.language import worker_settings
from war.web.dom import find, guarded

# PyScript never lets go of a worker's name, so none is used twice.
_NAMES = (f"worker-{number}" for number in count())


class Worker:
    def __init__(self, script: str, ready: device.Heard, failed: device.Heard) -> None:
        self._name, self._failed = next(_NAMES), failed
        self._download = js.AbortController.new()
        self._run(self._start(f"static/{script}_worker.py"), lambda _: ready(self))

    def play(self, arguments: tuple[str | int, ...], then: Callable[[str], object]) -> None:
        self._run(self._worker.play(*arguments), then)

    def end(self) -> None:
        self._step.cancel()
        # The browser would queue a second try behind a download that has stalled.
        self._download.abort()
        if script := find(f'script[name="{self._name}"]'):
            if worker := getattr(script, "xworker", None):
                worker.terminate()
            script.remove()

    async def _start(self, path: str) -> None:
        # PyScript would wait for ever for a script that it cannot fetch, so it is tried here first.
        response = await js.fetch(path, signal=self._download.signal)
        if not response.ok:
            raise OSError(f"{path} answered {response.status}")
        await response.text()
        self._worker = await create_named_worker(path, self._name, worker_settings())

    def _run(self, step: Awaitable[Any], then: Callable[[Any], object]) -> None:
        async def wait() -> None:
            try:
                result = await step
            except Exception as error:  # noqa: BLE001
                js.console.warn(f"A worker failed: {error!r}")
                guarded(self._failed)(self)
            else:
                guarded(then)(result)

        self._step = asyncio.ensure_future(wait())


start = Worker


def hardware() -> device.Hardware:
    navigator = js.navigator
    memory = getattr(navigator, "deviceMemory", None)
    return device.Hardware(navigator.hardwareConcurrency or 1, memory, navigator.maxTouchPoints > 0)


def wait(seconds: float, then: Callable[[], object]) -> Callable[[], object]:
    return asyncio.get_event_loop().call_later(seconds, guarded(then)).cancel
