"""What the table says while a round's cards are being chosen."""

from collections.abc import Mapping, Sequence

from war.engine.cards import Card
from war.table.play.scene import Place, Sentences
from war.table.words.names import Names
from war.table.words.narration import Narrator
from war.text import say


def cards_led(played: Mapping[int, Card], places: Sequence[Place], narrator: Narrator) -> Sentences:
    """Tells of the card that was led, and the latest to follow it."""
    names, (leader, *followers) = narrator.names, played
    card = narrator.face(places[leader])
    led = names.choose(
        [leader],
        # Translators: to lead is to play the first card of a round.
        you=say("You lead the {card}.", card=card),
        one=say("{name} leads the {card}.", name=names.of(leader), card=card),
    )
    if not followers:
        return (led,)
    seat, card = followers[-1], narrator.face(places[followers[-1]])
    return led, names.choose(
        [seat],
        you=say("You play the {card}.", card=card),
        one=say("{name} plays the {card}.", name=names.of(seat), card=card),
    )


def whose_turn(names: Names, seat: int, *, is_leading: bool) -> str:
    if seat != names.you:
        return say("{name} chooses a card.", name=names.of(seat))
    return say("Your lead: choose a card.") if is_leading else say("Your turn: choose a card.")


def passing(names: Names, seat: int, *, is_facing: bool) -> str:
    if is_facing:
        return say("{name} chooses in secret: look away!", name=names.of(seat))
    return say("Pass the device to {name}. No peeking!", name=names.of(seat))
