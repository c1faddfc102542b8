"""The lab's dialog, and the way from each of its pages to the next."""

from functools import partial

from htpy import Node

from war.engine.errors import WarError
from war.engine.game import Game
from war.files.outcomes import FileOutcome
from war.files.workbook import write_workbook
from war.lab.charts.picture import picture
from war.lab.charts.plots import lay_out
from war.lab.data.export import as_csv
from war.lab.data.workbooks import summary_sheets
from war.lab.questions.captions import caption
from war.lab.questions.catalogue import OWN, QUESTIONS
from war.lab.questions.conclusions import conclude
from war.lab.questions.experiment import Experiment, table_link
from war.lab.questions.links import read_experiment
from war.lab.questions.unusual import HowUnusual
from war.lab.run.pool import Assignment, Pool, workers_for
from war.lab.screens import pages
from war.lab.screens.charts import export_picture
from war.lab.screens.form import Design
from war.lab.screens.job import COULD_NOT_START, Job
from war.lab.screens.listing import Listing
from war.lab.win_chance.study import Study
from war.link.position import read_position
from war.table.play.table import Table
from war.text import say
from war.text.numbers import percentage
from war.ui import intents
from war.ui.actions import Action, Entry, handles, nothing
from war.ui.dialog import Dialog, Sheet

_BACK = Action("back", nothing)


def lab_at(link: str, table: Table, finished: Game | None = None) -> Dialog:
    """Opens on a link's position or experiment, or else on the questions.

    A `finished` game is marked among others like it, unless the link plays different ones.
    """
    link = link.rpartition("#")[2]
    try:
        if position := read_position(link):
            return Study(position, table, refusal=lambda why: Lab(link, refusal=why))
        linked = read_experiment(link)
        if finished and (finished.outcome or not linked):
            marked = HowUnusual(finished)
            return Lab(link, linked or marked.experiment, marked)
        return Lab(link, linked)
    except WarError as error:
        return Lab(link, refusal=str(error))


