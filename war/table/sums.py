"""A two-card showing, written as a child would write the sum."""

from collections.abc import Sequence

from war.engine.cards import Card
from war.engine.rules import Rules

SIGNS = {"sum": "+", "product": "×", "difference": "−"}


def operands(rules: Rules, cards: Sequence[Card]) -> list[int]:
    values = [rules.value(card) for card in cards]
    return sorted(values, reverse=True) if rules.score == "difference" else values


def problem(rules: Rules, cards: Sequence[Card]) -> str:
    return f" {SIGNS[rules.score]} ".join(map(str, operands(rules, cards)))
