"""One row for each game: for a notebook, the command and the page alike."""

import csv
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from io import StringIO
from math import fsum
from typing import Any

from war.engine.cards import RANKS, new_pack
from war.engine.rules import Rules
from war.lab.run.batches import Batch, Run, check_seeds
from war.lab.run.simulation import DEFAULT_GAMES, play_batches, warn_if_unused
from war.lab.run.trial import Trial
from war.players import Strategy
from war.players.ranking import face, merits

Row = dict[str, Any]

_DECIMALS = 6


def game_rows(
    rules: Rules | None = None,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    *,
    hands: Iterable[Iterable[str]] | None = None,
    shuffle_hands: bool = False,
    strategies: Iterable[str | Strategy] | None = None,
) -> Iterator[Row]:
    """Yields a dictionary for each of the games that `simulate` would play, in order.

    Its keys are `seed`, `rounds`, `wars`, `winners` and `reason`, as `Game` has them; `winner`,
    the seat that won outright, or None; and `aces_0`, `strength_0` and so on for each seat's deal.
    Strength is the share of flips against a fresh pack that the hand's cards win, a tie counting
    half.
    """
    trial = Trial.checked(Rules() if rules is None else rules, hands, shuffle_hands, strategies)
    warn_if_unused(strategies, [trial.rules])
    return rows_of(trial, check_seeds(games, seed))


def rows_of(trial: Trial, seeds: range) -> Iterator[Row]:
    rules, fast, merit = trial.rules, trial.fast_path, merits(trial.rules)
    # The engine deals cards, and the fast path deals their numbers.
    cards: dict[Any, Any] = {card: card for card in new_pack(1, RANKS, jokers=True)}
    cards |= enumerate(fast.cards.cards if fast else ())
    merit_of = {key: merit[face(rules, card)] for key, card in cards.items()}.__getitem__
    is_ace = {key for key, card in cards.items() if card.rank == "A"}.__contains__
    keys = [(f"aces_{seat}", f"strength_{seat}") for seat in range(rules.players)]
    dealt: Sequence[Sequence[object]]
    for seed in seeds:
        if fast and (found := fast.play_exactly(seed)):
            played, winners, dealt = found
        else:
            game = trial.game(seed)
            assert game.outcome
            played, winners, dealt = game.played, game.outcome.winners, game.dealt
        row: Row = {
            "seed": seed,
            "rounds": played.rounds,
            "wars": sum(played.chains),
            "winners": winners,
            "winner": played.winners[0] if len(played.winners) == 1 else None,
            "reason": played.reason,
        }
        for (aces, strength), hand in zip(keys, dealt, strict=True):
            row[aces] = sum(map(is_ace, hand))
            row[strength] = round(fsum(map(merit_of, hand)) / len(hand), _DECIMALS)
        yield row


def rows_in(run: Run, batch: Batch) -> Iterator[Row]:
    seeds = range(run.seed + batch.numbers.start, run.seed + batch.numbers.stop)
    return rows_of(run.trials[batch.trial], seeds)


def in_order(run: Run, write: Callable[[Batch], str], workers: int) -> Generator[str, None, None]:
    """What `write` makes of each batch of a run of one trial, whichever worker finishes first."""
    early: dict[int, tuple[int, str]] = {}
    written = 0
    with closing(play_batches(run, write, workers)) as batches:
        for batch, text, seconds in batches:
            run.keep_pace(batch, seconds)
            early[batch.numbers.start] = batch.numbers.stop, text
            while written in early:
                written, following = early.pop(written)
                yield following


def columns(players: int) -> list[str]:
    by_seat = (f"{name}_{seat}" for seat in range(players) for name in ("aces", "strength"))
    return ["seed", "rounds", "wars", "winners", "winner", "reason", *by_seat]


def csv_lines(names: list[str], rows: Iterable[Row]) -> str:
    """Writes rows as CSV with no heading. A column that a row lacks is left empty."""
    writer = csv.DictWriter(text := StringIO(), names, lineterminator="\n")
    writer.writerows(row | {"winners": " ".join(map(str, row["winners"]))} for row in rows)
    return text.getvalue()
