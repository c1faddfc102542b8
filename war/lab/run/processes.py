"""Plays a run on several cores. The page has its own workers, and is never sent this file."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Generator
from contextlib import suppress
from multiprocessing import Pipe, Process
from multiprocessing.connection import wait
from time import perf_counter
from typing import Any

from war.engine.errors import RulesError
from war.lab.run.batches import Batch, Run

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

Play = Callable[[Batch], Any]
Finished = tuple[Batch, Any, float]

# Windows can wait on only so many pipes at once.
_MOST_ON_WINDOWS = 61


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_in_processes(run: Run, play: Play, workers: int) -> Generator[Finished, None, None]:
    """Yields each batch as it finishes. However the loop ends, no process outlives it."""
    for trial in run.trials:
        for name, hook in trial.rules.hooks.items():
            _check_sendable(name, hook)
    if sys.platform == "win32":
        workers = min(workers, _MOST_ON_WINDOWS)
    # The standard pools either hang when a worker dies, or cannot be stopped in mid-task.
    processes: list[Process] = []
    busy: list[Connection] = []
    try:
        while len(processes) < workers and (batch := run.next_batch()):
            ours, theirs = Pipe()
            process = Process(target=_serve, args=(play, theirs, ours), daemon=True)
            process.start()
            processes.append(process)
            theirs.close()
            ours.send(batch)
            busy.append(ours)
        while busy:
            for pipe in [pipe for ready in wait(busy) for pipe in busy if pipe is ready]:
                finished = _receive(pipe)
                if batch := run.next_batch():
                    pipe.send(batch)
                else:
                    busy.remove(pipe)
                yield finished
    finally:
        for process in processes:
            process.terminate()
            process.join()


def _check_sendable(name: str, hook: object) -> None:
    """Refuses what cannot be pickled, even where workers fork, so a script runs on every system."""
    try:
        pickle.dumps(hook)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise RulesError(
            f"{name} cannot be sent to worker processes. "
            "Define it with def at the top level of a file, or use workers=1."
        ) from error


def _receive(pipe: Connection) -> Finished:
    try:
        reply: Finished | Exception = pipe.recv()
    except (EOFError, ConnectionError):
        raise ChildProcessError("A worker process stopped before it had finished.") from None
    if isinstance(reply, Exception):
        raise reply
    return reply


def _serve(play: Play, pipe: Connection, parents_end: Connection) -> None:
    # Ctrl-C reaches every process in the terminal, and only the parent should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # With this copy closed, a parent that is killed is noticed as the end of the pipe.
    parents_end.close()
    with suppress(EOFError, ConnectionError):
        while True:
            batch = pipe.recv()
            started = perf_counter()
            try:
                reply: Finished | Exception = (batch, play(batch), perf_counter() - started)
            except Exception as error:  # noqa: BLE001 (a caller's strategy; the parent raises it)
                reply = error
            pipe.send(reply)
