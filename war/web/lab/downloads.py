"""The results as files: the summary at once, and a row for each game when it is made."""

from war.files.outcomes import Outcome
from war.files.workbook import write_workbook
from war.lab.data.export import as_csv
from war.lab.data.workbooks import summary_sheets
from war.lab.screens.job import Job
from war.lab.screens.listing import RowsJob
from war.text import say
from war.text.numbers import percentage
from war.web.devices import files
from war.web.devices.awake import keep_awake
from war.web.dom import Timer, find, set_text
from war.web.lab.workers import Workers

_TICK_MS = 120


class Downloads:
    """A file's `ending` is "xlsx" or "csv"."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._timer = Timer(self._tick)

    def summary(self, job: Job, ending: str) -> None:
        name, series, seed = f"war-{job.experiment.question}.{ending}", job.series, job.run.seed
        if ending == "csv":
            # Without the byte-order mark, Excel misreads UTF-8.
            files.save(name, "\ufeff" + as_csv(series, seed), _tell)
        else:
            _note(say("Making the file…"))
            files.save_workbook(name, write_workbook(summary_sheets(series, seed)), _tell)

    def games(self, job: Job, ending: str) -> None:
        """A second press gives up."""
        if self._timer.is_set:
            self.cancel()
            return
        self._name = f"war-{job.experiment.question}-games.{ending}"
        self._save = files.save if ending == "csv" else files.save_workbook
        self._rows = RowsJob(job, files.blob, ending)
        self._workers.assign(self._rows)
        keep_awake("lab rows", True)
        self._tick()

    def cancel(self, why: str = "") -> None:
        if self._timer.is_set:
            self._end(why)

    def _tick(self) -> None:
        rows = self._rows
        if rows.share_done == 1:
            left_out = rows.left_out
            self._end(say("Making the file…"))
            self._save(self._name, files.blob(*rows.pieces), lambda end: _tell(end, left_out))
            return
        share = percentage(rows.share_done)
        words = say("Making the file: {share}. Press again to stop.", share=share)
        set_text(find("#lab-download-note"), words)
        self._timer.set(_TICK_MS)

    def _end(self, note: str) -> None:
        self._timer.cancel()
        self._workers.assign(None)
        del self._rows
        keep_awake("lab rows", False)
        _note(note)


def _tell(outcome: Outcome, left_out: str = "") -> None:
    _note(f"{left_out} {outcome.words}".strip())


def _note(words: str) -> None:
    set_text(find("#lab-download-note"), words)
    set_text(find("#lab-status"), words)
