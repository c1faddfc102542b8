"""All that it takes to play a game again: the link, the save and the replay."""

from collections.abc import Iterable
from dataclasses import dataclass

from war.engine.arguments import check_type
from war.engine.deal import Hands, cards_of_hands
from war.engine.options import Switch
from war.engine.rules import Rules


@dataclass(frozen=True)
class Record:
    """All that it takes to play a game again, with `Game.from_record`.

    `choices` has a byte for each round, with bit s set if seat s played a prisoner. With `hand`
    it has a byte for each seat in each round: the place in the hand, from 0, of the card played.
    The zeros at its end are left out.
    """

    rules: Rules
    seed: int
    hands: Hands | None = None
    shuffle_hands: bool = False
    rounds: int = 0
    choices: bytes = b""
    time_called: bool = False

    def __post_init__(self) -> None:
        check_type("rules", self.rules, Rules, "a Rules value")
        check_type("seed", self.seed, int, "a whole number")
        check_type("rounds", self.rounds, int, "a whole number")
        check_type("choices", self.choices, bytes | bytearray, "bytes")
        Switch("shuffle_hands").check(self.shuffle_hands)
        Switch("time_called").check(self.time_called)
        if self.hands is not None:
            object.__setattr__(self, "hands", cards_of_hands(self.hands))

    @property
    def rounds_chosen(self) -> int:
        """How many rounds `choices` covers."""
        return -(-len(self.choices) // choice_bytes(self.rules))

    def places(self, rounds_played: int) -> bytes:
        """With `hand`, the place that each seat chose in the round after so many rounds."""
        seats = self.rules.players if self.rules.hand else 0
        return self.choices[rounds_played * seats : (rounds_played + 1) * seats].ljust(seats, b"\0")

    def prisoners(self, rounds_played: int) -> frozenset[int]:
        """The seats that played a prisoner in the round after `rounds_played` rounds."""
        if self.rules.hand:
            return frozenset()
        mask = self.choices[rounds_played] if rounds_played < len(self.choices) else 0
        return frozenset(seat for seat in range(mask.bit_length()) if mask >> seat & 1)

    def until(self, rounds: int) -> "Record":
        """The same game as it stood after `rounds` rounds, before any call of time."""
        choices = self.choices[: rounds * choice_bytes(self.rules)].rstrip(b"\0")
        return Record(self.rules, self.seed, self.hands, self.shuffle_hands, rounds, choices)


def choice_bytes(rules: Rules) -> int:
    """How many bytes of `Record.choices` a round takes."""
    return rules.players if rules.hand else 1


def choice_byte(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in seats)
