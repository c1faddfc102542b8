"""Who fights a war, and with how many cards."""

from typing import TypeVar

from war.engine.cards import Card
from war.engine.rules import Rules

T = TypeVar("T")


def muster(rules: Rules, players: list[T], leaders: list[T], card: Card) -> tuple[list[T], int]:
    """The fighters, and the face-down cards asked of each. `card` is the first leader's."""
    if len(leaders) == 1:
        return players, rules.face_down
    return (
        leaders if rules.ties == "duel" else players,
        rules.pips(card) - 1 if rules.by_value else rules.face_down,
    )
