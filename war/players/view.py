"""All that a computer player is told."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from war.engine.arguments import check_type
from war.engine.cards import Card
from war.engine.errors import ChoiceError
from war.engine.events import Piles
from war.engine.rules import Rules

# The cards that one place in a pile could hold, sorted. Empty if nothing at all is known.
Candidates = tuple[Card, ...]


class Habit(NamedTuple):
    """How often a seat has had a prisoner of some rank, and how often it played it."""

    offered: int = 0
    played: int = 0


@dataclass(frozen=True)
class PlayerView:
    """What a person in `seat` could know between two rounds, if they forgot nothing.

    Each tuple has one entry for every seat. `upcoming` has the candidates for each card that a
    seat holds, in drawing order: any hand, its deck, then its discard pile from the bottom up.
    `habits` is about the rank now on top of each discard pile. `undrawn` counts down to the end of
    one pass.

    `hand` is this seat's own, in the order drawn, and `played` has the cards played before its
    turn in this round, by seat. The other fields are as they were when the round began.
    """

    rules: Rules
    seat: int
    rounds: int
    piles: tuple[Piles, ...]
    upcoming: tuple[tuple[Candidates, ...], ...]
    habits: tuple[Habit, ...]
    undrawn: tuple[int, ...]
    hand: tuple[Card, ...] = ()
    played: Mapping[int, Card] = field(default_factory=dict, hash=False)

    @property
    def prisoner(self) -> Card | None:
        """The card that this seat may play in place of its deck's."""
        return self.piles[self.seat].top if self.rules.prisoners else None

    @property
    def rivals(self) -> list[int]:
        """The other seats that still hold cards."""
        return [seat for seat, piles in enumerate(self.piles) if piles.held and seat != self.seat]


# True plays the prisoner. With `hand`, the answer is a card of `view.hand`.
Strategy = Callable[[PlayerView], bool | str]


def check_view(view: PlayerView) -> None:
    check_type("view", view, PlayerView, "a PlayerView, from onlooker.view(seat)")
    if view.rules.hand and not view.hand:
        raise ChoiceError("This view has no hand to choose from. Use view_of(game, onlooker).")
