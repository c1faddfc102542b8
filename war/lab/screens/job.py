"""An experiment being played by the page's workers, and how it is getting on."""

import json
from functools import partial
from typing import Literal, NamedTuple

from war.lab.questions.experiment import Experiment
from war.lab.questions.links import write_experiment
from war.lab.run.batches import Batch
from war.lab.run.pool import Assignment, Pool
from war.lab.run.trial import Series
from war.lab.stats.summary import Summary
from war.lab.wording import time_left
from war.text import in_a_row, say, say_count

COULD_NOT_START = say("The lab could not start. Check your connection, then try again.")


class Status(NamedTuple):
    """How a job is getting on. `action` is what the main button does now."""

    state: Literal["starting", "stalled", "failed", "playing", "stopping", "stopped", "done"]
    text: str
    action: str

    @property
    def is_going(self) -> bool:
        return self.state in ("starting", "playing", "stopping")

    @property
    def is_at_rest(self) -> bool:
        return self.state in ("failed", "stopped", "done")


class Job:
    """An experiment in progress. Once stopped it can carry on, with no game missed."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.link = write_experiment(experiment)
        self.run = experiment.start()
        self.is_stopped = False
        self._in_play = 0
        self._dropped: list[Batch] = []

    @property
    def has_results(self) -> bool:
        return all(summary.games for summary in self.run.summaries)

    @property
    def series(self) -> list[Series]:
        return self.experiment.series(self.run.summaries)

    def next_task(self) -> Assignment | None:
        if self.is_stopped:
            return None
        if not (batch := self._dropped.pop() if self._dropped else self.run.next_batch()):
            return None
        self._in_play += 1
        arguments = self.link, batch.trial, batch.numbers.start, batch.numbers.stop
        return Assignment(arguments, partial(self._take, batch))

    def _take(self, batch: Batch, reply: str | None) -> None:
        self._in_play -= 1
        if reply is None:
            self._dropped.append(batch)
        else:
            packed, seconds = json.loads(reply)
            self.run.add(batch, Summary.unpack(packed), seconds)

    def status(self, pool: Pool) -> Status:
        run, stop, again = self.run, say("Stop"), say("Try again")
        if run.is_complete:
            played = say_count("{count} game played.", "{count} games played.", run.total)
            return Status("done", played, say("New deals"))
        if pool.state == "failed":
            return Status("failed", COULD_NOT_START, again)
        if self.is_stopped and not self._in_play:
            stopped = say_count(
                "Stopped at {played} of {count} game.",
                "Stopped at {played} of {count} games.",
                run.total,
                played=run.played,
            )
            return Status("stopped", stopped, say("Carry on"))
        if self.is_stopped:
            return Status("stopping", say("Finishing the games in play…"), stop)
        if pool.state == "stalled":
            stalled = say("The lab has not started yet. Check your connection, or try again.")
            return Status("stalled", stalled, again)
        if not run.played:
            return Status("starting", say("Shuffling the cards…"), stop)
        games = say_count(
            "{played} of {count} game", "{played} of {count} games", run.total, played=run.played
        )
        left = run.seconds_left(pool.ready or 1)
        return Status("playing", in_a_row([games, time_left(left)]) if left else games, stop)
