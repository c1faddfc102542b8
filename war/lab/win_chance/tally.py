"""What the games played on from one position came to."""

import json
from collections import Counter
from dataclasses import dataclass, field

USUAL_GAMES = 1_000
# So many are enough to show while the rest are played.
FIRST_GAMES = 200


@dataclass(frozen=True)
class Tally:
    """Outright `wins`, and the `lengths` that the games which ended went on for."""

    wins: tuple[int, ...]
    games: int = 0
    lengths: Counter[int] = field(default_factory=Counter)

    @property
    def shares(self) -> tuple[float, ...]:
        return tuple(wins / self.games for wins in self.wins)

    def plus(self, reply: str | None) -> "Tally":
        """The tally with the games of a worker's reply added, if there is one."""
        if reply is None:
            return self
        more = json.loads(reply)
        wins = tuple(map(sum, zip(self.wins, more["wins"], strict=True)))
        return Tally(
            wins, self.games + more["games"], self.lengths + Counter(dict(more["lengths"]))
        )
