"""The results panel, which fills in while the games are played."""

from itertools import cycle

import js

from war.lab.export import as_csv
from war.lab.figures import Finding, Series
from war.lab.findings import TOPICS
from war.lab.questions import QUESTIONS
from war.lab.unusual import Comparison
from war.lab.wording import duration
from war.web.dom import Element, Timer, document, find, set_attributes, set_text, set_usable, to_js
from war.web.lab import charts, panels
from war.web.lab.workers import Job, Workers
from war.web.markup import button

_TICK_MS = 120
_NO_WORKERS = "The lab could not start its workers. Check your connection, then try again."

FOOTER = (
    '<div><progress aria-labelledby="lab-progress"></progress><p id="lab-progress"></p></div>'
    f'{button("Stop", "stop_or_go", style="is-main")}<p class="unseen" role="status"></p>'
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
        self.title = "How unusual was that?" if comparison else QUESTIONS[experiment.question].text
        self._names = list(experiment.trials) if experiment.versus else []
        self._turns = cycle(experiment.topics[1:] or experiment.topics)
        self._games_drawn = 0
        self._panel.innerHTML = panels.results(experiment, self.title)
        if guess is not None:
            label = QUESTIONS[experiment.question].guesses[guess].label
            set_text(find("#lab-verdict"), f"You guessed “{label}”. Let’s see…")
        self._go()

    def stop(self) -> None:
        self.job.is_stopped = True
        self._tick()

    def carry_on(self) -> None:
        self.job.is_stopped = False
        self._go()

    def leave(self) -> None:
        self.workers.take_on(None)
        self._timer.cancel()

    @property
    def series(self) -> list[Series]:
        return self.job.experiment.series(self.job.run.summaries)

    def download(self) -> None:
        if not self._has_results:
            return
        js.URL.revokeObjectURL(self._download)
        # Without the byte-order mark, Excel misreads UTF-8.
        text = "\ufeff" + as_csv(self.series, self.job.run.seed)
        file = js.Blob.new(to_js([text]), to_js({"type": "text/csv;charset=utf-8"}))
        self._download = js.URL.createObjectURL(file)
        link = document.createElement("a")
        link.href, link.download = self._download, f"war-{self.job.experiment.question}.csv"
        link.click()

    @property
    def _has_results(self) -> bool:
        return all(summary.games for summary in self.job.run.summaries)

    def _go(self) -> None:
        self.workers.take_on(self.job)
        find("#lab-notables").hidden = True
        self._announce("Playing the games.")
        self._tick()

    def _tick(self) -> None:
        job = self.job
        self._show_progress()
        if job.is_at_rest:
            self._timer.cancel()
            self._finish()
            return
        if self._has_results and job.run.played != self._games_drawn:
            # The answer and one other chart at a time: all at once would be felt on a phone.
            self._draw({job.experiment.topics[0], next(self._turns)})
        self._timer.set(_TICK_MS)

    def _show_progress(self) -> None:
        run = self.job.run
        state, text, action = self._status()
        self._set_status(state, text, action)
        share = None if state == "starting" else run.played / run.total
        set_attributes(find("progress", self._footer), {"value": share})
        set_usable(find('[data-intent="download"]', self._panel), self._has_results)

    def _status(self) -> tuple[str, str, str]:
        """The state, the words for it, and what the main button does."""
        job, run = self.job, self.job.run
        games = f"{run.played:,} of {run.total:,} games"
        if run.is_complete:
            return "done", f"{run.total:,} games played", "New deals"
        if job.is_at_rest:
            return "stopped", f"Stopped at {games}", "Carry on"
        if job.is_stopped:
            return "stopping", "Finishing the games in play…", "Stop"
        if not run.played:
            return "starting", "Shuffling the cards…", "Stop"
        left = run.seconds_left(self.workers.size or 1)
        return "playing", f"{games}, {duration(left)} left" if left else games, "Stop"

    def _set_status(self, state: str, text: str, action: str) -> None:
        set_attributes(self._panel, {"data-state": state})
        set_text(find("#lab-progress"), text)
        set_text(find("button", self._footer), action)

    def _finish(self) -> None:
        said = [f"{find('#lab-progress').textContent}."]
        experiment = self.job.experiment
        if self._has_results:
            self._draw(set(experiment.topics))
            if self._guess is not None:
                said.append(QUESTIONS[experiment.question].verdict(self._guess, self.series))
                set_text(find("#lab-verdict"), said[-1])
            said.append(find(".lab-answers", self._panel).textContent)
            if experiment.question != "prisoners":
                find("#lab-notables ul").innerHTML = panels.notables(self.series)
                find("#lab-notables").hidden = False
        self._announce(" ".join(said))

    def _draw(self, topics: set[str]) -> None:
        self._games_drawn, series = self.job.run.played, self.series
        for topic in topics:
            answers, chart, table = self._find(topic, series)
            section = find(f'[data-topic="{topic}"]', self._panel)
            find(".lab-answers", section).innerHTML = panels.answers(answers, self._names)
            find(".lab-chart", section).innerHTML = charts.draw(chart, self._names)
            find("table", section).innerHTML = panels.table(table)

    def _find(self, topic: str, series: list[Series]) -> Finding:
        if self.comparison and topic == "length":
            return self.comparison.finding(series)
        return TOPICS[topic].find(series)

    def _workers_failed(self) -> None:
        # They may have been started early, during a guess. Then they are tried again later.
        if self._timer.is_set:
            self.stop()
            self._set_status("failed", _NO_WORKERS, "Try again")
            self._announce(_NO_WORKERS)

    def _announce(self, text: str) -> None:
        set_text(find('[role="status"]', self._footer), text)
