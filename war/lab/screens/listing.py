"""A finished job's games played again by the page's workers, to make a row of each."""

from collections.abc import Callable, Iterator
from io import StringIO
from typing import Generic, TypeVar

from war.files import workbook
from war.lab.data.workbooks import game_cells, games_sheet, rule_set
from war.lab.questions.experiment import usual_games
from war.lab.run.batches import Batch, Run
from war.lab.run.rows import Row, columns, rows_of, write_rows
from war.lab.screens.job import Job, Play
from war.text import say_count

Piece = TypeVar("Piece")

_BATCHES_IN_A_USUAL_RUN = 20
# A workbook is made whole in the page's memory, where a CSV file is only joined from pieces.
MOST_GAMES_IN_A_WORKBOOK = 60_000


def rows_as_csv(run: Run, batch: Batch, name: str) -> str:
    series = {"series": name} if name else {}
    rows = (series | row for row in _rows(run, batch))
    write_rows(text := StringIO(), _columns(run), rows)
    return text.getvalue()


def rows_as_workbook(run: Run, batch: Batch, name: str) -> str:
    label = rule_set(name, run.trials[batch.trial].rules)
    return workbook.write_rows(game_cells(label, _rows(run, batch), _most_players(run)))


def _rows(run: Run, batch: Batch) -> Iterator[Row]:
    seeds = range(run.seed + batch.numbers.start, run.seed + batch.numbers.stop)
    return rows_of(run.trials[batch.trial], seeds)


def _most_players(run: Run) -> int:
    return max(trial.rules.players for trial in run.trials)


def _columns(run: Run) -> list[str]:
    return [*(["series"] if len(run.trials) > 1 else []), *columns(_most_players(run))]


def _workbook_start(job: Job) -> str:
    names = [rule_set(each.name, each.trial.rules) for each in job.series]
    return workbook.write_start(games_sheet(names, job.run.seed, _most_players(job.run)))


class RowsJob(Generic[Piece]):
    """Makes a "csv" file, or the description of an "xlsx" one.

    `keep` puts a batch's text somewhere outside Python's memory, and gives a handle on it.
    `left_out` tells of any games for which a workbook has no room.
    """

    def __init__(self, job: Job, keep: Callable[[str], Piece], ending: str) -> None:
        self._link, self._keep, self._ending = job.link, keep, ending
        played = max(summary.games for summary in job.run.summaries)
        if ending == "csv":
            heading, most = ",".join(_columns(job.run)) + "\n", played
        else:
            heading, most = _workbook_start(job), MOST_GAMES_IN_A_WORKBOOK // len(job.run.trials)
        self.left_out = _only_the_first(most) if played > most else ""
        self._heading = keep(heading)
        self._waiting = list(_batches(job.run, most))[::-1]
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
            text = await play(self._link, trial, numbers.start, numbers.stop, self._ending)
        except BaseException:
            self._waiting.append(batch)
            raise
        self._pieces[trial, numbers.start] = self._keep(text)


def _only_the_first(games: int) -> str:
    return say_count(
        "The spreadsheet has the first {count} game of each rule set. The CSV has them all.",
        "The spreadsheet has the first {count} games of each rule set. The CSV has them all.",
        games,
    )


def _batches(run: Run, most: int) -> Iterator[Batch]:
    for place, (trial, summary) in enumerate(zip(run.trials, run.summaries, strict=True)):
        size = usual_games([trial]) // _BATCHES_IN_A_USUAL_RUN
        numbers = range(min(summary.games, most))
        yield from (Batch(place, numbers[start : start + size]) for start in numbers[::size])
