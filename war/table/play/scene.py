"""What lies on the felt at one step of a round."""

from typing import Literal, NamedTuple

from war.engine.cards import Card
from war.engine.events import Compared, Piles, WarDeclared
from war.engine.rules import Score

# A war is a "lay" step for its tie and for each beat but the last, and then the "war" step.
# In a "return", those who sat out a duel come back. In a "lead", only some of the seats have
# played their card from a hand.
StepKind = Literal["deal", "lead", "flip", "lay", "war", "reveal", "return", "collect"]
Standing = Literal["", "winner", "beaten", "tied", "dropped", "sitting", "out"]
Mark = Literal["", "spark", "thief", "prisoner", "forfeit"]
Sentences = tuple[str, ...]
# The round, and how many cards were laid in it before this one.
CardKey = tuple[int, int]


class Laid(NamedTuple):
    """A card on the table, known by its `key` for the whole round. Face down, it has no `card`.

    A `spark` is a card that started a war, and a `thief` the Jack that stole one.
    `is_next_prisoner` is for the won card that will top a discard pile, and so can be played.
    `picked` is a won card's place in the pick-up order, from 1, unless that is a secret.
    """

    key: CardKey
    card: Card | None
    mark: Mark = ""
    is_next_prisoner: bool = False
    picked: int = 0

    @property
    def order(self) -> int:
        return self.key[1]


class Flourish(NamedTuple):
    """A lead that the numbers alone do not explain. Its `name` is also that of its sound.

    `lesson` corrects a wrong answer, and `roles` say how the seats that took part are drawn.
    """

    name: str
    banner: str
    sentence: str
    lesson: str = ""
    roles: tuple[tuple[int, str], ...] = ()


class Place(NamedTuple):
    """One seat's part of the felt. `stake` is all that it laid but its showing.

    `piles` count won cards at once, though those stay on the table until the next flip. Until
    then `unswept` has the piles without them. `stars` are the wars won, if the game counts them.
    """

    piles: Piles
    showing: tuple[Laid, ...] = ()
    stake: tuple[Laid, ...] = ()
    lacking: int = 0
    score: Score | None = None
    is_new: bool = False
    standing: Standing = ""
    note: str = ""
    gained: int = 0
    turned_over: bool = False
    unswept: Piles | None = None
    role: str = ""
    stars: int = 0
    has_new_star: bool = False

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(laid.card for laid in self.showing if laid.card)

    @property
    def has_stolen(self) -> bool:
        return any(laid.mark == "thief" for laid in self.stake)


class Step(NamedTuple):
    """One step of a round.

    `rounds` have been collected, and this round has seen `flips` flips and `wars` wars. A flip
    keeps what follows from it, for a quiz: how it `compared`, and the `war` that it starts. In a
    war, `beat` of its `beats` face-down cards have been laid, and `is_fought` is false if nobody
    will flip again.
    """

    kind: StepKind
    places: tuple[Place, ...]
    sentences: Sentences
    rounds: int = 0
    flips: int = 0
    wars: int = 0
    compared: Compared | None = None
    war: WarDeclared | None = None
    beat: int = 0
    beats: int = 0
    is_fought: bool = True
    flourish: Flourish | None = None

    @property
    def winner(self) -> int | None:
        return next((seat for seat, place in enumerate(self.places) if place.gained), None)
