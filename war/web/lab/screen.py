"""The lab's dialog, and the way from each of its panels to the next."""

from functools import cache
from typing import Any

from war.engine.errors import WarError
from war.engine.game import Game
from war.engine.seating import Moment
from war.lab.questions.catalogue import OWN
from war.lab.questions.experiment import Experiment, table_link
from war.lab.questions.links import read_experiment
from war.lab.questions.unusual import experiment_to_open
from war.lab.screens.job import Job
from war.link import is_lab_link
from war.link.position import read_position
from war.text import say
from war.web.devices import address
from war.web.dom import find, find_all, listen, make, set_text
from war.web.lab import Host, panels
from war.web.lab.form import ExperimentForm
from war.web.lab.results import Results
from war.web.lab.study import Study
from war.web.loading import hide_until_styled
from war.web.markup import button, escape, icon
from war.web.sheet import Sheet

_PANELS = ("questions", "guess", "results", "form", "position")


class Lab:
    def __init__(self) -> None:
        self._sheet = sheet = Sheet(
            "lab",
            say("Odds lab"),
            back=lambda _: self._go_back(),
            ask=lambda question: self._ask(Experiment.asking(question)),
            guess=lambda place: self._run(self._asked, guess=int(place) if place else None),
            design=lambda _: self._design(Experiment.asking(OWN), came_from="questions"),
            change=lambda _: self._design(self._results.job.experiment, came_from="results"),
            preset=lambda choice: self._form.choose_preset(choice),  # noqa: PLW0108 (made later)
            run=lambda _: self._run_form(),
            stop_or_go=lambda _: self._stop_or_go(),
            share=lambda _: self._host.share(self._results.job.link),
            download=lambda ending: self._results.download(ending),  # noqa: PLW0108
            download_games=lambda ending: self._results.download_games(ending),  # noqa: PLW0108
            export_chart=lambda which: self._results.export_chart(which),  # noqa: PLW0108
            new_deals=lambda _: self._new_deals(),
            add_rules=lambda _: self._form.add_rules(),
            remove_rules=lambda place: self._form.remove_rules(int(place)),
            watch=self._watch,
            share_position=lambda _: self._host.share(self._study.link),
            study_again=lambda _: self.open(self._host, self._study.link, None),
            open_position=lambda fragment: self._host.open_game(fragment),  # noqa: PLW0108
        )
        self._fill(sheet)
        find("#lab-questions").innerHTML = panels.questions()
        self._results = Results(find("#lab-results"), find("#lab-results-footer"))
        self._form: ExperimentForm = ExperimentForm(find("#lab-form"), find("#lab-form-footer"))
        self._study = Study(find("#lab-position"), self._show_questions)
        self._back_to = "questions"
        listen(sheet.dialog, "close", self._closed)

    def open(self, host: Host, link: str, mark: Game | None) -> None:
        self._host = host
        self._sheet.open()
        try:
            if position := read_position(link):
                self._study_position(position)
                return
            experiment, comparison = experiment_to_open(read_experiment(link), mark)
        except WarError as error:
            self._show_questions(refusal=str(error))
            return
        if experiment is None:
            self._show_questions()
        elif comparison or experiment.games or not experiment.can_be_guessed:
            self._run(experiment, comparison=comparison)
        else:
            self._ask(experiment)

    def _fill(self, sheet: Sheet) -> None:
        sheet.title.before(
            make(
                '<button type="button" class="button is-round" data-intent="back" '
                f'aria-label="{escape(say("Back"))}">{icon("back")}</button>'
            )
        )
        leave = make(button(say("To the table"), "close", sign="close"))
        find('[data-intent="close"]', sheet.dialog).replaceWith(leave)
        sheet.body.innerHTML = "".join(_part(name, f"lab-{name}") for name in _PANELS)
        sheet.footer.innerHTML = "".join(_part(n, f"lab-{n}-footer") for n in ("results", "form"))
        hide_until_styled(sheet.dialog, "lab", "lab-charts")

    def _show(self, panel: str, *, back_to: str = "questions") -> None:
        self._back_to, dialog = back_to, self._sheet.dialog
        if panel != "position":
            self._study.leave()
        for part in find_all("[data-panel]", dialog):
            part.hidden = part.dataset.panel != panel
        dialog.dataset.showing = panel
        self._sheet.footer.hidden = panel not in ("results", "form")
        find('[data-intent="back"]', dialog).hidden = panel == "questions"
        find(f"#lab-{panel} h3").focus()
        self._sheet.body.scrollTop = 0

    def _show_questions(self, refusal: str = "") -> None:
        self._results.leave()
        self._show("questions")
        set_text(find("#lab-refusal"), refusal)

    def _go_back(self) -> None:
        if self._back_to == "results":
            self._show("results")
        else:
            _forget_link()
            self._show_questions()

    def _ask(self, experiment: Experiment) -> None:
        self._asked = experiment
        find("#lab-guess").innerHTML = panels.guess(experiment)
        self._results.leave()
        self._show("guess")
        # The workers start while the visitor thinks.
        self._results.workers.start()

    def _design(self, experiment: Experiment, came_from: str) -> None:
        if came_from == "results":
            self._results.stop()
        self._form.show(experiment)
        self._show("form", back_to=came_from)
        self._results.workers.start()

    def _study_position(self, position: Moment) -> None:
        self._results.leave()
        self._study.start(position, self._host.session.table)
        self._show("position")
        address.show(self._study.link)

    def _run_form(self) -> None:
        if experiment := self._form.read():
            self._run(experiment)

    def _run(self, experiment: Experiment, **context: Any) -> None:
        job = Job(experiment)
        self._results.start(job, **context)
        self._show("results")
        address.show(job.link)

    def _new_deals(self) -> None:
        results = self._results
        self._run(results.job.experiment.with_next_deals(), comparison=results.comparison)

    def _stop_or_go(self) -> None:
        results, state = self._results, self._results.status.state
        if state in ("starting", "playing", "stopping"):
            results.stop()
        else:
            if state == "stalled":
                results.workers.terminate()
            results.carry_on()

    def _watch(self, trial_and_seed: str) -> None:
        trial, seed = map(int, trial_and_seed.split())
        self._host.open_game(table_link(self._results.job.run.trials[trial], seed))

    def _closed(self, _: Any) -> None:
        # The event comes late, and by then another link may have opened the lab again.
        if not self._sheet.dialog.open:
            self._results.leave()
            self._results.workers.terminate()
            self._study.leave()
            _forget_link()


def _part(panel: str, name: str) -> str:
    return f'<div id="{name}" data-panel="{panel}" hidden></div>'


def _forget_link() -> None:
    if is_lab_link(address.link_in_address()):
        address.show("")


@cache
def the_lab() -> Lab:
    """Made on first use, and kept: its listeners last as long as the page."""
    return Lab()
