"""What the package raises for bad input. Whatever raised one has changed nothing."""

from war.text import say
from war.text.numbers import set_apart

QUOTED_LENGTH = 40


class WarError(ValueError):
    """Bad input, with a message fit to show to the person who gave it."""


class RulesError(WarError):
    """An option, a combination of options or a seed that the rules refuse."""


class CardError(WarError):
    """A card or a hand that cannot be played."""


class ChoiceError(WarError):
    """A prisoner, or a card of a hand, that cannot be played."""


class GameOverError(WarError):
    """A move after the end."""


def quoted(value: object) -> str:
    """Quotes somebody's input for a message, on one line and cut short if it is long."""
    if isinstance(value, int) and value.bit_length() > 4 * QUOTED_LENGTH:
        # Translators: stands for {value} in "… must be …, not {value}."
        return say("a number that large")
    text = repr(value)
    return set_apart(text if len(text) <= QUOTED_LENGTH else f"{text[:QUOTED_LENGTH]}…")
