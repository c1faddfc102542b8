"""Which cards a seat holds in its hand at each step of a round."""

from collections.abc import Iterable

from war.engine import events
from war.engine.cards import Card
from war.engine.events import Event
from war.engine.rules import Rules
from war.table.play.battles import only
from war.table.play.match import PlayedRound
from war.table.play.scene import Step


def in_order(rules: Rules, hand: Iterable[Card]) -> list[Card]:
    """Sorts cards from worst to best, and equals in the order drawn."""
    return sorted(hand, key=lambda card: rules.strength([card]))


def hand_at(played: PlayedRound, step: Step, seat: int) -> list[Card]:
    """A seat's hand at one step, in the order drawn."""
    hand = list(played.hands_before[seat])
    laid = [card for event in played.events for card in _from_the_hand(event, seat)]
    is_over = step.kind == "collect"
    for card in laid if is_over else laid[: len(hand) - step.places[seat].piles.hand]:
        hand.remove(card)
    draws = only(events.Drew, played.events) if is_over else []
    return hand + [card for drew in draws if drew.seat == seat for card in drew.cards]


def _from_the_hand(event: Event, seat: int) -> tuple[Card, ...]:
    match event:
        case events.Flipped(from_hand=True) if event.seat == seat:
            return event.cards
        case events.LaidFaceDown() if event.seat == seat:
            return event.cards[len(event.cards) - event.from_hand :]
        case events.DroppedOut() if event.seat == seat:
            return event.cards[: event.from_hand]
    return ()
