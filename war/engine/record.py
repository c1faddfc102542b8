"""All that it takes to play a game again: the link, the save and the replay."""

from collections.abc import Iterable
from dataclasses import dataclass

from war.engine.deal import Hands
from war.engine.rules import Rules


@dataclass(frozen=True)
class Record:
    """All that it takes to play a game again, with `Game.from_record`.

    `choices` has a byte for each round, with bit s set if seat s played a prisoner. It stops at
    the last round in which anybody did.
    """

    rules: Rules
    seed: int
    hands: Hands | None = None
    shuffle_hands: bool = False
    rounds: int = 0
    choices: bytes = b""
    time_called: bool = False

    def prisoners(self, rounds_played: int) -> frozenset[int]:
        """The seats that played a prisoner in the round after `rounds_played` rounds."""
        mask = self.choices[rounds_played] if rounds_played < len(self.choices) else 0
        return frozenset(seat for seat in range(mask.bit_length()) if mask >> seat & 1)

    def until(self, rounds: int) -> "Record":
        """The same game as it stood after `rounds` rounds, before any call of time."""
        choices = self.choices[:rounds].rstrip(b"\0")
        return Record(self.rules, self.seed, self.hands, self.shuffle_hands, rounds, choices)


def choice_byte(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in seats)