class Lab(Dialog):
    id, styles = "lab", ("lab", "lab-charts")

    def __init__(
        self,
        link: str,
        experiment: Experiment | None = None,
        marked: HowUnusual | None = None,
        refusal: str = "",
    ) -> None:
        self._link, self._asked, self._marked, self._refusal = link, experiment, marked, refusal
        self._job: Job | None = None
        self._listing: Listing | None = None
        self._guess: int | None = None
        self._form: Design | None = None
        self._notes: dict[str, str] = {}

    def opened(self) -> None:
        self._pool = Pool(self.host.device.workers, "lab", self._next_task, self._progressed)
        self.host.device.files.prepare_to_copy()
        if not (asked := self._asked):
            return
        if self._marked or asked.games or not asked.can_be_guessed:
            self._run(asked)
        else:
            self._wake()

    def closed(self) -> None:
        self._listing = None
        self._pool.end()

    def sheet(self) -> Sheet:
        footer: Node = None
        is_busy = self._listing is not None
        if job := self._job:
            shown = self._results(job)
            page, body, is_busy = "results", pages.results(shown), is_busy or shown.status.is_going
            footer = shown.status.state != "done" and pages.progress(job, shown.status)
        elif self._asked:
            page, body = "guess", pages.guess(self._asked)
        else:
            page, body = "questions", pages.questions(self._refusal)
        return Sheet(
            say("Odds lab"),
            body,
            footer,
            page,
            None if page == "questions" else _BACK(),
            address=self._link or "lab",
            keeps_awake=is_busy,
            close_label=say("To the table"),
        )

    def _results(self, job: Job) -> pages.Results:
        question, status = QUESTIONS[job.experiment.question], job.status(self._pool)
        title, guessed = say("How unusual was that?") if self._marked else question.text, ""
        found = []
        if job.has_results and self._marked:
            found = [self._marked.finding(job.series[0])]
        elif job.has_results:
            found = conclude(job.experiment, job.series, is_final=status.is_at_rest)
        if self._guess is not None and found and status.is_at_rest:
            guessed = question.verdict(self._guess, job.series)
        elif self._guess is not None:
            guessed = question.awaiting(self._guess)
        return pages.Results(title, job, status, found, guessed, self._notes)

    @property
    def _shown(self) -> Job:
        """The job, for the buttons of its results."""
        assert self._job
        return self._job

    def _wake(self) -> None:
        self._pool.wake(workers_for(self.host.device.workers.hardware()))

    def _run(self, experiment: Experiment, guess: int | None = None) -> None:
        self._job, self._guess, self._listing, self._notes = Job(experiment), guess, None, {}
        if self._marked and not self._marked.suits(experiment):
            self._marked = None
        self._link, self.is_about_the_table = self._job.link, self._marked is not None
        self._wake()

    def _next_task(self) -> Assignment | None:
        work = self._listing or self._job
        return work.next_task() if work else None

    def _progressed(self) -> None:
        listing, files = self._listing, self.host.device.files
        if listing and listing.share_done == 1:
            self._listing, self._notes[""] = None, say("Making the file…")
            save = files.save if listing.ending == "csv" else files.save_workbook
            tell = partial(self._tell_of_file, listing.left_out)
            save(listing.name, files.blob(*listing.pieces), tell)
        elif listing and self._pool.state == "failed":
            self._listing, self._notes[""] = None, COULD_NOT_START
        elif listing:
            share = percentage(listing.share_done)
            self._notes[""] = say("Making the file: {share}. Press again to stop.", share=share)
        self.host.redraw()

    def _tell_of_file(self, left_out: str, outcome: FileOutcome) -> None:
        self._notes[""] = f"{left_out} {outcome.words}".strip()
        self.host.redraw()

    @handles(_BACK)
    def _go_back(self) -> None:
        self._link, self._refusal, self.is_about_the_table = "", "", False
        self._job = self._listing = self._asked = self._marked = self._form = None

    @handles(pages.ASK)
    def _ask(self, question: str) -> None:
        """Opens a question, and starts the workers while the visitor thinks."""
        self._asked, self._link, self._form = Experiment.asking(question), f"lab={question}", None
        self._wake()

    @handles(pages.GUESS)
    def _take_guess(self, guess: int | None) -> None:
        if self._asked:
            self._run(self._asked, guess)

    @handles(pages.DESIGN)
    def _design(self) -> None:
        if job := self._job:
            job.is_stopped = True
        self._form = self._form or Design(
            job.experiment if job else Experiment.asking(OWN), self._run
        )
        self.host.open(self._form)
        self._wake()

    @handles(pages.STOP_OR_GO)
    def _stop_or_go(self) -> None:
        self._shown.is_stopped = self._shown.status(self._pool).is_going
        if self._pool.state == "stalled":
            self._pool.end()
        self._listing, self._notes = None, {}
        self._wake()

    @handles(pages.NEW_DEALS)
    def _new_deals(self) -> None:
        self._form = None
        self._run(self._shown.experiment.with_next_deals())

    @handles(pages.SHARE)
    def _share(self) -> None:
        self.host.act(intents.SHARE(self._link))

    @handles(pages.SEE_GAME)
    def _see_game(self, game: Entry) -> None:
        trial = self._shown.run.trials[int(game.name)]
        self.host.act(intents.WATCH(table_link(trial, int(game.value))))

    @handles(pages.EXPORT)
    def _export(self, asked: Entry) -> None:
        question, job, _, findings, *_ = self._results(self._shown)
        for place, found in enumerate(findings):
            if found.topic == asked.name:
                title = found.title if place or job.experiment.question == OWN else question
                svg = picture(
                    lay_out(found.chart), caption(job.experiment, job.series, title, found)
                )
                export_picture(self.host, asked, svg, self._notes)

    @handles(pages.DOWNLOAD)
    def _download(self, ending: str) -> None:
        job, files, tell = self._shown, self.host.device.files, partial(self._tell_of_file, "")
        name, self._notes[""] = f"war-{job.experiment.question}.{ending}", say("Making the file…")
        if ending == "csv":
            # Without the byte-order mark, Excel misreads UTF-8.
            files.save(name, "\ufeff" + as_csv(job.series, job.run.seed), tell)
        else:
            sheets = summary_sheets(job.series, job.run.seed)
            files.save_workbook(name, write_workbook(sheets), tell)

    @handles(pages.DOWNLOAD_GAMES)
    def _download_games(self, ending: str) -> None:
        """Starts to list every game for a file. A second press gives up."""
        self._shown.is_stopped, self._notes[""], blob = True, "", self.host.device.files.blob
        self._listing = None if self._listing else Listing(self._shown, blob, ending)
        self._wake()
        self._progressed()
