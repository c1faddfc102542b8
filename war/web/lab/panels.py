"""The markup of the lab's panels, as text."""

from collections.abc import Sequence

from war.lab import wording
from war.lab.charts.figures import Answer, DataTable, Series
from war.lab.questions.captions import hands_played
from war.lab.questions.catalogue import OWN, QUESTIONS
from war.lab.questions.conclusions import title_of
from war.lab.questions.experiment import PRISONERS_NOTE, Experiment
from war.lab.questions.findings import worth_seeing
from war.lab.wording import describe, of_series
from war.text import say, say_count
from war.text.numbers import digits
from war.web import chart_export
from war.web.cardface import picture
from war.web.markup import button, escape, icon

_MOST_ANSWERS_IN_FULL = 2
_INTERVALS_NOTE = say(
    "The thin lines on bars and the shaded bands are 95% intervals too: "
    "made this way, 19 in 20 hold the true value. More games make them narrower."
)


def heading(text: str) -> str:
    """Each panel has one, and it takes the focus when the panel is shown."""
    return f'<h3 tabindex="-1">{escape(text)}</h3>'


def _fan(cards: str) -> str:
    return f'<div class="lab-fan" aria-hidden="true">{picture(cards.split())}</div>'


def questions() -> str:
    tiles = "".join(
        f'<li><button type="button" class="lab-question" data-intent="ask" data-value="{key}">'
        f"{_fan(question.cards)}<b>{escape(question.text)}</b></button></li>"
        for key, question in QUESTIONS.items()
        if key != OWN
    )
    lede = say("Make a guess. Then the lab plays thousands of games to find out.")
    design = button(say("Make your own experiment"), "design", sign="settings")
    return (
        '<p class="aside" id="lab-refusal" role="alert"></p>'
        f"{heading(say('What would you like to know?'))}"
        f'<p class="lab-lede">{escape(lede)}</p>'
        f'<ul class="lab-questions">{tiles}</ul><div class="row">{design}</div>'
    )


def guess(experiment: Experiment) -> str:
    question = QUESTIONS[experiment.question]
    choices = "".join(button(each.label, "guess", n) for n, each in enumerate(question.guesses))
    return (
        f"{_fan(question.cards)}{heading(question.text)}"
        f"{conditions(experiment, compared=not question.changes)}"
        f'<p id="lab-prompt"><b>{escape(say("Guess first."))}</b> {escape(question.prompt)}</p>'
        f'<div class="lab-guesses" role="group" aria-labelledby="lab-prompt">{choices}</div>'
        f"{button(say('Just show me'), 'guess', style='is-quiet', sign='forward')}"
    )


def conditions(experiment: Experiment, *, compared: bool = True) -> str:
    """The rules and hands. Where rule sets are `compared`, this is also the key to the charts."""
    items = [escape(describe(experiment.rules))]
    if experiment.versus and compared:
        items = [
            f'{_key(place)}<b translate="no">{name}</b> {escape(describe(trial.rules))}'
            for place, (name, trial) in enumerate(experiment.trials.items())
        ]
    if experiment.hands:
        items.append(escape(hands_played(experiment)))
    return f'<ul class="lab-conditions">{"".join(f"<li>{item}</li>" for item in items)}</ul>'


def _key(series: int) -> str:
    return f'<i class="lab-key series-{series}"></i>'


