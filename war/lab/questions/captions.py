"""What was played, for the top of the results and the foot of a picture."""

from collections.abc import Sequence

from war.lab.charts.figures import Finding, Histogram
from war.lab.charts.picture import Caption
from war.lab.questions.experiment import Experiment
from war.lab.run.trial import Series
from war.lab.wording import describe, of_series
from war.link.hands import THE_REST, the_rest_in_words
from war.text import in_a_row, say, say_as, say_count
from war.text.numbers import digits, numeral

INTERVALS_NOTE = say(
    "Thin lines and bands are 95% intervals: 19 times in 20, all of a chart’s hold the true values."
)
_LONGEST_HAND_SHOWN = 40


def hands_played(experiment: Experiment) -> str:
    hands = say_as("between hands of cards", " against ").join(map(_shortened, experiment.hands))
    if experiment.shuffle_hands:
        return say("Shuffled hands: {hands}", hands=hands)
    return say("Hands in order: {hands}", hands=hands)


def caption(
    experiment: Experiment, series: Sequence[Series], title: str, found: Finding
) -> Caption:
    conditions = [describe(experiment.rules)]
    if experiment.versus:
        conditions = [of_series(name, describe(trial.rules)) for name, trial, _ in series]
    if experiment.hands:
        conditions.append(hands_played(experiment))
    intervals = "" if isinstance(found.chart, Histogram) else INTERVALS_NOTE
    source = (_games_played(series, experiment.seed), intervals, experiment.choices_note)
    headline, detail, _ = found.answer
    if experiment.versus or experiment.question == "fair":
        headline = f"{headline} {detail}".strip()
    return Caption(title, headline, conditions, " ".join(filter(None, source)))


def _games_played(series: Sequence[Series], seed: int) -> str:
    counts = [each.summary.games for each in series]
    games, first = counts[0], digits(seed)
    if len(counts) == 1:
        return say_count(
            "{count} game from seed {seed}.", "{count} games from seed {seed}.", games, seed=first
        )
    if len(set(counts)) == 1:
        return say_count(
            "{count} game each, from seed {seed}.",
            "{count} games each, from seed {seed}.",
            games,
            seed=first,
        )
    each = in_a_row(of_series(name, numeral(summary.games)) for name, _, summary in series)
    # Translators: a seed is a deal number. {counts} is such as "A: 500, B: 400".
    return say("Games from seed {seed}: {counts}.", seed=first, counts=each)


def _shortened(hand: str) -> str:
    if hand == THE_REST:
        return the_rest_in_words()
    cards = say_count("{count} card", "{count} cards", len(hand.split()))
    return hand if len(hand) <= _LONGEST_HAND_SHOWN else cards
