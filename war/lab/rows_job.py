"""A finished job's games played again by the page's workers, to make a row of each."""

from collections.abc import Callable, Iterator
from io import StringIO
from typing import Generic, TypeVar

from war.lab.experiment import usual_games
from war.lab.job import Job, Play
from war.lab.rows import columns, rows_of, write_rows
from war.lab.run import Batch, Run

Piece = TypeVar("Piece")

_BATCHES_IN_A_USUAL_RUN = 20


def rows_as_csv(run: Run, batch: Batch, name: str) -> str:
    seeds = range(run.seed + batch.numbers.start, run.seed + batch.numbers.stop)
    series = {"series": name} if name else {}
    rows = (series | row for row in rows_of(run.trials[batch.trial], seeds))
    write_rows(text := StringIO(), _columns(run), rows)
    return text.getvalue()


def _columns(run: Run) -> list[str]:
    most = max(trial.rules.players for trial in run.trials)
    return ["series"] * (len(run.trials) > 1) + columns(most)


class RowsJob(Generic[Piece]):
    """`keep` puts a batch's text somewhere outside Python's memory, and gives a handle on it."""

    def __init__(self, job: Job, keep: Callable[[str], Piece]) -> None:
        self._link, self._keep = job.link, keep
        self._heading = keep(",".join(_columns(job.run)) + "\n")
        self._waiting = list(_batches(job.run))[::-1]
        self._count = len(self._waiting)
        self._pieces: dict[tuple[int, int], Piece] = {}

    @property
    def share_done(self) -> float:
        return len(self._pieces) / self._count

    @property
    def pieces(self) -> list[Piece]:
        """The file, in order."""
        return [self._heading, *(self._pieces[place] for place in sorted(self._pieces))]

    def next_batch(self) -> Batch | None:
        return self._waiting.pop() if self._waiting else None

    async def play(self, batch: Batch, play: Play) -> None:
        trial, numbers = batch
        try:
            text = await play(self._link, trial, numbers.start, numbers.stop, "rows")
        except BaseException:
            self._waiting.append(batch)
            raise
        self._pieces[trial, numbers.start] = self._keep(text)


def _batches(run: Run) -> Iterator[Batch]:
    for place, (trial, summary) in enumerate(zip(run.trials, run.summaries, strict=True)):
        size, numbers = usual_games([trial]) // _BATCHES_IN_A_USUAL_RUN, range(summary.games)
        yield from (Batch(place, numbers[start : start + size]) for start in numbers[::size])
