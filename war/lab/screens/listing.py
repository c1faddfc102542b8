"""A finished job's games played again by the page's workers, to make a row of each."""

from collections.abc import Callable, Iterator
from functools import partial

from war.files import workbook
from war.lab.data.workbooks import game_cells, games_sheet, rule_set
from war.lab.questions.experiment import usual_games
from war.lab.run.batches import Batch, Run
from war.lab.run.pool import Assignment
from war.lab.run.rows import columns, csv_lines, rows_in
from war.lab.screens.job import Job
from war.text import say_count
from war.ui.device import Blob

_BATCHES_IN_A_USUAL_RUN = 20
# A workbook is made whole in the page's memory, where a CSV file is only joined from pieces.
MOST_GAMES_IN_A_WORKBOOK = 60_000


def piece_of_file(run: Run, batch: Batch, name: str, ending: str) -> str:
    """A worker's part of the work: the rows of one batch of the series with that `name`."""
    if ending == "csv":
        series = {"series": name} if name else {}
        return csv_lines(_columns(run), (series | row for row in rows_in(run, batch)))
    label = rule_set(name, run.trials[batch.trial].rules)
    return workbook.write_rows(game_cells(label, rows_in(run, batch), _most_players(run)))


def _most_players(run: Run) -> int:
    return max(trial.rules.players for trial in run.trials)


def _columns(run: Run) -> list[str]:
    return [*(["series"] if len(run.trials) > 1 else []), *columns(_most_players(run))]


class Listing:
    """Makes a "csv" file, or the description of an "xlsx" one.

    `keep` puts a batch's text somewhere outside Python's memory, and gives a handle on it.
    `left_out` tells of any games for which a workbook has no room.
    """

    def __init__(self, job: Job, keep: Callable[[str], Blob], ending: str) -> None:
        self._link, self._keep, self.ending = job.link, keep, ending
        self.name = f"war-{job.experiment.question}-games.{ending}"
        played = max(summary.games for summary in job.run.summaries)
        if ending == "csv":
            heading, most = ",".join(_columns(job.run)) + "\n", played
        else:
            names = [rule_set(each.name, each.trial.rules) for each in job.series]
            heading = workbook.write_start(games_sheet(names, job.run.seed, _most_players(job.run)))
            most = MOST_GAMES_IN_A_WORKBOOK // len(names)
        only_the_first = say_count(
            "The spreadsheet has the first {count} game of each rule set. The CSV has them all.",
            "The spreadsheet has the first {count} games of each rule set. The CSV has them all.",
            most,
        )
        self.left_out = only_the_first if played > most else ""
        self._heading = keep(heading)
        self._waiting = list(_batches(job.run, most))[::-1]
        self._count = len(self._waiting)
        self._pieces: dict[tuple[int, int], Blob] = {}

    @property
    def share_done(self) -> float:
        return len(self._pieces) / self._count

    @property
    def pieces(self) -> list[Blob]:
        """The pieces of the file, in order."""
        return [self._heading, *(self._pieces[place] for place in sorted(self._pieces))]

    def next_task(self) -> Assignment | None:
        if not self._waiting:
            return None
        trial, numbers = batch = self._waiting.pop()
        arguments = self._link, trial, numbers.start, numbers.stop, self.ending
        return Assignment(arguments, partial(self._take, batch))

    def _take(self, batch: Batch, text: str | None) -> None:
        if text is None:
            self._waiting.append(batch)
        else:
            self._pieces[batch.trial, batch.numbers.start] = self._keep(text)


def _batches(run: Run, most: int) -> Iterator[Batch]:
    for place, (trial, summary) in enumerate(zip(run.trials, run.summaries, strict=True)):
        size = usual_games([trial]) // _BATCHES_IN_A_USUAL_RUN
        numbers = range(min(summary.games, most))
        yield from (Batch(place, numbers[start : start + size]) for start in numbers[::size])
