"""A showing and its score, written as a child would write them."""

from collections.abc import Sequence
from typing import Literal

from war.engine.cards import Card
from war.engine.rules import Rules

SIGNS = {"sum": "+", "product": "×", "difference": "−"}

# How cards are drawn: as usual, as plain numerals, or as numerals of which the red have a minus.
Faces = Literal["playing", "numeral", "signed"]


def faces_for(rules: Rules) -> Faces:
    if rules.negatives:
        return "signed"
    return "playing" if rules.score in ("rank", *SIGNS) else "numeral"


def signed(number: object) -> str:
    """With a real minus sign."""
    return str(number).replace("-", "−")


def written_order(rules: Rules, cards: Sequence[Card]) -> tuple[int, ...]:
    """Which of the cards comes first, second and third as their score is written."""
    operands = rules.operands(cards)
    if operands == [rules.value(card) for card in cards]:
        return tuple(range(len(cards)))
    return tuple(sorted(range(len(cards)), key=lambda n: operands.index(rules.value(cards[n]))))


def problem(rules: Rules, cards: Sequence[Card]) -> str:
    """Nothing, unless the cards are added, subtracted or multiplied."""
    if rules.score not in SIGNS or len(cards) < 2:
        return ""
    first, second = rules.operands(cards)
    last = f"({signed(second)})" if second < 0 else second
    return f"{signed(first)} {SIGNS[rules.score]} {last}"


def total(rules: Rules, cards: Sequence[Card]) -> str:
    """A fraction stays as its cards show it: 2/4, not 1/2."""
    if rules.score == "fraction":
        return "/".join(map(str, rules.operands(cards)))
    return signed(rules.score_of(cards))


def worked_out(rules: Rules, cards: Sequence[Card]) -> str:
    return " = ".join(filter(None, (problem(rules, cards), total(rules, cards))))
