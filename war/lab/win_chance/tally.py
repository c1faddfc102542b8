"""What the games played on from one position came to."""

from collections import Counter
from dataclasses import dataclass, field

USUAL_GAMES = 1_000


@dataclass(frozen=True)
class Tally:
    """`wins` are outright. `lengths` counts the games that ended, by the rounds that they added."""

    wins: tuple[int, ...]
    games: int = 0
    lengths: Counter[int] = field(default_factory=Counter)

    @property
    def shares(self) -> tuple[float, ...]:
        return tuple(wins / self.games for wins in self.wins)

    def __add__(self, other: "Tally") -> "Tally":
        wins = tuple(map(sum, zip(self.wins, other.wins, strict=True)))
        return Tally(wins, self.games + other.games, self.lengths + other.lengths)
