"""The results as CSV files: the summary at once, and a row for each game when it is made."""

from typing import Any

import js

from war.lab.export import as_csv
from war.lab.job import Job
from war.lab.rows_job import RowsJob
from war.text import say
from war.text.numbers import percentage
from war.web.awake import keep_awake
from war.web.dom import Timer, document, find, set_text, to_js
from war.web.lab.workers import Workers

_TICK_MS = 120


class Downloads:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._link = document.createElement("a")
        self._timer = Timer(self._tick)

    def summary(self, job: Job) -> None:
        # Without the byte-order mark, Excel misreads UTF-8.
        self._save(["\ufeff", as_csv(job.series, job.run.seed)], f"war-{job.experiment.question}")

    def games(self, job: Job) -> None:
        """A second press gives up."""
        if self._timer.is_set:
            self.cancel()
            return
        self._name = f"war-{job.experiment.question}-games"
        self._rows = RowsJob(job, lambda text: js.Blob.new(js.Array.of(text)))
        self._workers.assign(self._rows)
        keep_awake("lab rows", True)
        self._tick()

    def cancel(self, why: str = "") -> None:
        if self._timer.is_set:
            self._end(why)

    def _tick(self) -> None:
        if (done := self._rows.share_done) == 1:
            self._save(self._rows.pieces, self._name)
            self._end(say("Look in your downloads."))
            return
        words = say("Making the file: {share}. Press again to stop.", share=percentage(done))
        set_text(find("#lab-download-note"), words)
        self._timer.set(_TICK_MS)

    def _end(self, note: str) -> None:
        self._timer.cancel()
        self._workers.assign(None)
        del self._rows
        keep_awake("lab rows", False)
        set_text(find("#lab-download-note"), note)
        set_text(find("#lab-status"), note)

    def _save(self, pieces: list[Any], name: str) -> None:
        parts = js.Array.new()
        for piece in pieces:
            parts.push(piece)
        js.URL.revokeObjectURL(self._link.href)
        file = js.Blob.new(parts, to_js({"type": "text/csv;charset=utf-8"}))
        self._link.href, self._link.download = js.URL.createObjectURL(file), f"{name}.csv"
        self._link.click()
