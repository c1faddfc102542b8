"""The lab's questions, the guess, and the results."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from war.lab import wording
from war.lab.charts.figures import Finding, Histogram
from war.lab.questions.captions import INTERVALS_NOTE, hands_played
from war.lab.questions.catalogue import OWN, QUESTIONS
from war.lab.questions.experiment import Experiment
from war.lab.questions.findings import worth_seeing
from war.lab.screens.charts import AWAITED, finding_markup
from war.lab.screens.job import Job, Status
from war.lab.wording import describe, of_series
from war.markup.cards import picture
from war.markup.controls import button, explained_button, sends
from war.text import say, say_count
from war.text.numbers import digits
from war.ui.actions import Action, Entry, nothing, number_or_none
from war.ui.parts import unless

ASK = Action("ask", str)
GUESS = Action("guess", number_or_none)
DESIGN = Action("design", nothing)
STOP_OR_GO = Action("stop-or-go", nothing)
NEW_DEALS = Action("new-deals", nothing)
SHARE = Action("share-lab", nothing)
EXPORT = Action("export-chart", Entry.read)
# The value is a file's ending: "xlsx" or "csv".
DOWNLOAD = Action("download", str)
DOWNLOAD_GAMES = Action("download-games", str)
# The entry is a trial's place and a seed.
SEE_GAME = Action("see-game", Entry.read)


class Results(NamedTuple):
    """What the results show. `notes` tell of each chart's export, and under "" of a download."""

    title: str
    job: Job
    status: Status
    findings: Sequence[Finding]
    guessed: str
    notes: Mapping[str, str]


def heading(text: str) -> Node:
    """A page's heading, which takes the focus when the page is shown."""
    return h.h3(tabindex=-1, autofocus=True)[text]


def _fan(cards: str) -> Node:
    return h.div(".lab-fan", aria_hidden="true")[picture(cards.split())]


def questions(refusal: str) -> Node:
    tiles = [
        h.li[h.button(".lab-question", sends(ASK(key)))[_fan(question.cards), h.b[question.text]]]
        for key, question in QUESTIONS.items()
        if key != OWN
    ]
    return h.div("#lab-questions")[
        refusal and h.p("#lab-refusal.aside", role="alert")[refusal],
        heading(say("What would you like to know?")),
        h.p(".lab-lede")[say("Make a guess. Then the lab plays thousands of games to find out.")],
        h.ul(".lab-questions")[tiles],
        h.div(".row")[button(say("Make your own experiment"), DESIGN(), sign="settings")],
    ]


def guess(experiment: Experiment) -> Node:
    question = QUESTIONS[experiment.question]
    choices = [button(each.label, GUESS(place)) for place, each in enumerate(question.guesses)]
    return h.div("#lab-guess")[
        _fan(question.cards),
        heading(question.text),
        _conditions(experiment, compared=not question.changes),
        h.p("#lab-prompt")[h.b[say("Guess first.")], " ", question.prompt],
        h.div(".lab-guesses", role="group", aria_labelledby="lab-prompt")[choices],
        button(say("Just show me"), GUESS(None), look="is-quiet", sign="forward"),
    ]


def _conditions(experiment: Experiment, *, compared: bool = True) -> Node:
    """The rules and hands. Where rule sets are `compared`, this is also the key to the charts."""
    items: list[Node] = [describe(experiment.rules)]
    if experiment.versus and compared:
        items = [
            [h.i(f".lab-key.series-{n}"), h.b(translate="no")[name], " ", describe(trial.rules)]
            for n, (name, trial) in enumerate(experiment.trials.items())
        ]
    if experiment.hands:
        items.append(hands_played(experiment))
    return h.ul(".lab-conditions")[[h.li[item] for item in items]]


def results(shown: Results) -> Node:
    title, job, status, findings, guessed, notes = shown
    experiment, is_done = job.experiment, status.state == "done"
    played = h.div(".lab-played")[_conditions(experiment), h.p[status.text if is_done else ""]]
    said = [say("Playing the games.") if status.is_going else status.text]
    if findings and status.is_at_rest:
        said += [guessed, *findings[0].answer[:2]]
    return h.div("#lab-results", data_state=status.state)[
        # A comparison's key is long, and its verdict comes first.
        h.div(".lab-top")[heading(title), None if experiment.versus else played],
        h.p("#lab-verdict")[guessed],
        h.div("#lab-findings")[
            [finding_markup(each, EXPORT, notes.get(each.topic, "")) for each in findings]
            or AWAITED
        ],
        played if experiment.versus else None,
        _tools(is_done=is_done, has_results=bool(findings), is_at_rest=status.is_at_rest),
        h.p("#lab-download-note", aria_live="polite")[notes.get("", "")],
        bool(findings) and status.is_at_rest and _worth_seeing(job),
        h.p("#lab-notes")[_small_print(experiment, findings)],
        h.p("#lab-status.unseen", role="status")[" ".join(filter(None, said))],
    ]


def _tools(*, is_done: bool, has_results: bool, is_at_rest: bool) -> Node:
    summary, games = unless(has_results), unless(has_results and is_at_rest)
    each_game = say("Spreadsheet of each game")
    return [
        h.div("#lab-tools.row")[
            button(say("New deals"), NEW_DEALS(), sign="again", aria_disabled=unless(is_done)),
            # Translators: a button: change the experiment.
            button(say("Change"), DESIGN(), sign="settings"),
            button(say("Share"), SHARE(), sign="share"),
            button(say("Spreadsheet"), DOWNLOAD("xlsx"), sign="download", aria_disabled=summary),
            button(each_game, DOWNLOAD_GAMES("xlsx"), sign="download", aria_disabled=games),
        ],
        h.div("#lab-csv")[
            h.span[say("For programs:")],
            button(say("Download CSV"), DOWNLOAD("csv"), aria_disabled=summary),
            button(say("CSV of each game"), DOWNLOAD_GAMES("csv"), aria_disabled=games),
        ],
    ]


def _worth_seeing(job: Job) -> Node:
    games = [
        explained_button(of_series(name, title), detail, SEE_GAME(Entry(str(n), str(seed))), "play")
        for n, (name, _, summary) in enumerate(job.series)
        for title, seed, detail in worth_seeing(summary)
    ]
    return h.details("#lab-notables", open=len(job.series) == 1)[
        h.summary[say("Games worth seeing")], h.ul[[h.li[each] for each in games]]
    ]


def _small_print(experiment: Experiment, findings: Sequence[Finding]) -> str:
    real_table = say_count(
        "A real table takes about {count} second a round, and {more} more for each war.",
        "A real table takes about {count} seconds a round, and {more} more for each war.",
        wording.SECONDS_A_ROUND,
        more=wording.SECONDS_A_WAR,
    )
    notes = [real_table if isinstance(f.chart, Histogram) else INTERVALS_NOTE for f in findings]
    notes.append(experiment.choices_note)
    notes.append(say("The games start from deal number {deal}.", deal=digits(experiment.seed)))
    return " ".join(dict.fromkeys(filter(None, notes)))


def progress(job: Job, status: Status) -> Node:
    """The footer of a run that is not finished."""
    played = None if status.state == "starting" else job.run.played
    bar = h.progress(aria_labelledby="lab-progress", max=job.run.total, value=played)
    return [
        h.div[bar, h.p("#lab-progress")[status.text]],
        button(status.action, STOP_OR_GO(), look="is-main"),
    ]
