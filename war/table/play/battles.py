"""Picking a round's events apart."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import TypeVar

from war.engine import events
from war.engine.events import DropCause, Event

E = TypeVar("E")


def only(kind: type[E], happened: Sequence[Event]) -> list[E]:
    return [event for event in happened if isinstance(event, kind)]


def drops(cause: DropCause, happened: Sequence[Event]) -> list[events.DroppedOut]:
    return [event for event in only(events.DroppedOut, happened) if event.cause == cause]


def battles_of(happened: Sequence[Event]) -> list[list[Event]]:
    """The opening flip's events, then each war's."""
    battles: list[list[Event]] = [[]]
    for event in happened:
        if isinstance(event, events.WarDeclared):
            battles.append([])
        battles[-1].append(event)
    return battles


def comparisons_of(battle: Sequence[Event]) -> list[list[Event]]:
    """A battle's comparisons.

    There is another each time that somebody comes back from sitting out.
    """
    comparisons: list[list[Event]] = [[]]
    for event in battle:
        comparisons[-1].append(event)
        if isinstance(event, events.CameBack):
            comparisons.append([])
    return comparisons


def turned_over_to_flip(battle: Sequence[Event]) -> list[events.TurnedOver]:
    return [
        event
        for event, following in pairwise(battle)
        if isinstance(event, events.TurnedOver) and isinstance(following, events.Flipped)
    ]


def before_the_flips(battle: Sequence[Event]) -> list[Event]:
    """What a war shows while it waits. The engine has each seat flip before the next one lays."""
    later = [
        *only(events.Flipped, battle),
        *turned_over_to_flip(battle),
        *drops("last-card", battle),
    ]
    fought = takewhile(lambda event: not isinstance(event, events.Compared), battle)
    return [event for event in fought if event not in later]


def cut_it_short(war: events.WarDeclared, battle: Sequence[Event]) -> list[int]:
    """The seats for whose sake everybody lays fewer cards: the war takes all that they have."""
    flips = only(events.Flipped, battle) if war.down < war.asked else []
    return [flip.seat for flip in flips if not flip.piles.held]
