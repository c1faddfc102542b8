"""The results panel, which fills in while the games are played."""

from itertools import cycle

import js

from war.lab import charts
from war.lab.export import as_csv
from war.lab.figures import Finding
from war.lab.findings import TOPICS
from war.lab.job import Job, Status
from war.lab.questions import QUESTIONS
from war.lab.unusual import Comparison
from war.lab.wording import of_series
from war.text import say
from war.web.awake import keep_awake
from war.web.dom import Element, Timer, document, find, set_attributes, set_text, set_usable, to_js
from war.web.lab import panels
from war.web.lab.workers import Workers
from war.web.markup import button

_TICK_MS = 120

FOOTER = (
    '<div><progress aria-labelledby="lab-progress"></progress><p id="lab-progress"></p></div>'
    f'{button(say("Stop"), "stop_or_go", style="is-main")}<p class="unseen" role="status"></p>'
)


class Results:
    """`guess` is the place of the visitor's guess, and `comparison` the game that they played."""

    def __init__(self, panel: Element, footer: Element) -> None:
        self._panel, self._footer = panel, footer
        footer.innerHTML = FOOTER
        self.workers = Workers(self._workers_failed)
        self._timer = Timer(self._tick)
        self._download = ""

    def start(
        self, job: Job, guess: int | None = None, comparison: Comparison | None = None
    ) -> None:
        self.job, self._guess, self.comparison = job, guess, comparison
        experiment = job.experiment
        self._question = QUESTIONS[experiment.question]
        self._names = experiment.names if experiment.versus else []
        self._turns = cycle(experiment.topics[1:] or experiment.topics)
        self._games_drawn = 0
        title = say("How unusual was that?") if comparison else self._question.text
        self._panel.innerHTML = panels.results(experiment, title)
        if guess is not None:
            set_text(find("#lab-verdict"), self._question.awaiting(guess))
        self.carry_on()

    def stop(self) -> None:
        self.job.stop()
        self._tick()

    def carry_on(self) -> None:
        self.job.carry_on()
        self.workers.assign(self.job)
        find("#lab-notables").hidden = True
        self._announce(say("Playing the games."))
        self._tick()

    def leave(self) -> None:
        self.workers.assign(None)
        self._timer.cancel()
        keep_awake("lab", False)

    def download(self) -> None:
        if not self.job.has_results:
            return
        js.URL.revokeObjectURL(self._download)
        # Without the byte-order mark, Excel misreads UTF-8.
        text = "\ufeff" + as_csv(self.job.series, self.job.run.seed)
        file = js.Blob.new(to_js([text]), to_js({"type": "text/csv;charset=utf-8"}))
        self._download = js.URL.createObjectURL(file)
        link = document.createElement("a")
        link.href, link.download = self._download, f"war-{self.job.experiment.question}.csv"
        link.click()

    def _tick(self) -> None:
        job = self.job
        status = job.status(self.workers.ready, self.workers.seconds_since_start)
        if status.state == "stalled" and self._panel.dataset.state != "stalled":
            self._announce(status.text)
        self._show_status(status)
        keep_awake("lab", not job.is_at_rest and status.state != "stalled")
        if job.is_at_rest:
            self._timer.cancel()
            self._finish()
            return
        if job.has_results and job.run.played != self._games_drawn:
            # The answer and one other chart at a time: all at once would be felt on a phone.
            for topic in {job.experiment.topics[0], next(self._turns)}:
                self._draw(topic)
        self._timer.set(_TICK_MS)

    def _show_status(self, status: Status) -> None:
        self.status, run = status, self.job.run
        set_attributes(self._panel, {"data-state": status.state})
        set_text(find("#lab-progress"), status.text)
        set_text(find("button", self._footer), status.action)
        share = None if status.state == "starting" else run.played / run.total
        set_attributes(find("progress", self._footer), {"value": share})
        set_usable(find('[data-intent="download"]', self._panel), self.job.has_results)

    def _finish(self) -> None:
        job, said = self.job, [self.status.text]
        if job.has_results:
            first, *_ = (self._draw(topic) for topic in job.experiment.topics)
            if self._guess is not None:
                said.append(self._question.verdict(self._guess, job.series))
                set_text(find("#lab-verdict"), said[-1])
            for name, answer in zip(self._names or [""], first.answers, strict=True):
                said.append(of_series(name, answer.sentence))
            if job.experiment.question != "prisoners":
                find("#lab-notables ul").innerHTML = panels.notables(job.series)
                find("#lab-notables").hidden = False
        self._announce(" ".join(said))

    def _draw(self, topic: str) -> Finding:
        self._games_drawn, series = self.job.run.played, self.job.series
        if self.comparison and topic == "length":
            found = self.comparison.finding(series)
        else:
            found = TOPICS[topic].find(series)
        section = find(f'[data-topic="{topic}"]', self._panel)
        find(".lab-answers", section).innerHTML = panels.answers(found.answers, self._names)
        find(".lab-chart", section).innerHTML = charts.draw(found.chart, self._names)
        find("table", section).innerHTML = panels.table(found.table)
        return found

    def _workers_failed(self) -> None:
        # They may have been started early, during a guess. Then they are tried again later.
        if self._timer.is_set:
            self.job.stop(has_failed=True)
            self._tick()

    def _announce(self, text: str) -> None:
        set_text(find('[role="status"]', self._footer), text)
