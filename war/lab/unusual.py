"""How unusual was that? One finished game, set among many like it."""

from collections.abc import Sequence

from war.engine.errors import WarError
from war.engine.game import Game
from war.lab import findings
from war.lab.estimates import share
from war.lab.experiment import Experiment
from war.lab.figures import Answer, Finding, Marker, Series
from war.lab.summary import Summary
from war.lab.wording import percent, percent_with_span, plural

# A game is called unusual if fewer than this share are as far out on its side.
_UNUSUAL, _VERY_UNUSUAL = 0.15, 0.025


class Comparison:
    """The lab has no clock and cannot know anybody's choices, so it plays on without them."""

    def __init__(self, game: Game) -> None:
        if game.outcome is None:
            raise WarError("This game is not over yet, so it cannot be compared with others.")
        self.rounds, self.wars, self.reason = game.rounds, game.wars, game.outcome.reason
        # Given hands in a fixed order would only repeat this game, so they are shuffled.
        hands = tuple(" ".join(hand) for hand in game.record.hands or ())
        rules = game.rules.replace(time_limit=None)
        self.experiment = Experiment("length", rules, hands=hands, shuffle_hands=bool(hands))

    def finding(self, series: Sequence[Series]) -> Finding:
        yours = None if self.reason == "endless" else Marker("Your game", self.rounds, True)
        found = findings.length(series, yours)
        figure, sentence = self._answer(series[0].summary)
        return found._replace(answers=[Answer(figure, f"{sentence} {found.answers[0].sentence}")])

    def _answer(self, summary: Summary) -> Answer:
        games, rounds = summary.games, plural(self.rounds, "round")
        if self.reason == "endless":
            alike = share(summary.endless, games)
            return Answer(
                "Endless" if alike.value > _UNUSUAL else "Unusually endless",
                f"Your game would never have ended, like {percent_with_span(alike)} of games.",
            )
        shorter = sum(times for length, times in summary.lengths.items() if length < self.rounds)
        longer = games - shorter - summary.lengths[self.rounds]
        if self.reason == "time-limit":
            return Answer(
                "Stopped early",
                f"Your game was stopped after {rounds}. The lab plays on without a clock, and "
                f"{percent_with_span(share(longer, games))} of its games were still going then.",
            )
        is_long = shorter > longer
        beaten = shorter if is_long else longer
        rarity, side = 1 - beaten / games, "long" if is_long else "short"
        length = f"{side}er than {percent_with_span(share(beaten, games))}"
        if (as_long := summary.lengths[self.rounds]) > beaten:
            length = f"just like {percent_with_span(share(as_long, games))}"
        if rarity < _UNUSUAL:
            figure = f"{'Very, very' if rarity < _VERY_UNUSUAL else 'Unusually'} {side}"
        else:
            figure = "Quite usual"
        fewer_wars = sum(times for wars, times in summary.war_counts.items() if wars < self.wars)
        return Answer(
            figure,
            f"Your game took {rounds}, {length} of games. It had {plural(self.wars, 'war')}"
            + (f", more than {percent(fewer_wars / games)} of them." if self.wars else "."),
        )
