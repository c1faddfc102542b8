"""A run in progress: it hands out batches of games, and adds up what comes back."""

from collections.abc import Sequence
from typing import NamedTuple

from war.engine.chance import MAX_SEED, check_seed
from war.engine.errors import RulesError
from war.engine.options import Whole
from war.lab.run.trial import Trial
from war.lab.stats.summary import Summary

GAMES = Whole("games", 1, 1_000_000_000)

# Long enough that messages cost little, short enough that progress is smooth and Stop is prompt.
BATCH_SECONDS = 0.15
_FIRST_BATCH = 2
_MOST_GROWTH = 4


class Batch(NamedTuple):
    trial: int
    numbers: range


def check_seeds(games: int, seed: int) -> range:
    GAMES.check(games)
    if check_seed(seed) + games - 1 > MAX_SEED:
        raise RulesError(
            f"{games:,} games from seed {seed:,} would pass the last seed, {MAX_SEED:,}."
        )
    return range(seed, seed + games)


def _no_games_yet(trial: Trial, seed: int) -> Summary:
    wins, limit, exact = (0,) * trial.rules.players, trial.rules.round_limit, trial.opening_war
    chance = exact.value if exact else None
    return Summary(wins, seed=seed, round_limit=limit, opening_war_chance=chance)


class Run:
    """Plays each trial on the same seeds.

    Batches are added in order, whichever worker finishes first. So at any moment a summary is
    exactly that of a shorter run, and stopping early does not favour the quick games.
    """

    def __init__(self, trials: Sequence[Trial], games: int, seed: int) -> None:
        check_seeds(games, seed)
        self.trials, self.games, self.seed = trials, games, seed
        self.summaries = [_no_games_yet(trial, seed) for trial in trials]
        self._handed_out = [0] * len(trials)
        self._sizes = [_FIRST_BATCH] * len(trials)
        self._early: dict[tuple[int, int], Summary] = {}
        self._seconds_worked = 0.0

    @property
    def total(self) -> int:
        return self.games * len(self.trials)

    @property
    def played(self) -> int:
        return sum(summary.games for summary in self.summaries)

    @property
    def is_complete(self) -> bool:
        return self.played == self.total

    def next_batch(self) -> Batch | None:
        """The next batch of the trial that is furthest behind, or None when all are handed out."""
        start = min(self._handed_out)
        if start == self.games:
            return None
        trial = self._handed_out.index(start)
        self._handed_out[trial] = min(start + self._sizes[trial], self.games)
        return Batch(trial, range(start, self._handed_out[trial]))

    def play(self, batch: Batch) -> Summary:
        return self.trials[batch.trial].play(self.seed, batch.numbers)

    def keep_pace(self, batch: Batch, seconds: float) -> None:
        """Sizes the next batch by how long this one took."""
        self._seconds_worked += seconds
        growth = min(BATCH_SECONDS / seconds, _MOST_GROWTH) if seconds > 0 else _MOST_GROWTH
        self._sizes[batch.trial] = max(1, round(len(batch.numbers) * growth))

    def add(self, batch: Batch, summary: Summary, seconds: float) -> None:
        """Takes in a batch that took `seconds` to play."""
        trial = batch.trial
        self.keep_pace(batch, seconds)
        self._early[trial, batch.numbers.start] = summary
        while following := self._early.pop((trial, self.summaries[trial].games), None):
            self.summaries[trial] += following

    def seconds_left(self, workers: int) -> float | None:
        """The time left at the pace so far, or None until there has been enough play to tell."""
        played = self.played
        if not played or self._seconds_worked < 2 * BATCH_SECONDS:
            return None
        return self._seconds_worked / played * (self.total - played) / workers
