"""The results panel, which fills in while the games are played."""

from itertools import cycle

from war.lab.charts.figures import Answer, Finding
from war.lab.charts.picture import picture
from war.lab.charts.plots import lay_out
from war.lab.questions.captions import caption
from war.lab.questions.catalogue import OWN, QUESTIONS
from war.lab.questions.conclusions import finding, title_of
from war.lab.questions.experiment import VERDICT
from war.lab.questions.unusual import Comparison
from war.lab.screens import charts
from war.lab.screens.job import Job, Status
from war.text import say
from war.web import chart_export
from war.web.devices.awake import keep_awake
from war.web.dom import (
    Element,
    Timer,
    document,
    find,
    find_all,
    make,
    set_attributes,
    set_text,
    set_usable,
    to_js,
)
from war.web.lab import panels
from war.web.lab.downloads import Downloads
from war.web.lab.workers import Workers
from war.web.markup import button

_TICK_MS = 120

FOOTER = (
    '<div><progress aria-labelledby="lab-progress"></progress><p id="lab-progress"></p></div>'
    f"{button(say('Stop'), 'stop_or_go', style='is-main')}"
)


class Results:
    """`guess` is the place of the visitor's guess, and `comparison` the game that they played."""

    def __init__(self, panel: Element, footer: Element) -> None:
        self._panel, self._footer = panel, footer
        footer.innerHTML = FOOTER
        self._dialog = panel.closest("dialog")
        self._dialog.append(make('<p class="unseen" role="status" id="lab-status"></p>'))
        self.workers = Workers(self._workers_failed)
        self._timer = Timer(self._tick)
        self._downloads = Downloads(self.workers)

    def start(
        self, job: Job, guess: int | None = None, comparison: Comparison | None = None
    ) -> None:
        self.job, self._guess, self.comparison = job, guess, comparison
        experiment = job.experiment
        self._question = QUESTIONS[experiment.question]
        self._names = experiment.names if experiment.versus else []
        self._turns = cycle(experiment.topics[1:] or experiment.topics)
        self._games_drawn = 0
        self._downloads.cancel()
        self._title = say("How unusual was that?") if comparison else self._question.text
        self._panel.innerHTML = panels.results(experiment, self._title)
        if guess is not None:
            set_text(find("#lab-verdict"), self._question.awaiting(guess))
        self.carry_on()

    def stop(self) -> None:
        self.job.stop()
        self._tick()

    def carry_on(self) -> None:
        self._downloads.cancel()
        self.job.carry_on()
        self.workers.assign(self.job)
        find("#lab-notables").hidden = True
        self._announce(say("Playing the games."))
        self._tick()

    def leave(self) -> None:
        self._downloads.cancel()
        self.workers.assign(None)
        self._timer.cancel()
        keep_awake("lab", False)

    def download(self, ending: str) -> None:
        if self.job.has_results:
            self._downloads.summary(self.job, ending)

    def download_games(self, ending: str) -> None:
        if self.job.has_results and self.job.is_at_rest:
            self._downloads.games(self.job, ending)

    def export_chart(self, kind_and_topic: str) -> None:
        kind, topic = kind_and_topic.split()
        experiment, found = self.job.experiment, self._draw(topic)
        is_asked = topic == experiment.topics[0] and experiment.question != OWN
        title = self._title if is_asked else title_of(topic)
        svg = picture(
            lay_out(found.chart, self._names), caption(experiment, self.job.series, title, found)
        )
        note = find(f'[data-topic="{topic}"] .chart-export p', self._panel)
        chart_export.export(kind, svg, f"war-{topic}", note)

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
        can_list = self.job.has_results and self.job.is_at_rest
        for intent, is_usable in (("download", self.job.has_results), ("download_games", can_list)):
            for each in find_all(f'[data-intent="{intent}"]', self._panel):
                set_usable(each, is_usable)
        is_done = status.state == "done"
        again = find('[data-intent="new_deals"]', self._panel)
        again.hidden = not is_done
        set_text(find("#lab-played"), status.text if is_done else "")
        # A finished run's footer goes, and must not take the focus with it.
        if is_done and self._footer.contains(document.activeElement):
            again.focus(to_js({"preventScroll": True}))
        set_attributes(self._dialog, {"data-finished": is_done})

    def _finish(self) -> None:
        job, said = self.job, [self.status.text]
        if job.has_results:
            first, *_ = (self._draw(topic) for topic in job.experiment.topics)
            if self._guess is not None:
                said.append(self._question.verdict(self._guess, job.series))
                set_text(find("#lab-verdict"), said[-1])
            said += first.answers[0][:2]
            if job.experiment.question != "prisoners":
                find("#lab-notables ul").innerHTML = panels.notables(job.series)
                find("#lab-notables").hidden = False
        self._announce(" ".join(said))

    def _draw(self, topic: str) -> Finding:
        self._games_drawn, series = self.job.run.played, self.job.series
        if self.comparison and topic == "length":
            found = self.comparison.finding(series)
        else:
            found = finding(self.job.experiment, topic, series)
        if topic == VERDICT and not self.job.is_at_rest:
            # Looked at again and again, noise would sooner or later pass for a verdict.
            found = found._replace(answers=[Answer(say("The verdict comes at the end."), "")])
        section = find(f'[data-topic="{topic}"]', self._panel)
        find(".lab-answers", section).innerHTML = panels.answers(found.answers, self._names)
        find(".lab-chart", section).innerHTML = charts.draw(found.chart, self._names)
        find("table", section).innerHTML = panels.table(found.table)
        return found

    def _workers_failed(self) -> None:
        self._downloads.cancel(
            say("The lab could not start. Check your connection, then try again.")
        )
        # They may have been started early, during a guess. Then they are tried again later.
        if self._timer.is_set:
            self.job.stop(has_failed=True)
            self._tick()

    def _announce(self, text: str) -> None:
        set_text(find("#lab-status"), text)
