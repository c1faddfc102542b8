"""An experiment being played by the page's workers, and how it is getting on."""

import json
from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple, Protocol

from war.lab.charts.figures import Series
from war.lab.questions.experiment import Experiment
from war.lab.questions.links import write_experiment
from war.lab.run.batches import Batch
from war.lab.stats.summary import Summary
from war.lab.wording import time_left
from war.text import in_a_row, say, say_count

# Workers start in a few seconds. After this long, their download has probably stalled.
STALLED_SECONDS = 12

State = Literal["starting", "stalled", "failed", "playing", "stopping", "stopped", "done"]
# `war.lab.worker.play`, as the page sees it.
Play = Callable[..., Awaitable[str]]


class Work(Protocol):
    """What the page's workers can be given."""

    def next_batch(self) -> Batch | None: ...

    async def play(self, batch: Batch, play: Play) -> None: ...


class Status(NamedTuple):
    """`action` is what the main button does now."""

    state: State
    text: str
    action: str


class Job:
    """Once stopped it can carry on, with no game missed."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.link = write_experiment(experiment)
        self.run = experiment.start()
        self._is_stopped = self._has_failed = False
        self._in_play = 0
        self._dropped: list[Batch] = []

    @property
    def is_at_rest(self) -> bool:
        return self.run.is_complete or (self._is_stopped and not self._in_play)

    @property
    def has_results(self) -> bool:
        return all(summary.games for summary in self.run.summaries)

    @property
    def series(self) -> list[Series]:
        return self.experiment.series(self.run.summaries)

    def stop(self, *, has_failed: bool = False) -> None:
        self._is_stopped, self._has_failed = True, has_failed

    def carry_on(self) -> None:
        self._is_stopped = self._has_failed = False

    def next_batch(self) -> Batch | None:
        if self._is_stopped:
            return None
        return self._dropped.pop() if self._dropped else self.run.next_batch()

    async def play(self, batch: Batch, play: Play) -> None:
        self._in_play += 1
        try:
            reply = await play(self.link, batch.trial, batch.numbers.start, batch.numbers.stop)
        except BaseException:
            self._dropped.append(batch)
            raise
        finally:
            self._in_play -= 1
        packed, seconds = json.loads(reply)
        self.run.add(batch, Summary.unpack(packed), seconds)

    def status(self, workers: int, seconds_starting: float) -> Status:
        """`workers` are ready, and the others have been starting for so many seconds."""
        run, stop, again = self.run, say("Stop"), say("Try again")
        if run.is_complete:
            played = say_count("{count} game played.", "{count} games played.", run.total)
            return Status("done", played, say("New deals"))
        if self._has_failed:
            failed = say("The lab could not start. Check your connection, then try again.")
            return Status("failed", failed, again)
        if self.is_at_rest:
            stopped = say_count(
                "Stopped at {played} of {count} game.",
                "Stopped at {played} of {count} games.",
                run.total,
                played=run.played,
            )
            return Status("stopped", stopped, say("Carry on"))
        if self._is_stopped:
            return Status("stopping", say("Finishing the games in play…"), stop)
        if not workers and seconds_starting > STALLED_SECONDS:
            stalled = say("The lab has not started yet. Check your connection, or try again.")
            return Status("stalled", stalled, again)
        if not run.played:
            return Status("starting", say("Shuffling the cards…"), stop)
        games = say_count(
            "{played} of {count} game", "{played} of {count} games", run.total, played=run.played
        )
        left = run.seconds_left(workers or 1)
        return Status("playing", in_a_row([games, time_left(left)]) if left else games, stop)
