"""How a game ended."""

from dataclasses import dataclass
from typing import Literal

Reason = Literal[
    "stalemate", "short", "all-cards", "round-limit", "one-pass", "endless", "time-limit"
]


@dataclass(frozen=True)
class Outcome:
    """Several winners mean a draw. `cycle` is the length in rounds of an endless game's loop."""

    winners: tuple[int, ...]
    reason: Reason
    cycle: int | None = None
