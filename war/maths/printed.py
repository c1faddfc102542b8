"""Cards printed with a division or a decimal, as a set of flash cards is.

A higher rank always shows a greater number, and equal ranks an equal one. So the engine plays
ordinary War by rank, and whoever it says has won is seen to have won.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from war.engine.cards import SUITS, Card
from war.engine.chance import shuffle
from war.link.levels import COUNTING, DECIMALS, is_level, spread, tables_of
from war.maths.facts import DIVIDED_BY, Fact, Kind, Term, decimal_text, wholes
from war.text.numbers import digits, maths

# These suits write a zero at the end of a decimal that has room for one.
_LONG_SUITS = "DC"


class Printed(NamedTuple):
    """What each card shows, in a game with these `faces` and this seed."""

    faces: str
    seed: int

    @property
    def kind(self) -> Kind:
        return ":" if self.faces.startswith("divide") else "~"

    def division(self, card: Card) -> Fact:
        divisor = _divisors(self)[card]
        return Fact(":", wholes([_number(card) * divisor, divisor]))

    def decimal(self, card: Card) -> Term:
        hundredths = _hundredths(self)[_number(card) - 1]
        bottom = next(n for n in (1, 10, 100) if hundredths * n % 100 == 0)
        if card.suit in _LONG_SUITS:
            bottom = min(10 * bottom, 10 if self.faces == "decimals-tenths" else 100)
        return hundredths * bottom // 100, bottom

    def name(self, card: Card) -> str:
        """What a card shows, such as "56 ÷ 7" or "0.50"."""
        return self.division(card).problem if self.kind == ":" else self.value(card)

    def value(self, card: Card) -> str:
        """What a card is worth, such as "8" or "0.50"."""
        return digits(_number(card)) if self.kind == ":" else decimal_text(self.decimal(card))

    def lines(self, card: Card) -> list[str]:
        """The name, in lines that fit on a card."""
        if self.kind == "~":
            return [self.value(card)]
        dividend, divisor = self.division(card).numbers
        return [digits(dividend), maths(f"{DIVIDED_BY} {digits(divisor)}")]

    def card_showing(self, fact: Fact, term: int = 0) -> Card:
        """The card of a division, or of one term of two decimals."""
        cards = (Card(rank + suit) for suit in SUITS for rank in COUNTING)
        if self.kind == ":":
            return next(card for card in cards if self.division(card) == fact)
        return next(card for card in cards if self.decimal(card) == fact.terms[term])


def faces_listing(facts: Iterable[Fact]) -> tuple[str, list[Fact]]:
    """Faces that show these divisions or decimals, and those of them for which there is room."""
    kept: list[Fact] = []
    for fact in dict.fromkeys(facts):
        if fact.kind == ":":
            has_room = sum(each.answer == fact.answer for each in kept) < len(SUITS)
        else:
            has_room = len(_values([*kept, fact])) <= len(COUNTING)
        if has_room:
            kept.append(fact)
    if kept[0].kind == ":":
        return "-".join(["divide", *(f"{f.answer}x{f.numbers[1]}" for f in kept)]), kept
    # Ranks that no fact needs are given whole tenths.
    values = list(dict.fromkeys([*_values(kept), *range(10, 140, 10)]))[: len(COUNTING)]
    return "-".join(["decimals", *map(str, sorted(values))]), kept


def _values(facts: Iterable[Fact]) -> set[int]:
    return {100 * top // bottom for fact in facts for top, bottom in fact.terms}


def _number(card: Card) -> int:
    return COUNTING.index(card.rank) + 1


def _chance(printed: Printed) -> Random:
    # The hands are shuffled by the seed itself, and must give no clue to the faces.
    return Random(printed.seed + 1)


@lru_cache(maxsize=4)
def _divisors(printed: Printed) -> dict[Card, int]:
    listed = []
    if is_level(printed.faces):
        tables = tables_of(printed.faces)
    else:
        listed = [tuple(map(int, each.split("x"))) for each in printed.faces.split("-")[1:]]
        tables = tuple(sorted({divisor for _, divisor in listed}))
    chance, used = _chance(printed), Counter[int]()
    divisors: dict[Card, int] = {}
    for suit in SUITS:
        # Only a link's own hands hold a King.
        in_suit = zip(COUNTING, [*spread(tables, 12, chance), tables[0]], strict=True)
        divisors |= {Card(rank + suit): divisor for rank, divisor in in_suit}
    for answer, divisor in listed:
        divisors[Card(COUNTING[answer - 1] + SUITS[used[answer] % len(SUITS)])] = divisor
        used[answer] += 1
    return divisors


@lru_cache(maxsize=4)
def _hundredths(printed: Printed) -> list[int]:
    """The value of each rank from the Ace up, such as 0.05, 0.07, 0.2, 0.23, 0.48, 0.5, 0.51…

    The 3, 6, 9 and Queen are round numbers, with neighbours just under and just over them.
    The Ace and the 2 have the digits of the 6 and the 9, one place further to the right.
    """
    if printed.faces not in DECIMALS:
        return [int(value) for value in printed.faces.split("-")[1:]]
    chance, rounds = _chance(printed), list(range(1, 10))
    shuffle(rounds, chance.random)
    rounds, values = sorted(rounds[:4]), []
    for digit in rounds:
        under, over = 1 + int(5 * chance.random()), 1 + int(4 * chance.random())
        values += [10 * digit - under, 10 * digit, 10 * digit + over]
    unit = 10 if printed.faces == "decimals-tenths" else 1
    return [unit * value for value in (*rounds[1:3], *values[1:])]