def results(experiment: Experiment, title: str) -> str:
    """The parts that stay put while the numbers change, so that focus is never lost."""
    first, *others = map(_finding, experiment.topics)
    tools = (
        button(say("New deals"), "new_deals", sign="again")
        # Translators: a button: change the experiment.
        + button(say("Change"), "change", sign="settings")
        + button(say("Share"), "share", sign="share")
        + button(say("Spreadsheet"), "download", "xlsx", sign="download")
        + button(say("Spreadsheet of each game"), "download_games", "xlsx", sign="download")
    )
    for_programs = (
        f"<span>{escape(say('For programs:'))}</span><div>"
        + button(say("Download CSV"), "download", "csv")
        + button(say("CSV of each game"), "download_games", "csv")
        + "</div>"
    )
    played = f'<div class="lab-played">{conditions(experiment)}<p id="lab-played"></p></div>'
    # A comparison's key is long, and its verdict comes first.
    above, below = ("", played) if experiment.versus else (played, "")
    return (
        f'<div class="lab-top">{heading(title)}{above}</div>'
        f'<p id="lab-verdict"></p>{first}{below}<div class="row lab-tools">{tools}</div>'
        f'<div class="lab-csv">{for_programs}</div><p id="lab-download-note"></p>'
        f'<div class="lab-findings">{"".join(others)}</div>'
        f'<section id="lab-notables" hidden><h4>{escape(say("Games worth seeing"))}</h4>'
        "<ul></ul></section>"
        f'<p class="lab-notes">{escape(_notes(experiment))}</p>'
    )


def _finding(topic: str) -> str:
    title = title_of(topic)
    chart = say("Chart: {title}. Its table follows.", title=title)
    show = say("Show as a table: {title}", title=title)
    return (
        f'<section class="lab-finding" data-topic="{topic}"><h4>{escape(title)}</h4>'
        '<div class="lab-answers"></div>'
        f'<div class="lab-chart" role="img" aria-label="{escape(chart)}"></div>'
        f"{chart_export.buttons(topic, title)}"
        f'<details><summary aria-label="{escape(show)}">{escape(say("Show as a table"))}</summary>'
        f'<table aria-label="{escape(title)}"></table></details></section>'
    )


def _notes(experiment: Experiment) -> str:
    notes = [_INTERVALS_NOTE]
    if "length" in experiment.topics:
        notes.append(
            say_count(
                "A real table takes about {count} second a round, and {more} more for each war.",
                "A real table takes about {count} seconds a round, and {more} more for each war.",
                wording.SECONDS_A_ROUND,
                more=wording.SECONDS_A_WAR,
            )
        )
        if any(trial.strategies for trial in experiment.trials.values()):
            notes.append(PRISONERS_NOTE)
    notes.append(say("The games start from deal number {deal}.", deal=digits(experiment.seed)))
    return " ".join(notes)


def answers(found: Sequence[Answer], names: Sequence[str]) -> str:
    """One for each of the series with these `names`, or one for them all."""
    if len(found) == 1:
        return _answer(found[0])
    named = (a._replace(figure=of_series(n, a.figure)) for n, a in zip(names, found, strict=True))
    if len(found) <= _MOST_ANSWERS_IN_FULL:
        return "".join(_answer(answer, _key(place)) for place, answer in enumerate(named))
    return "".join(f"<p>{_key(n)}{escape(each.figure)}</p>" for n, each in enumerate(named))


def _answer(answer: Answer, key: str = "") -> str:
    return (
        f"<p><strong>{key}{escape(answer.figure)}</strong> "
        f"{escape(answer.sentence)} <small>{escape(answer.intervals)}</small></p>"
    )


def table(data: DataTable) -> str:
    headings = "".join(f'<th scope="col">{escape(text)}</th>' for text in data.headings)
    rows = "".join(
        f'<tr><th scope="row">{escape(name)}</th>'
        f"<td>{'</td><td>'.join(map(escape, cells))}</td></tr>"
        for name, *cells in data.rows
    )
    return f"<thead><tr>{headings}</tr></thead><tbody>{rows}</tbody>"


def notables(series: Sequence[Series]) -> str:
    return "".join(
        f'<li><button type="button" class="button" data-intent="watch" '
        f'data-value="{place} {seed}">{icon("play")}<span>{escape(of_series(name, title))} '
        f"<small>{escape(detail)}</small></span></button></li>"
        for place, (name, _, summary) in enumerate(series)
        for title, seed, detail in worth_seeing(summary)
    )
