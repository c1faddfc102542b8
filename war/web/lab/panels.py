"""The markup of the lab's panels, as text."""

from collections.abc import Sequence

from war.lab import wording
from war.lab.experiment import PRISONERS_NOTE, Experiment
from war.lab.figures import Answer, Series, Table
from war.lab.findings import TOPICS
from war.lab.questions import OWN, QUESTIONS
from war.lab.wording import describe, plural
from war.web.cardface import picture
from war.web.markup import button, escape, icon

_LONGEST_HAND_SHOWN = 40
_INTERVALS_NOTE = (
    "Numbers in brackets, the thin lines on bars and the shaded bands are 95% intervals: "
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
    return (
        '<p class="aside" id="lab-refusal" role="alert"></p>'
        f"{heading('What would you like to know?')}"
        '<p class="lab-lede">Make a guess. Then the lab plays thousands of games to find out.</p>'
        f'<ul class="lab-questions">{tiles}</ul>'
        f'<div class="row">{button("Make your own experiment", "design", sign="settings")}</div>'
    )


def guess(experiment: Experiment) -> str:
    question = QUESTIONS[experiment.question]
    choices = "".join(button(each.label, "guess", n) for n, each in enumerate(question.guesses))
    return (
        f"{_fan(question.cards)}{heading(question.text)}{conditions(experiment)}"
        f'<p id="lab-prompt"><b>Guess first.</b> {escape(question.prompt)}</p>'
        f'<div class="lab-guesses" role="group" aria-labelledby="lab-prompt">{choices}</div>'
        f"{button('Just show me', 'guess', style='is-quiet', sign='forward')}"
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
        hands = " against ".join(map(_shortened, experiment.hands))
        items.append(f"{escape(hands)}, {'shuffled' if experiment.shuffle_hands else 'in order'}")
    return f'<ul class="lab-conditions">{"".join(f"<li>{item}</li>" for item in items)}</ul>'


def _shortened(hand: str) -> str:
    return hand if len(hand) <= _LONGEST_HAND_SHOWN else plural(len(hand.split()), "card")


def results(experiment: Experiment, title: str) -> str:
    """The parts that stay put while the numbers change, so that focus is never lost."""
    first, *others = map(_finding, experiment.topics)
    tools = (
        button("Change", "change", sign="settings")
        + button("Share", "share", sign="share")
        + button("Download CSV", "download", sign="download")
    )
    return (
        f'<div class="lab-top">{heading(title)}{conditions(experiment)}</div>'
        f'<p id="lab-verdict"></p>{first}<div class="row lab-tools">{tools}</div>'
        f'<div class="lab-findings">{"".join(others)}</div>'
        '<section id="lab-notables" hidden><h4>Games worth seeing</h4><ul></ul></section>'
        f'<p class="lab-notes">{_notes(experiment)}</p>'
    )


def _finding(topic: str) -> str:
    title = TOPICS[topic].title
    return (
        f'<section class="lab-finding" data-topic="{topic}"><h4>{title}</h4>'
        '<div class="lab-answers"></div>'
        f'<div class="lab-chart" role="img" aria-label="Chart: {title}. Its table follows."></div>'
        f'<details><summary>Show as a table<span class="unseen">: {title}</span></summary>'
        f'<table aria-label="{title}"></table></details></section>'
    )


def _notes(experiment: Experiment) -> str:
    notes = [_INTERVALS_NOTE]
    if "length" in experiment.topics:
        notes.append(
            f"A real table takes about {wording.SECONDS_A_ROUND} seconds a round, "
            f"and {wording.SECONDS_A_WAR} more for each war."
        )
        if any(trial.strategies for trial in experiment.trials.values()):
            notes.append(PRISONERS_NOTE)
    return " ".join([*notes, f"The games start from deal number {experiment.seed}."])


def answers(found: Sequence[Answer], names: Sequence[str]) -> str:
    keys = [f'<i class="lab-key series-{n}"></i>{name}: ' for n, name in enumerate(names)] or [""]
    return "".join(
        f"<p><strong>{key}{escape(figure)}</strong> {_with_quiet_intervals(sentence)}</p>"
        for key, (figure, sentence) in zip(keys, found, strict=True)
    )


def _with_quiet_intervals(sentence: str) -> str:
    return escape(sentence).replace("(", "<small>(").replace(")", ")</small>")


def table(data: Table) -> str:
    headings = "".join(f'<th scope="col">{escape(text)}</th>' for text in data.headings)
    rows = "".join(
        f'<tr><th scope="row">{escape(name)}</th>'
        f"<td>{'</td><td>'.join(map(escape, cells))}</td></tr>"
        for name, *cells in data.rows
    )
    return f"<thead><tr>{headings}</tr></thead><tbody>{rows}</tbody>"


def notables(series: Sequence[Series]) -> str:
    items = []
    for place, (name, _, summary) in enumerate(series):
        named = {
            "Shortest": summary.shortest,
            "Longest": summary.longest,
            "Most wars": summary.most_wars,
        }
        games = [
            (title, game.seed, f"{plural(game.rounds, 'round')}, {plural(game.wars, 'war')}")
            for title, game in named.items()
            if game
        ]
        if summary.endless_seed is not None:
            games.append(("An endless game", summary.endless_seed, "It never ends"))
        items += [
            f'<li><button type="button" class="button" data-intent="watch" '
            f'data-value="{place} {seed}">{icon("play")}<span>{f"{name}: " * bool(name)}{title} '
            f"<small>{detail}</small></span></button></li>"
            for title, seed, detail in games
        ]
    return "".join(items)
