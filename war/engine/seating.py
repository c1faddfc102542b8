"""Who sits at the table and how they play together: what a link or a save adds to a record."""

from typing import Literal, NamedTuple

from war.engine.cards import Card
from war.engine.record import Record

MAX_NAME_LENGTH = 40

Kind = Literal["person", "easy", "steady", "sharp"]
KINDS: tuple[Kind, ...] = ("person", "easy", "steady", "sharp")

# play: the table compares. who: a person taps the winner. maths: a person gives their total.
# little: as who, with cards to count and the adults' controls out of reach.
Mode = Literal["play", "who", "maths", "little"]
MODES: tuple[Mode, ...] = ("play", "who", "maths", "little")
# Little ones grows by stages: 1 hides the numerals, 2 asks for fewer, and 3 does both.
LAST_STAGE = 3


class Player(NamedTuple):
    """Whoever sits in a seat. If they have no name, the table gives them one."""

    kind: Kind = "person"
    name: str = ""


class Seating(NamedTuple):
    """The players at a table, and how they play together.

    With `facing`, two people sit on opposite sides of the screen and each flips their own. `faces`
    names the divisions or decimals that are printed on the cards. It changes no rule. `stage` is
    how far a game of Little ones has grown. `rival` is the animal of the ladder that plays the
    second seat.
    """

    players: tuple[Player, ...]
    mode: Mode = "play"
    facing: bool = False
    faces: str = ""
    stage: int = 0
    rival: str = ""

    @property
    def hides_numerals(self) -> bool:
        return self.stage in (1, 3)

    @property
    def asks_for_fewer(self) -> bool:
        return self.stage in (2, 3)

    @classmethod
    def usual(cls, seats: int) -> "Seating":
        return cls((Player(), *[Player("steady")] * (seats - 1)))


class Moment(NamedTuple):
    """A game as it stands on the table.

    If `step` is not 0, the record's last round is still being shown, and is at that step.
    `elapsed` is the whole seconds of a time limit that have been used. With `hand`, `led` has
    the cards played so far in the next round, in the order of play: see `Game.seats_of`.
    """

    record: Record
    seating: Seating
    step: int = 0
    elapsed: int = 0
    led: tuple[Card, ...] = ()

    @property
    def has_begun(self) -> bool:
        """Whether any card has been played."""
        return bool(self.record.rounds or self.led)


def tidy_name(text: str) -> str:
    """Makes a name one line of at most MAX_NAME_LENGTH characters, without control codes."""
    # Joiners stay: they hold emoji and several scripts together.
    kept = "".join(c for c in " ".join(text.split()) if c.isprintable() or c in "\u200c\u200d")
    return kept[:MAX_NAME_LENGTH].strip()
