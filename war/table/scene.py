"""What lies on the felt at one step of a round."""

from typing import Literal, NamedTuple

from war.engine.cards import Card
from war.engine.events import Piles, WarDeclared

StepKind = Literal["deal", "flip", "war", "reveal", "collect"]
Standing = Literal["", "winner", "beaten", "tied", "dropped", "out"]
Mark = Literal["", "spark", "prisoner", "forfeit"]


class Laid(NamedTuple):
    """A card on the table, known by its `key` for the whole round. Face down, it has no `card`.

    A `spark` is a card that started a war or stole one.
    """

    key: str
    card: Card | None
    mark: Mark = ""


class Place(NamedTuple):
    """One seat's part of the felt. `stake` is all that it laid but its showing."""

    piles: Piles
    showing: tuple[Laid, ...] = ()
    stake: tuple[Laid, ...] = ()
    lacking: int = 0
    score: int | None = None
    is_new: bool = False
    standing: Standing = ""
    note: str = ""
    gained: int = 0
    turned_over: bool = False

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(laid.card for laid in self.showing if laid.card)


class Step(NamedTuple):
    """`rounds` have been collected, and this round has seen `flips` flips and `wars` wars.

    A flip keeps what follows from it, for a quiz: the `leaders`, and the `war` that it starts.
    """

    kind: StepKind
    places: tuple[Place, ...]
    words: str
    rounds: int = 0
    flips: int = 0
    wars: int = 0
    leaders: tuple[int, ...] = ()
    war: WarDeclared | None = None

    @property
    def waits(self) -> bool:
        """Whether this step stays until somebody flips."""
        return self.kind not in ("flip", "reveal")
