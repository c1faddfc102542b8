"""How unusual was that? One finished game, set among many like it."""

from collections.abc import Sequence
from dataclasses import replace

from war.engine.errors import WarError
from war.engine.game import Game
from war.lab.charts.figures import Answer, Finding, Marker, Series
from war.lab.questions import findings
from war.lab.questions.experiment import Experiment
from war.lab.stats.estimates import median, share
from war.lab.stats.summary import Summary
from war.lab.wording import as_count, interval_of, number, percent
from war.link.hands import tidy_hand
from war.text import say, say_count

# A game is called unusual if fewer than this share are as far out on its side.
_UNUSUAL, _VERY_UNUSUAL = 0.15, 0.025


class Comparison:
    """The lab has no clock and cannot know anybody's choices, so it plays on without them."""

    def __init__(self, game: Game) -> None:
        if game.outcome is None:
            raise WarError(say("This game is not over yet, so it cannot be compared with others."))
        self._rounds, self._wars, self._outcome = game.rounds, game.wars, game.outcome
        # Given hands in a fixed order would only repeat this game, so they are shuffled.
        given = enumerate(game.record.hands or ())
        hands = tuple(tidy_hand(" ".join(hand), seat) for seat, hand in given)
        rules = game.rules.replace(time_limit=None)
        self.experiment = Experiment("length", rules, hands=hands, shuffle_hands=bool(hands))

    def suits(self, experiment: Experiment) -> bool:
        """Whether that plays games like this one, however many and from whichever deal."""
        return replace(experiment, games=None, seed=0) == self.experiment

    def finding(self, series: Sequence[Series]) -> Finding:
        has_length = self._outcome.reason != "endless"
        yours = Marker(say("Your game"), self._rounds, is_yours=True) if has_length else None
        found = findings.length(series, yours)
        answer = self._answer(series[0].summary)
        sentence = f"{answer.sentence} {_usual_length(series[0].summary)}".strip()
        return found._replace(answers=[answer._replace(sentence=sentence)])

    def _answer(self, summary: Summary) -> Answer:
        if self._outcome.reason == "endless":
            return self._cycled(summary) if self._outcome.cycle else self._capped(summary)
        shorter = sum(times for length, times in summary.lengths.items() if length < self._rounds)
        longer = summary.games - shorter - summary.lengths[self._rounds]
        if self._outcome.reason == "time-limit":
            return self._stopped(summary, longer)
        return self._ended(summary, shorter, longer)

    def _cycled(self, summary: Summary) -> Answer:
        alike = share(summary.cycles, summary.games)
        return Answer(
            say("Endless") if alike.value > _UNUSUAL else say("Unusually endless"),
            say(
                "Your game would never have ended, like {share} of games.",
                share=percent(alike.value),
            ),
            interval_of(alike),
        )

    def _capped(self, summary: Summary) -> Answer:
        alike = share(summary.capped, summary.games)
        sentence = say(
            "Your game was cut off at round {cap}, like {share} of games. "
            "It might have ended later.",
            cap=self._rounds,
            share=percent(alike.value),
        )
        return Answer(say("Cut off"), sentence, interval_of(alike))

    def _stopped(self, summary: Summary, longer: int) -> Answer:
        going = share(longer, summary.games)
        sentence = say_count(
            "Your game was stopped after {count} round. The lab plays on without a clock, "
            "and {share} of its games were still going then.",
            "Your game was stopped after {count} rounds. The lab plays on without a clock, "
            "and {share} of its games were still going then.",
            self._rounds,
            share=percent(going.value),
        )
        return Answer(say("Stopped early"), sentence, interval_of(going))

    def _ended(self, summary: Summary, shorter: int, longer: int) -> Answer:
        is_long, beaten = shorter > longer, max(shorter, longer)
        as_long = summary.lengths[self._rounds]
        found = share(max(as_long, beaten), summary.games)
        if as_long > beaten:
            took = say_count(
                "Your game took {count} round, just like {share} of games.",
                "Your game took {count} rounds, just like {share} of games.",
                self._rounds,
                share=percent(found.value),
            )
        elif is_long:
            took = say_count(
                "Your game took {count} round, longer than {share} of games.",
                "Your game took {count} rounds, longer than {share} of games.",
                self._rounds,
                share=percent(found.value),
            )
        else:
            took = say_count(
                "Your game took {count} round, shorter than {share} of games.",
                "Your game took {count} rounds, shorter than {share} of games.",
                self._rounds,
                share=percent(found.value),
            )
        figure = _how_unusual(1 - beaten / summary.games, is_long)
        return Answer(figure, f"{took} {self._its_wars(summary)}", interval_of(found))

    def _its_wars(self, summary: Summary) -> str:
        if not self._wars:
            return say("It had no war.")
        fewer = sum(times for wars, times in summary.war_counts.items() if wars < self._wars)
        return say_count(
            "It had {count} war, more than {share} of them.",
            "It had {count} wars, more than {share} of them.",
            self._wars,
            share=percent(fewer / summary.games),
        )


def _usual_length(summary: Summary) -> str:
    if not summary.ended:
        return ""
    rounds = median(summary.lengths).value
    return say_count(
        "Half of the games that ended took up to {number} round.",
        "Half of the games that ended took up to {number} rounds.",
        as_count(rounds),
        number=number(rounds),
    )


def _how_unusual(rarity: float, is_long: bool) -> str:
    if rarity < _VERY_UNUSUAL:
        return say("Very, very long") if is_long else say("Very, very short")
    if rarity < _UNUSUAL:
        return say("Unusually long") if is_long else say("Unusually short")
    return say("Quite usual")


def experiment_to_open(
    linked: Experiment | None, game: Game | None
) -> tuple[Experiment | None, Comparison | None]:
    """A link's experiment comes first, and has the finished game marked only if it suits it."""
    comparison = Comparison(game) if game and (game.outcome or not linked) else None
    if comparison and (linked is None or comparison.suits(linked)):
        return linked or comparison.experiment, comparison
    return linked, None
