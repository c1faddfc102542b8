"""A showing and its score, written as a child would write them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from war.engine.cards import Card
from war.engine.rules import Rules
from war.engine.seating import Mode, Moment
from war.markup.cards import Faces
from war.maths.facts import Fact, kind_of, signed, wholes
from war.text import say_term
from war.text.numbers import digits, maths, sums_run_leftwards

if TYPE_CHECKING:
    from war.maths.printed import Printed

TOTALS = ("sum", "product", "difference")


def printed_on(moment: Moment) -> "Printed | None":
    """The divisions or decimals on a game's cards, if it has any."""
    if not moment.seating.faces:
        return None
    from war.maths.printed import Printed

    return Printed(moment.seating.faces, moment.record.seed)


def faces_for(rules: Rules, mode: Mode) -> Faces:
    if rules.negatives:
        return "signed"
    return "playing" if rules.score in ("rank", *TOTALS) and mode != "maths" else "numeral"


def written_order(rules: Rules, cards: Sequence[Card]) -> tuple[int, ...]:
    """The order in which the cards stand, from the left, as their score is written."""
    operands, order = rules.operands(cards), list(range(len(cards)))
    if operands != [rules.value(card) for card in cards]:
        order.sort(key=lambda n: operands.index(rules.value(cards[n])))
    return tuple(order[::-1] if rules.score in TOTALS and sums_run_leftwards() else order)


def problem(rules: Rules, cards: Sequence[Card]) -> str:
    """A showing's sum as written.

    It is empty unless the cards are added, subtracted or multiplied.
    """
    if rules.score not in TOTALS or len(cards) < 2:
        return ""
    return Fact(kind_of(rules), wholes(rules.operands(cards))).problem


def total(rules: Rules, cards: Sequence[Card]) -> str:
    """A showing's score as written. A fraction stays as its cards show it: 2/4, not 1/2."""
    if rules.score == "fraction":
        return digits("/".join(map(str, rules.operands(cards))))
    return signed(int(rules.score_of(cards)))


def total_in_a_sentence(
    rules: Rules, cards: Sequence[Card], printed: "Printed | None" = None
) -> str:
    number = printed.value(cards[0]) if printed else total(rules, cards)
    # Translators: a total, such as 12, −3 or 2/4, where a card would stand. Give it a card's forms.
    return say_term("a card", "{number}", number=number)


def worked_out(rules: Rules, cards: Sequence[Card]) -> str:
    return maths(" = ".join(filter(None, (problem(rules, cards), total(rules, cards)))))
