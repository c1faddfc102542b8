"""One set of conditions to play many games under."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from war.engine.deal import Hands, check_hands
from war.engine.errors import CardError, ChoiceError, RulesError, quoted
from war.engine.events import Event
from war.engine.game import SHUFFLE_HANDS, Game
from war.engine.rules import Rules
from war.lab.fast import PLAYS_FAST, FastGame
from war.lab.stats.opening_war import Exact, exact_opening_war
from war.lab.stats.summary import Played, Summary
from war.players import STRATEGIES, Strategy, at_least, play_out
from war.players.by_rank import ByRank


@dataclass(frozen=True)
class Trial:
    """The rules, hands and strategies of many games. Make one with `Trial.checked`."""

    rules: Rules
    hands: Hands | None = None
    shuffle_hands: bool = False
    strategies: tuple[Strategy, ...] = ()

    @classmethod
    def checked(
        cls,
        rules: Rules,
        hands: Iterable[Iterable[str]] | None = None,
        shuffle_hands: bool = False,
        strategies: Iterable[str | Strategy] | None = None,
    ) -> "Trial":
        if not isinstance(rules, Rules):
            raise RulesError(f"rules must be a Rules value, not {quoted(rules)}.")
        if rules.time_limit:
            raise RulesError(
                "A time limit cannot be simulated, because simulated games have no clock. "
                "Turn time_limit off, or use a round limit in its place."
            )
        given = None if hands is None else check_hands(rules, hands)
        seated = () if strategies is None else _seat_strategies(rules, strategies)
        if not rules.has_choices or all(each == STRATEGIES["never"] for each in seated):
            seated = ()
        return cls(rules, given, SHUFFLE_HANDS.check(shuffle_hands) and bool(given), seated)

    @cached_property
    def fast_path(self) -> FastGame | None:
        """The fast path, if one knows these rules and these players."""
        by_rank = [each for each in self.strategies if isinstance(each, ByRank)]
        if not PLAYS_FAST.allows(self.rules) or len(by_rank) < len(self.strategies):
            return None
        return FastGame(self.rules, self.hands, self.shuffle_hands, by_rank)

    @property
    def opening_war(self) -> Exact | None:
        """The exact chance that a game opens with a war, where it can be counted."""
        return None if self.hands else exact_opening_war(self.rules)

    def __getstate__(self) -> dict[str, object]:
        # A worker process makes its own fast path.
        return {name: value for name, value in vars(self).items() if name != "fast_path"}

    def game(self, seed: int) -> "CountedGame":
        """The game of that seed, played to its end by the engine."""
        game = CountedGame(self, seed)
        if self.strategies:
            play_out(game, self.strategies)
        while game.outcome is None:
            game.play_round()
        return game

    def play(self, seed: int, numbers: range) -> Summary:
        """Plays one batch of the run that starts at `seed`."""
        fast = self.fast_path
        seeds = (seed + number for number in numbers)
        games = [(fast and fast.play(each)) or self.game(each).played for each in seeds]
        return Summary.of(self.rules.players, seed, numbers.start, games)


class Series(NamedTuple):
    """A trial and its results so far. `name` is empty if there is nothing to compare it with."""

    name: str
    trial: Trial
    summary: Summary


class CountedGame(Game):
    """A game that notes what the lab counts."""

    def __init__(self, trial: Trial, seed: int) -> None:
        super().__init__(trial.rules, seed, hands=trial.hands, shuffle_hands=trial.shuffle_hands)
        self.dealt = self.hands
        self._chains: dict[int, int] = {}
        # If a hook fails, the run stops and this game is thrown away.
        self._must_undo = False
        # Only a player with a memory reads the events.
        has_memory = not all(isinstance(each, ByRank) for each in trial.strategies)
        self._reports = has_memory or bool(trial.rules.hand and trial.strategies)

    def play_round(
        self, prisoners: Iterable[int] = (), cards: Mapping[int, str] | None = None
    ) -> tuple[Event, ...]:
        wars_before = self.wars
        events = super().play_round(prisoners, cards)
        if self.wars > wars_before:
            self._chains[self.rounds] = self.wars - wars_before
        return events

    @property
    def played(self) -> Played:
        winners = self.outcome.winners if self.outcome and self.outcome.reason != "endless" else ()
        chains = list(self._chains.values())
        cycles = bool(self.outcome and self.outcome.cycle)
        reason = self.outcome.reason if self.outcome else "endless"
        aces = sum(card.rank == "A" for card in self.dealt[0])
        return Played(winners, self.rounds, chains, aces, 1 in self._chains, cycles, reason)


def _seat_strategies(rules: Rules, given: Iterable[str | Strategy]) -> tuple[Strategy, ...]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise ChoiceError(f"strategies must be a list, one for each seat, not {quoted(given)}.")
    seated = tuple(map(read_strategy, given))
    if len(seated) != rules.players:
        raise ChoiceError(
            f"{rules.players} players need {rules.players} strategies, not {len(seated)}."
        )
    return seated


def read_strategy(given: str | Strategy) -> Strategy:
    if callable(given):
        return given
    if isinstance(given, str) and given.strip().lower() in STRATEGIES:
        return STRATEGIES[given.strip().lower()]
    try:
        return at_least(given)
    except CardError:
        raise ChoiceError(
            f"{quoted(given)} is not a strategy. Use {', '.join(STRATEGIES)}, "
            "or a rank such as Q for that prisoner or better."
        ) from None
