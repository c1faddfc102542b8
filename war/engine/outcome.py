"""How a game ended."""

from dataclasses import dataclass
from typing import Literal

Reason = Literal[
    "stalemate",
    "short",
    "all-cards",
    "round-limit",
    "one-pass",
    "endless",
    "time-limit",
    "war-limit",
    "card-limit",
]


@dataclass(frozen=True)
class Outcome:
    """How a game ended. Several winners mean a draw.

    `cycle` is the length in rounds of an endless game's loop. An endless game with none only met
    the cap of 100,000 rounds, and might have ended later.
    """

    winners: tuple[int, ...]
    reason: Reason
    cycle: int | None = None
