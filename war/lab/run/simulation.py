"""Plays many games under one set of rules: `war.simulate`."""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from time import perf_counter
from typing import TypeVar
from warnings import warn

from war.engine.options import Whole
from war.engine.rules import Rules
from war.lab.run.batches import Batch, Run
from war.lab.run.trial import Trial
from war.lab.stats.summary import Summary
from war.players import Strategy

Result = TypeVar("Result")

WORKERS = Whole("workers", 1, 256)
DEFAULT_GAMES = 10_000


def simulate(
    rules: Rules | None = None,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    *,
    hands: Iterable[Iterable[str]] | None = None,
    shuffle_hands: bool = False,
    strategies: Iterable[str | Strategy] | None = None,
    workers: int = 1,
) -> Summary:
    """Plays `games` games. Game i is `Game(rules, seed=seed + i)`, however many `workers` play.

    A strategy is a function of a `PlayerView`, a name from `war.players.STRATEGIES`, or a rank,
    for that prisoner or better. By default nobody plays a prisoner, and a hand is played in the
    order drawn.
    """
    trial = Trial.checked(Rules() if rules is None else rules, hands, shuffle_hands, strategies)
    warn_if_unused(strategies, [trial.rules])
    run = Run([trial], games, seed)
    complete(run, workers)
    return run.summaries[0]


def warn_if_unused(strategies: object, rule_sets: Iterable[Rules]) -> None:
    if strategies is not None and not any(rules.has_choices for rules in rule_sets):
        warn(
            "strategies have no effect: without prisoners or a hand there is nothing to choose.",
            stacklevel=3,
        )


def complete(run: Run, workers: int, on_progress: Callable[[], object] = lambda: None) -> None:
    """Plays the run. If this is interrupted, the run keeps the games played so far."""
    with closing(play_batches(run, run.play, workers)) as batches:
        for finished in batches:
            run.add(*finished)
            on_progress()


def play_batches(
    run: Run, play: Callable[[Batch], Result], workers: int
) -> Generator[tuple[Batch, Result, float], None, None]:
    """Yields each batch as it finishes, with its result and the seconds that it took."""
    if WORKERS.check(workers) != 1:
        from war.lab.run.processes import play_in_processes

        yield from play_in_processes(run, play, workers)
    while batch := run.next_batch():
        started = perf_counter()
        yield batch, play(batch), perf_counter() - started
