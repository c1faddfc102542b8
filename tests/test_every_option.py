"""Every value of every option is told truly, wherever rules are put into words.

Each failure names the file to change. docs/architecture.md has the recipe for a new rule.
"""

import re
from itertools import product
from pathlib import Path
from traceback import extract_tb

import pytest

from war import Card, Game, Rules
from war.engine.judge import judge
from war.engine.mixes import playable
from war.engine.options import OPTIONS, Beats, Choice, Switch, Whole
from war.engine.seating import Seating
from war.lab.wording import describe
from war.table.play.match import Match
from war.table.play.steps import round_steps
from war.table.rulebook.rule_labels import RULE_LABELS
from war.table.rulebook.rulebook import rulebook
from war.table.words.cast import cast_from
from war.table.words.names import Names
from war.table.words.narration import Narrator

ROOT = Path(__file__).parent.parent
SOUNDS = (ROOT / "static/sound.js").read_text("utf-8")
# With three seats, each way to treat a tie differs.
USUAL = Rules(players=3)


def other_values(option):
    if isinstance(option, Switch):
        values = False, True
    elif isinstance(option, Choice):
        values = option.values
    elif isinstance(option, Beats):
        values = "2-A", "3-8A.8-A", "A-2"
    else:
        values = (option.low, option.high) if isinstance(option, Whole) else ("29JA",)
    return [value for value in values if value != getattr(USUAL, option.name)]


def meetings(rules):
    """Pairs of showings: low, middle and high ranks, in every suit."""
    ranks = dict.fromkeys(rules.ranks[place] for place in (0, 1, len(rules.ranks) // 2, -1))
    return product([[Card(rank + suit)] * rules.up for rank in ranks for suit in "SHDC"], repeat=2)


def suits_matter(rules):
    def leaders(showings):
        return judge(rules, dict(enumerate(showings))).leaders

    return any(
        leaders(pair) != leaders([[Card(f"{card.rank}S") for card in cards] for cards in pair])
        for pair in meetings(rules)
    )


def faults_of_the_engine(rules, _):
    if suits_matter(rules) and not rules.colour_matters:
        yield "war/engine/rules.py: colour_matters is false, so endless games are misjudged."


def faults_of_the_form(_, name):
    if name not in RULE_LABELS:
        yield "war/table/rulebook/rule_labels.py: the option has no label."


def faults_of_how_to_play(rules, _):
    book, usual = (rulebook(each, Seating.usual(each.players)) for each in (rules, USUAL))
    texts, usual_texts = ([page.text for page in each.values()] for each in (book, usual))
    if texts == usual_texts and book["cards"] == usual["cards"]:
        yield "war/table/rulebook/twist_pages.py: How to play says nothing of it."
    if "Suits never matter" in book["cards"].text and suits_matter(rules):
        yield "war/table/rulebook/rulebook.py: How to play says that suits never matter."


def faults_of_the_narration(rules, _):
    rules = rules.replace(players=2)
    narrator = Narrator(rules, Names(Seating.usual(2).players, cast_from(""), [0]))
    for pair in meetings(rules):
        verdict = judge(rules, dict(enumerate(pair)))
        if verdict.cause:
            continue
        [winner] = verdict.leaders
        won, lost = rules.score_of(pair[winner]), rules.score_of(pair[1 - winner])
        is_true = {
            "higher": won > lost,
            "lower": won < lost,
            "upset": bool(rules.upsets) and won != lost,
        }
        step = round_steps(Match(Game(rules, hands=pair).record).play_round(()), narrator)[-1]
        said = f"{pair[winner]} against {pair[1 - winner]} is told as {step.sentences[0]!r}"
        if not is_true.get(verdict.why, True):
            yield f"war/engine/judge.py: {said}. The verdict needs a `why` of its own."
            return
        if not (step.flourish or is_true["lower" if rules.peace else "higher"]):
            needed = f"A lead by {verdict.why!r} needs a Flourish."
            yield f"war/table/words/flourishes.py: {said}. {needed}"
            return
        if step.flourish and not step.flourish.lesson:
            yield f"war/table/words/flourishes.py: {said}, with no lesson for the quiz."
            return
        if step.flourish and f"  {step.flourish.name}: (" not in SOUNDS:
            yield f"static/sound.js: there is no cue called {step.flourish.name!r}."
            return


def faults_of_the_labs_title(rules, name):
    # The lab has no clock, and says so instead.
    if name != "time_limit" and re.search(r"\w=", title := describe(rules)):
        yield f"war/lab/wording.py: the lab's title is {title!r}."


def faults(rules, name):
    for find in (
        faults_of_the_engine,
        faults_of_the_form,
        faults_of_how_to_play,
        faults_of_the_narration,
        faults_of_the_labs_title,
    ):
        try:
            yield from find(rules, name)
        except Exception as caught:  # noqa: BLE001
            # Inside a generator, a StopIteration becomes the cause of a RuntimeError.
            error = caught.__cause__ or caught
            files = [Path(frame.filename) for frame in extract_tb(error.__traceback__)]
            last = [file for file in files if file.is_relative_to(ROOT)][-1]
            yield f"{last.relative_to(ROOT).as_posix()}: {find.__name__} met {error!r}."


@pytest.mark.parametrize(
    ("name", "value"),
    [(name, value) for name, option in OPTIONS.items() for value in other_values(option)],
)
def test_it_is_told_truly(name, value):
    found = list(faults(Rules(**playable(USUAL.options() | {name: value})), name))
    assert not found, "\n".join(found)
