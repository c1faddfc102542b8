"""One row for each game: for a notebook, the command and the page alike."""

import csv
from collections.abc import Iterable, Iterator
from math import fsum
from typing import Any, TextIO

from war.engine.game import Game
from war.engine.rules import Rules
from war.lab.run.batches import check_seeds
from war.lab.run.simulation import DEFAULT_GAMES, warn_if_unused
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
    rules, merit = trial.rules, merits(trial.rules)
    for seed in seeds:
        played = trial.fast_path and trial.fast_path.play(seed)
        if played and played.winners:
            winners, rounds, wars = played.winners, played.rounds, sum(played.chains)
        else:
            # The fast path notices an endless game later than the engine does.
            game = trial.game(seed)
            assert game.outcome
            played = game.played
            winners, rounds, wars = game.outcome.winners, game.rounds, game.wars
        row: Row = {
            "seed": seed,
            "rounds": rounds,
            "wars": wars,
            "winners": winners,
            "winner": played.winners[0] if len(played.winners) == 1 else None,
            "reason": played.reason,
        }
        deal = Game(rules, seed, hands=trial.hands, shuffle_hands=trial.shuffle_hands).hands
        for seat, hand in enumerate(deal):
            row[f"aces_{seat}"] = sum(card.rank == "A" for card in hand)
            strength = fsum(merit[face(rules, card)] for card in hand) / len(hand)
            row[f"strength_{seat}"] = round(strength, _DECIMALS)
        yield row


def columns(players: int) -> list[str]:
    by_seat = (f"{name}_{seat}" for seat in range(players) for name in ("aces", "strength"))
    return ["seed", "rounds", "wars", "winners", "winner", "reason", *by_seat]


def write_rows(file: TextIO, names: list[str], rows: Iterable[Row]) -> None:
    """As CSV, with no heading. A column that a row lacks is left empty."""
    writer = csv.DictWriter(file, names, lineterminator="\n")
    writer.writerows(row | {"winners": " ".join(map(str, row["winners"]))} for row in rows)
