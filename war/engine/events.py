"""What happens in a round, in order: all that an animation or a narrator needs.

An event that moves a seat's cards carries that seat's `piles` as they are afterwards.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from war.engine.cards import Card
from war.engine.judge import Verdict
from war.engine.judge import WarCause as WarCause  # noqa: PLC0414
from war.engine.outcome import Outcome
from war.engine.rules import Score

DropCause = Literal["short", "last-card", "duel"]

_NOT_JUDGED = Verdict((), None, (), "alone")


class Piles(NamedTuple):
    """What anybody can see of the cards that a seat holds."""

    deck: int
    discard: int = 0
    top: Card | None = None
    hand: int = 0

    @property
    def held(self) -> int:
        return self.deck + self.discard + self.hand


@dataclass(frozen=True)
class Flipped:
    """A seat turned cards face up. With `prisoner`, the first came from the discard pile.

    With `hand`, a round opens with one of these for each seat, in the order that they chose.
    """

    seat: int
    cards: tuple[Card, ...]
    score: Score
    prisoner: bool
    piles: Piles
    from_hand: bool = False


@dataclass(frozen=True)
class Compared:
    """The face-up cards were compared, and the `leaders` lead, as the judge's `verdict` explains.

    Last cards that tie give way before this event, each with a `DroppedOut`. `as_laid` is the
    verdict on the cards as they lay before that; if nobody gave way, it equals `verdict`.
    """

    leaders: tuple[int, ...]
    verdict: Verdict = field(default=_NOT_JUDGED, compare=False)
    as_laid: Verdict = field(default=_NOT_JUDGED, compare=False)


@dataclass(frozen=True)
class WarDeclared:
    """The cards of `seats` started a war, which is number `depth` in this round.

    It `asked` each fighter for so many cards face down, before a showing. They lay `down`, which
    is less only where `short` is "fewer" and somebody has too few.
    """

    depth: int
    cause: WarCause
    seats: tuple[int, ...]
    down: int = field(default=0, compare=False)
    asked: int = field(default=0, compare=False)


@dataclass(frozen=True)
class SatOut:
    """Those who did not tie for best leave a duel to those who did. Their cards stay in the pot."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class CameBack:
    """Nobody could finish the duel, so those who sat out last are in again, as they were."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class LaidFaceDown:
    """A seat laid `cards` face down for a war, unseen by rivals.

    `from_hand` counts the last of them, which came from its hand.
    """

    seat: int
    cards: tuple[Card, ...]
    piles: Piles
    from_hand: int = 0


@dataclass(frozen=True)
class Stood:
    """A player with nothing left keeps their showing for this war."""

    seat: int


@dataclass(frozen=True)
class RanShort:
    """A player `held` fewer cards than this war `needed`."""

    seat: int
    held: int
    needed: int


@dataclass(frozen=True)
class DroppedOut:
    """A player left the round and laid the `cards` that they still held, the first `from_hand`."""

    seat: int
    cause: DropCause
    cards: tuple[Card, ...]
    piles: Piles
    from_hand: int = 0


@dataclass(frozen=True)
class Revealed:
    """Face-down cards turned up in search of a Jack."""

    seat: int
    cards: tuple[Card, ...]
    jacks: tuple[Card, ...]


@dataclass(frozen=True)
class Stole:
    """The only player to reveal a Jack takes the lead."""

    seat: int


@dataclass(frozen=True)
class Forfeited:
    """The extra card that a beaten prisoner costs."""

    seat: int
    card: Card
    piles: Piles


@dataclass(frozen=True)
class Collected:
    """The round's winner took the pot. `cards` is in pick-up order, which players may not see."""

    seat: int
    cards: tuple[Card, ...]
    piles: Piles


@dataclass(frozen=True)
class WonWar:
    """With `war_limit`: the round had a war, and its winner has now won `total` such rounds."""

    seat: int
    total: int


@dataclass(frozen=True)
class TurnedOver:
    """A discard pile became the deck."""

    seat: int
    shuffled: bool
    piles: Piles


@dataclass(frozen=True)
class Drew:
    """A player refilled their hand from their deck. Only they see the `cards`."""

    seat: int
    cards: tuple[Card, ...]
    piles: Piles


@dataclass(frozen=True)
class KnockedOut:
    """A player began the round with cards and ended it with none."""

    seat: int


@dataclass(frozen=True)
class GameEnded:
    """The game is over. This is always its last event."""

    outcome: Outcome


Event = (
    Flipped
    | Compared
    | WarDeclared
    | SatOut
    | CameBack
    | LaidFaceDown
    | Stood
    | RanShort
    | DroppedOut
    | Revealed
    | Stole
    | Forfeited
    | Collected
    | WonWar
    | TurnedOver
    | Drew
    | KnockedOut
    | GameEnded
)
