"""How unusual was that? One finished game, set among many like it."""

from dataclasses import replace

from war.engine.errors import WarError
from war.engine.game import Game
from war.lab.charts.figures import Answer, Finding, Marker
from war.lab.questions import findings
from war.lab.questions.experiment import Experiment
from war.lab.run.trial import Series
from war.lab.stats.estimates import share
from war.lab.stats.summary import Summary
from war.lab.wording import interval_of, number, percent
from war.link.hands import tidy_hand
from war.text import say, say_count

# A game is called unusual if fewer than this share are as far out on its side.
_UNUSUAL, _VERY_UNUSUAL = 0.15, 0.025


class HowUnusual:
    """Sets a finished game among others.

    The lab has no clock and cannot know anybody's choices, so it plays on without them.
    """

    def __init__(self, game: Game) -> None:
        if game.outcome is None:
            raise WarError(say("This game is not over yet, so it cannot be compared with others."))
        self._rounds, self._outcome = game.rounds, game.outcome
        # Given hands in a fixed order would only repeat this game, so they are shuffled.
        given = enumerate(game.record.hands or ())
        hands = tuple(tidy_hand(" ".join(hand), seat) for seat, hand in given)
        rules = game.rules.replace(time_limit=None)
        self.experiment = Experiment("length", rules, hands=hands, shuffle_hands=bool(hands))

    def suits(self, experiment: Experiment) -> bool:
        """Whether an experiment plays games like this one, however many and from whichever deal."""
        return replace(experiment, games=None, seed=0) == self.experiment

    def finding(self, series: Series) -> Finding:
        has_length = self._outcome.reason != "endless"
        yours = Marker(say("Your game"), self._rounds, is_yours=True) if has_length else None
        summary = series.summary
        answer = self._answer(summary)
        if summary.ended:
            middle, mean = number(summary.median_rounds), number(summary.mean_rounds)
            usual = say(
                "In rounds, the median is {median} and the mean is {mean}.",
                median=middle,
                mean=mean,
            )
            answer = answer._replace(sentence=f"{answer.sentence} {usual}")
        return findings.length(series, yours)._replace(answer=answer)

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
        return Answer(figure, took, interval_of(found))


def _how_unusual(rarity: float, is_long: bool) -> str:
    if rarity < _VERY_UNUSUAL:
        return say("Very, very long") if is_long else say("Very, very short")
    if rarity < _UNUSUAL:
        return say("Unusually long") if is_long else say("Unusually short")
    return say("Quite usual")
