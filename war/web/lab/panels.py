"""The markup of the lab's panels, as text."""

from collections.abc import Sequence

from war.lab import wording
from war.lab.experiment import PRISONERS_NOTE, Experiment
from war.lab.figures import Answer, DataTable, Series
from war.lab.findings import TOPICS, worth_seeing
from war.lab.questions import OWN, QUESTIONS
from war.lab.wording import describe, of_series
from war.link.hands import THE_REST
from war.text import say, say_as, say_count
from war.web.cardface import picture
from war.web.markup import button, escape, icon

_LONGEST_HAND_SHOWN = 40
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
        f"{_fan(question.cards)}{heading(question.text)}{conditions(experiment)}"
        f'<p id="lab-prompt"><b>{escape(say("Guess first."))}</b> {escape(question.prompt)}</p>'
        f'<div class="lab-guesses" role="group" aria-labelledby="lab-prompt">{choices}</div>'
        f"{button(say('Just show me'), 'guess', style='is-quiet', sign='forward')}"
    )


def conditions(experiment: Experiment) -> str:
    """The rules and hands. Beside two rule sets, this is also the key to the charts."""
    items = [escape(describe(experiment.rules))]
    if experiment.versus:
        items = [
            f'<i class="lab-key series-{place}"></i><b>{name}</b> {escape(describe(trial.rules))}'
            for place, (name, trial) in enumerate(experiment.trials.items())
        ]
    if experiment.hands:
        hands = say_as("between hands of cards", " against ").join(
            map(_shortened, experiment.hands)
        )
        shuffled = say("Shuffled hands: {hands}", hands=hands)
        in_order = say("Hands in order: {hands}", hands=hands)
        items.append(escape(shuffled if experiment.shuffle_hands else in_order))
    return f'<ul class="lab-conditions">{"".join(f"<li>{item}</li>" for item in items)}</ul>'


def _shortened(hand: str) -> str:
    if hand == THE_REST:
        return say("the rest")
    cards = say_count("{count} card", "{count} cards", len(hand.split()))
    return hand if len(hand) <= _LONGEST_HAND_SHOWN else cards


def results(experiment: Experiment, title: str) -> str:
    """The parts that stay put while the numbers change, so that focus is never lost."""
    first, *others = map(_finding, experiment.topics)
    tools = (
        button(say("Change"), "change", sign="settings")
        + button(say("Share"), "share", sign="share")
        + button(say("Download CSV"), "download", sign="download")
    )
    return (
        f'<div class="lab-top">{heading(title)}{conditions(experiment)}</div>'
        f'<p id="lab-verdict"></p>{first}<div class="row lab-tools">{tools}</div>'
        f'<div class="lab-findings">{"".join(others)}</div>'
        f'<section id="lab-notables" hidden><h4>{escape(say("Games worth seeing"))}</h4>'
        "<ul></ul></section>"
        f'<p class="lab-notes">{escape(_notes(experiment))}</p>'
    )


def _finding(topic: str) -> str:
    title = TOPICS[topic].title
    chart = say("Chart: {title}. Its table follows.", title=title)
    show = say("Show as a table: {title}", title=title)
    return (
        f'<section class="lab-finding" data-topic="{topic}"><h4>{escape(title)}</h4>'
        '<div class="lab-answers"></div>'
        f'<div class="lab-chart" role="img" aria-label="{escape(chart)}"></div>'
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
    notes.append(say("The games start from deal number {deal}.", deal=str(experiment.seed)))
    return " ".join(notes)


def answers(found: Sequence[Answer], names: Sequence[str]) -> str:
    keys = [f'<i class="lab-key series-{n}"></i>' for n in range(len(names))] or [""]
    return "".join(
        f"<p><strong>{key}{escape(of_series(name, answer.figure))}</strong> "
        f"{escape(answer.sentence)} <small>{escape(answer.intervals)}</small></p>"
        for key, name, answer in zip(keys, names or [""], found, strict=True)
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
