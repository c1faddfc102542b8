"""Plays strategies against each other: `war.tournament`."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from war.engine.arguments import check_type
from war.engine.errors import ChoiceError, RulesError
from war.engine.game import Game
from war.engine.rules import Rules
from war.lab.notebook import html_table
from war.lab.run.batches import check_seeds
from war.lab.run.trial import Trial, read_strategy
from war.lab.stats.estimates import Estimate, share
from war.lab.wording import describe, percent
from war.players import Strategy, play_out

_HEADINGS = ("Strategy", "Share", "95% interval", "Games")


@dataclass(frozen=True, repr=False)
class Standings:
    """Each strategy's share of the games that it `played`, best first. A draw is split."""

    rules: Rules
    games: int
    seed: int
    shares: dict[str, float]
    intervals: dict[str, tuple[float, float]]
    played: dict[str, int]

    def __repr__(self) -> str:
        rows = [_HEADINGS, *self._rows()]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        return "\n".join([self._caption(), *lines])

    def _repr_html_(self) -> str:
        return html_table(self._caption(), _HEADINGS, self._rows())

    def _caption(self) -> str:
        return f"{describe(self.rules)}: {self.games:,} games from seed {self.seed}"

    def _rows(self) -> list[tuple[str, str, str, str]]:
        return [
            (name, percent(won), " to ".join(map(percent, self.intervals[name])), f"{games:,}")
            for name, won in self.shares.items()
            for games in [self.played[name]]
        ]


def tournament(
    rules: Rules, strategies: Mapping[str, str | Strategy], games: int = 1_000, seed: int = 0
) -> Standings:
    """Plays `games` games in all. Each deal, from `seed` on, is played in every seating in turn.

    A strategy is as for `simulate`. With more of them than seats, every group meets.
    """
    Trial.checked(rules)
    check_seeds(games, seed)
    check_type("strategies", strategies, Mapping, "a dictionary of strategies by name")
    if len(strategies) < 2 or not all(isinstance(name, str) for name in strategies):
        raise ChoiceError("A tournament needs two or more strategies, each with a name as its key.")
    if not rules.has_choices:
        raise RulesError("A tournament needs hand or prisoners, or there is nothing to choose.")
    players = {name: read_strategy(given) for name, given in strategies.items()}
    seatings = _seatings([*players], rules.players)
    if games < len(seatings):
        raise ChoiceError(f"games must be {len(seatings):,} or more, to play every seating once.")

    points, played = dict.fromkeys(players, Fraction()), Counter[str]()
    for number in range(games):
        deal, turn = divmod(number, len(seatings))
        names = seatings[turn]
        winners = play_out(Game(rules, seed + deal), [players[name] for name in names]).winners
        played.update(set(names))
        for seat in winners:
            points[names[seat]] += Fraction(1, len(winners))
    found = {name: share(float(points[name]), played[name]) for name in players}
    ranked: list[tuple[str, Estimate]] = sorted(found.items(), key=lambda each: -each[1].value)
    return Standings(
        rules,
        games,
        seed,
        {name: estimate.value for name, estimate in ranked},
        {name: (estimate.low, estimate.high) for name, estimate in ranked},
        {name: played[name] for name, _ in ranked},
    )


def _seatings(names: list[str], seats: int) -> list[tuple[str, ...]]:
    """Seatings that give every name every seat equally often. Too few names are repeated."""
    return [
        tuple(group[(seat + turn) % len(group)] for seat in range(seats))
        for group in combinations(names, min(seats, len(names)))
        for turn in range(len(group))
    ]
