"""The questions that the lab opens on. None knows its answer: the games decide."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from war.engine.rules import Rules
from war.lab.estimates import median
from war.lab.figures import Series
from war.link.hands import THE_REST


class Guess(NamedTuple):
    """Right if the answer is `below` this, and not below that of the guess before it."""

    label: str
    below: float = inf


class Question(NamedTuple):
    """`topics` are the findings that answer it. `cards` illustrate it."""

    text: str
    topics: tuple[str, ...]
    cards: str = ""
    prompt: str = ""
    guesses: tuple[Guess, ...] = ()
    measure: Callable[[Sequence[Series]], float | None] = lambda _: None
    rules: Rules = Rules()
    hands: tuple[str, ...] = ()

    def verdict(self, guess: int, series: Sequence[Series]) -> str:
        """What to say to somebody who made the guess in this place."""
        said = f"You guessed “{self.guesses[guess].label}”."
        found = self.measure(series)
        if found is None:
            return said
        right = next(each for each in self.guesses if found < each.below)
        if right == self.guesses[guess]:
            return f"{said} That is right!"
        return f"{said} The games say “{right.label}”."


def _median_rounds(series: Sequence[Series]) -> float | None:
    lengths = series[0].summary.lengths
    return median(lengths).value if lengths else None


def _opening_wars(series: Sequence[Series]) -> float:
    return series[0].summary.opening_wars.total() / series[0].summary.games


def _wins_with_most_aces(series: Sequence[Series]) -> float:
    summary = series[0].summary
    most = max(summary.aces_dealt)
    return summary.aces_won[most] / summary.aces_dealt[most]


def _first_wins(series: Sequence[Series]) -> float:
    return series[0].summary.wins[0] / series[0].summary.games


def _endless(series: Sequence[Series]) -> float:
    return series[0].summary.endless / series[0].summary.games


def _boldness_of_best(series: Sequence[Series]) -> float:
    """From 0 if playing no prisoner won most, to 1 if playing every one did."""
    wins = [_first_wins([each]) for each in series]
    return wins.index(max(wins)) / (len(wins) - 1)


_ANY = 1e-12  # Less than any share above nothing.
_HOW_OFTEN = (
    Guess("Hardly ever", 0.15),
    Guess("Less than half the time", 0.5),
    Guess("More than half the time", 0.75),
    Guess("Most of the time"),
)

OWN = "own"
QUESTIONS = {
    "length": Question(
        "How long does a game last?",
        ("length",),
        "3C 7D KS",
        "How many rounds does a typical game take?",
        (
            Guess("Under 50", 50),
            Guess("50 to 149", 150),
            Guess("150 to 399", 400),
            Guess("400 or more"),
        ),
        _median_rounds,
    ),
    "wars": Question(
        "How often is there a war, or a double war?",
        ("opening", "chains"),
        "8S 8H",
        "How often does the first flip start a war?",
        (
            Guess("About 1 time in 50", 1 / 30),
            Guess("About 1 time in 17", 1 / 15),
            Guess("About 1 time in 13", 1 / 8),
            Guess("1 time in 8, or more"),
        ),
        _opening_wars,
    ),
    "aces": Question(
        "How much do aces matter?",
        ("aces",),
        "2C AH",
        "You are dealt every ace. How often do you win?",
        _HOW_OFTEN,
        _wins_with_most_aces,
    ),
    "four-aces": Question(
        "Can four aces beat all the other cards?",
        ("wins",),
        "AC AD AH AS",
        "You have only the four aces, against all the rest. How often do you win?",
        _HOW_OFTEN,
        _first_wins,
        hands=("A A A A", THE_REST),
    ),
    "endless": Question(
        "Can a game go on for ever?",
        ("endless",),
        "6D 9S 6H 9C",
        "With these rules, how many games never end?",
        (Guess("None", _ANY), Guess("A few", 0.1), Guess("Quite a lot", 0.5), Guess("Most")),
        _endless,
        Rules(pickup="seat"),
    ),
    "prisoners": Question(
        "Which prisoners are worth playing?",
        ("prisoners",),
        "JC QH KS",
        "You may play the last card you won, but if it loses you pay one more. Which do you play?",
        (
            Guess("None", _ANY),
            Guess("Only the very best", 0.4),
            Guess("Any good card", 1),
            Guess("Every one"),
        ),
        _boldness_of_best,
        Rules.preset("battle", prisoners=True),
    ),
    OWN: Question("Your own experiment", ("wins",)),
}
