"""Keeps some of the page's workers busy, and ends them when they have long been idle."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from war.ui.device import Hardware, Worker, Workers

# Workers start in a few seconds. After this long, their download has probably stalled.
STALLED_SECONDS = 12
IDLE_SECONDS = 120
_SECONDS_BETWEEN_REPORTS = 0.2

_MOST_WORKERS = 6
_LOW_MEMORY_WORKERS = 2
_LOW_MEMORY_GIGABYTES = 4

PoolState = Literal["asleep", "starting", "stalled", "failed", "ready"]


class Assignment(NamedTuple):
    """A job for a worker. `then` is given its reply, or None if the worker was lost."""

    arguments: tuple[str | int, ...]
    then: Callable[[str | None], object]


def workers_for(hardware: Hardware) -> int:
    """How many workers to start. Safari does not tell its memory, and iPads have little."""
    cores, gigabytes, has_touch = hardware
    is_tight = has_touch if gigabytes is None else gigabytes <= _LOW_MEMORY_GIGABYTES
    return max(1, min(cores, _LOW_MEMORY_WORKERS if is_tight else _MOST_WORKERS))


class Pool:
    """Gives each free worker the `next_task`, and reports what has `changed` now and then."""

    def __init__(
        self,
        device: Workers,
        script: str,
        next_task: Callable[[], Assignment | None],
        changed: Callable[[], object],
    ) -> None:
        self._device, self._script = device, script
        self._next_task, self._changed = next_task, changed
        self.state: PoolState = "asleep"
        self._workers: list[Worker] = []
        self._tasks: dict[Worker, Assignment | None] = {}  # of those that have started
        self._cancel_alarm: Callable[[], object] = lambda: None
        self._has_news = False

    @property
    def ready(self) -> int:
        return len(self._tasks)

    def wake(self, size: int = 1) -> None:
        """Hands out tasks to the workers. If there are none, it starts so many."""
        if not self._workers:
            self.state = "starting"
            start = partial(self._device.start, self._script, self._started, self._failed)
            self._workers = [start() for _ in range(size)]
            self._set_alarm(STALLED_SECONDS, self._stalled)
        for worker in [each for each, task in self._tasks.items() if not task]:
            self._give_task(worker)

    def end(self) -> None:
        """Ends the workers at once, and gives back their memory."""
        self.state = "asleep"
        self._cancel_alarm()
        for worker in self._workers.copy():
            self._drop(worker)

    def _give_task(self, worker: Worker) -> None:
        self._tasks[worker] = task = self._next_task()
        if task:
            self._cancel_alarm()
            worker.play(task.arguments, partial(self._replied, worker, task))
        elif not any(self._tasks.values()):
            self._set_alarm(IDLE_SECONDS, self.end)

    def _started(self, worker: Worker) -> None:
        self.state = "ready"
        self._give_task(worker)
        self._report()

    def _replied(self, worker: Worker, task: Assignment, reply: str) -> None:
        task.then(reply)
        self._give_task(worker)
        self._report()

    def _failed(self, worker: Worker) -> None:
        self._drop(worker)
        if self._workers:
            self.wake()
        else:
            self._cancel_alarm()
            self.state = "failed"
        self._report()

    def _stalled(self) -> None:
        self.state = "stalled"
        self._report()

    def _drop(self, worker: Worker) -> None:
        worker.end()
        self._workers.remove(worker)
        if task := self._tasks.pop(worker, None):
            task.then(None)

    def _set_alarm(self, seconds: float, then: Callable[[], object]) -> None:
        self._cancel_alarm()
        self._cancel_alarm = self._device.wait(seconds, then)

    def _report(self) -> None:
        def report() -> None:
            self._has_news = False
            self._changed()

        if not self._has_news:
            self._has_news = True
            self._device.wait(_SECONDS_BETWEEN_REPORTS, report)
