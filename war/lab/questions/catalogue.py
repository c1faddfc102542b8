"""The questions that the lab opens on. None knows its answer: the games decide."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Any, NamedTuple

from war.engine.rules import Rules
from war.lab.questions.fairness import edge
from war.lab.questions.verdict import shortest_places
from war.lab.run.trial import Series
from war.lab.stats.differences import Measure, are_surely_small, differences, largest_by_measure
from war.link.hands import THE_REST
from war.text import say, say_as


class Guess(NamedTuple):
    """A guess, which is right if the answer is `below` this and not below the guess before it."""

    label: str
    below: float = inf


class LabQuestion(NamedTuple):
    """A question that the lab can answer.

    `topics` are the findings that answer it for one set of rules. `cards` illustrate it. A
    comparison leads with the measure that it `compares`. Each of `changes` makes a rule set to
    compare with its own. If it asks yes or no, `happens` answers, or gives None if it cannot tell.
    """

    text: str
    topics: tuple[str, ...]
    cards: str = ""
    prompt: str = ""
    guesses: tuple[Guess, ...] = ()
    measure: Callable[[Sequence[Series]], float | None] = lambda _: None
    rules: Rules = Rules()
    hands: tuple[str, ...] = ()
    compares: Measure | None = None
    changes: tuple[dict[str, Any], ...] = ()
    happens: Callable[[Series], bool | None] | None = None

    def rivals(self, rules: Rules) -> tuple[Rules, ...]:
        return tuple(rules.replace(**change) for change in self.changes)

    def awaiting(self, guess: int) -> str:
        """What to say about the guess in this place, while the games are played."""
        return say("You guessed “{guess}”. Let’s see…", guess=self.guesses[guess].label)

    def verdict(self, guess: int, series: Sequence[Series]) -> str:
        """What to say to somebody who made the guess in this place."""
        said = say("You guessed “{guess}”.", guess=self.guesses[guess].label)
        found = self.measure(series)
        if found is None:
            return said
        right = next(place for place, each in enumerate(self.guesses) if found < each.below)
        if right == guess:
            return f"{said} {say('That is right!')}"
        return f"{said} {say('The games say “{answer}”.', answer=self.guesses[right].label)}"


def _opening_wars(series: Sequence[Series]) -> float:
    return series[0].summary.opening_wars.total() / series[0].summary.games


def _wins_with_most_aces(series: Sequence[Series]) -> float:
    summary = series[0].summary
    most = max(summary.aces_dealt)
    return summary.aces_won[most] / summary.aces_dealt[most]


def _first_wins(series: Sequence[Series]) -> float:
    return series[0].summary.wins[0] / series[0].summary.games


def _endless(series: Sequence[Series]) -> float | None:
    """Measures the endless games. It is unknown if most that did not end were only cut off."""
    summary = series[0].summary
    return None if summary.capped > summary.cycles else summary.cycles / summary.games


def _boldness_of_best(series: Sequence[Series]) -> float:
    """How bold the best player is: from 0 for playing no prisoner, to 1 for playing every one."""
    wins = [_first_wins([each]) for each in series]
    return wins.index(max(wins)) / (len(wins) - 1)


def _goes_on_for_ever(series: Series) -> bool | None:
    summary = series.summary
    return None if summary.capped and not summary.cycles else summary.cycles > 0


def _times_as_long(series: Sequence[Series]) -> float | None:
    """The longest mean over the shortest. Within noise it is 1 if surely small, or unknown."""
    summaries = [each.summary for each in series]
    found = differences(summaries)
    gap = largest_by_measure(found).get("rounds")
    if gap is None or not (gap.is_clear or are_surely_small(summaries, found)):
        return None
    return 1 + gap.value / series[gap.lower].summary.mean_rounds if gap.is_clear else 1


def _place_of_shortest(series: Sequence[Series]) -> float | None:
    places = shortest_places(series, differences([each.summary for each in series]))
    return places[0] if len(places) == 1 else None


_HOUSE_RULES = {
    "peace": say("Peace: low cards win"),
    "automatic": say("Automatic: a 2 starts a war"),
    "underdog": say("Underdog: a Jack steals a war"),
    "upset": say("The worst card beats the best"),
    "by_value": say("By value: high ties, big wars"),
}
_PICKUPS = ("seat", "winner-first", "winner-last", "best-first", "last-first")
_ANY = 1e-12  # Less than any share above nothing.
_HOW_OFTEN = (
    Guess(say("Hardly ever"), 0.15),
    Guess(say("Less than half the time"), 0.5),
    Guess(say("More than half the time"), 0.75),
    Guess(say("Most of the time")),
)

OWN = "own"
QUESTIONS = {
    "fair": LabQuestion(
        say("Is War fair?"),
        (),
        "KS KH",
        say("Does one seat win more often than another?"),
        (
            Guess(say("All seats are alike"), _ANY),
            Guess(say("One wins a little more"), 0.1),
            Guess(say("One wins a lot more")),
        ),
        edge,
    ),
    "length": LabQuestion(
        say("How long does a game last?"),
        ("length",),
        "3C 7D KS",
        say("How many rounds does a typical game take?"),
        (
            Guess(say("Under 50"), 50),
            Guess(say("50 to 149"), 150),
            Guess(say("150 to 399"), 400),
            Guess(say("400 or more")),
        ),
        lambda series: series[0].summary.median_rounds if series[0].summary.ended else None,
        compares="rounds",
    ),
    "wars": LabQuestion(
        say("How often is there a war, or a double war?"),
        ("opening", "chains"),
        "8S 8H",
        say("How often does the first flip start a war?"),
        (
            Guess(say("About 1 time in 50"), 1 / 30),
            Guess(say("About 1 time in 17"), 1 / 15),
            Guess(say("About 1 time in 13"), 1 / 8),
            Guess(say("1 time in 8, or more")),
        ),
        _opening_wars,
        compares="wars",
    ),
    "aces": LabQuestion(
        say("How much do aces matter?"),
        ("aces",),
        "2C AH",
        say("You are dealt every ace. How often do you win?"),
        _HOW_OFTEN,
        _wins_with_most_aces,
    ),
    "four-aces": LabQuestion(
        say("Can four aces beat all the other cards?"),
        ("wins",),
        "AC AD AH AS",
        say("You have only the four aces, against all the rest. How often do you win?"),
        _HOW_OFTEN,
        _first_wins,
        hands=("A A A A", THE_REST),
        compares="first_wins",
        happens=lambda series: series.summary.wins[0] > 0,
    ),
    "endless": LabQuestion(
        say("Can a game go on for ever?"),
        ("endless",),
        "6D 9S 6H 9C",
        say("With these rules, how many games never end?"),
        (
            Guess(say_as("endless games", "None"), _ANY),
            # Translators: this and the next two answer "how many games never end?"
            Guess(say("A few"), 0.1),
            Guess(say("Quite a lot"), 0.5),
            Guess(say("Most")),
        ),
        _endless,
        Rules(pickup="seat"),
        compares="endless",
        happens=_goes_on_for_ever,
    ),
    "prisoners": LabQuestion(
        say("Which prisoners are worth playing?"),
        (),
        "JC QH KS",
        say(
            "You may play the last card you won, but if it loses you pay one more. "
            "Which do you play?"
        ),
        (
            Guess(say_as("prisoners played", "None"), _ANY),
            Guess(say("Only the very best"), 0.4),
            Guess(say("Any good card"), 1),
            Guess(say_as("prisoners played", "Every one")),
        ),
        _boldness_of_best,
        Rules.preset("battle", prisoners=True),
    ),
    "pickup": LabQuestion(
        say("Does pickup order matter?"),
        (),
        "KH 4S",
        say("Here are six ways to pick up won cards. Does the way change how long a game lasts?"),
        (
            Guess(say("Not at all"), 1 + _ANY),
            Guess(say("A little"), 1.25),
            Guess(say("Up to twice as long"), 2),
            Guess(say("More than twice as long")),
        ),
        _times_as_long,
        compares="rounds",
        changes=tuple({"pickup": pickup} for pickup in _PICKUPS),
    ),
    "shortest": LabQuestion(
        say("Which house rule makes the shortest game?"),
        (),
        "2H JS TD",
        say("You may add one rule. Which ends the game soonest?"),
        tuple(
            Guess(label, place + 1)
            for place, label in enumerate([say("No extra rule"), *_HOUSE_RULES.values()])
        ),
        _place_of_shortest,
        compares="rounds",
        changes=tuple({name: True} for name in _HOUSE_RULES),
    ),
    OWN: LabQuestion(say("Your own experiment"), ("wins", "length")),
}
