"""A maths fact as a short code, in no language, that can be written out again.

    7+8   9-4   6x7   -3--5    a total; a sum or a product has its smaller number first
    56:7                       a division, which is always exact
    0.65~0.7   0.5~0.50        two decimals to compare, least first
    ^358   _358                the biggest, or the smallest, number that the digits make
    1/2?3/4   -3?5             numbers to compare, least first

Codes are in saves and in pupils' results, so they never change their meaning.
"""

import re
from collections.abc import Iterable
from itertools import pairwise
from math import prod
from typing import Literal, NamedTuple

from war.engine.rules import Rules
from war.text import say, say_as
from war.text.numbers import digits, maths, numeral

Kind = Literal["+", "-", "x", ":", "^", "_", "?", "~"]
# The top of a fraction and its bottom, or a whole number alone. 0.50 is 50 over 100.
Term = tuple[int, ...]

_COUNT = "(?:1[0-3]|[1-9])"
_WHOLE, _FRACTION = f"-?{_COUNT}", f"{_COUNT}/{_COUNT}"
_TOTAL = f"({_WHOLE})([-+x])({_WHOLE})"
_COMPARED = rf"{_WHOLE}(?:\?{_WHOLE}){{1,7}}|{_FRACTION}(?:\?{_FRACTION}){{1,7}}"
_DECIMAL = r"0\.[1-9][0-9]?|0\.0[1-9]|[1-9](?:\.(?!00)[0-9]{1,2})?"
# Translators: as your primary schools write 56 ÷ 7.
DIVIDED_BY = say_as("the sign for division", "÷")
_SIGNS = {"+": "+", "-": "−", "x": "×", ":": DIVIDED_BY}
COMPARISONS = ("?", "~")
# Every denominator that a card can be divides this.
_COMMON = 360_360


class Fact(NamedTuple):
    kind: Kind
    terms: tuple[Term, ...]

    @property
    def numbers(self) -> list[int]:
        return [number for term in self.terms for number in term]

    @property
    def written(self) -> list[str]:
        """Each term as the reader writes it."""
        return [decimal_text(term) if self.kind == "~" else term_text(term) for term in self.terms]

    @property
    def code(self) -> str:
        """The fact's code, which is the same for 7 + 8 and 8 + 7."""
        terms = self.terms if self.kind in "-:" else sorted(self.terms, key=size)
        if self.kind == "~":
            return "~".join(f"{top / bottom:.{_places(bottom)}f}" for top, bottom in terms)
        texts = ["/".join(map(str, term)) for term in terms]
        return self.kind + "".join(texts) if self.kind in "^_" else self.kind.join(texts)

    @property
    def problem(self) -> str:
        """The fact without its answer, such as "6 × 7"."""
        if self.kind in _SIGNS:
            first, second = self.numbers
            last = f"({signed(second)})" if second < 0 else signed(second)
            return maths(f"{signed(first)} {_SIGNS[self.kind]} {last}")
        return maths((" ? " if self.kind in COMPARISONS else ", ").join(self.written))

    @property
    def answer(self) -> int:
        """The answer to a total, or to digits to arrange."""
        numbers = self.numbers
        if self.kind in "^_":
            return int("".join(map(str, sorted(numbers, reverse=self.kind == "^"))))
        if self.kind == ":":
            return numbers[0] // numbers[1]
        return {"+": sum(numbers), "-": numbers[0] - numbers[1], "x": prod(numbers)}[self.kind]

    @property
    def text(self) -> str:
        """The fact with its answer, such as "6 × 7 = 42"."""
        if self.kind == "^":
            # Translators: {digits} is a few digits, and {number} the biggest made of them.
            return say("{digits}: biggest {number}", digits=self.problem, number=self.answer)
        if self.kind == "_":
            return say("{digits}: smallest {number}", digits=self.problem, number=self.answer)
        if self.kind not in COMPARISONS:
            return maths(f"{self.problem} = {signed(self.answer)}")
        terms = sorted(self.terms, key=size)
        signs = ["=" if size(a)[0] == size(b)[0] else "<" for a, b in pairwise(terms)]
        least, *rest = Fact(self.kind, tuple(terms)).written
        return maths(least + "".join(map(" {} {}".format, signs, rest)))


def read_fact(code: str) -> Fact:
    """Reads a fact's code, and raises ValueError for anything else."""
    if total := re.fullmatch(_TOTAL, code):
        kinds: dict[str, Kind] = {"+": "+", "-": "-", "x": "x"}
        return Fact(kinds[total[2]], wholes([int(total[1]), int(total[3])]))
    if re.fullmatch("[_^][1-9]{2,3}", code):
        return Fact("^" if code[0] == "^" else "_", wholes(map(int, code[1:])))
    if re.fullmatch(_COMPARED, code):
        return Fact("?", tuple(tuple(map(int, term.split("/"))) for term in code.split("?")))
    if division := re.fullmatch("([1-9][0-9]{0,2}):(1[0-2]|[2-9])", code):
        answer, remainder = divmod(int(division[1]), int(division[2]))
        if answer <= 13 and not remainder:
            return Fact(":", wholes(map(int, division.groups())))
    if decimals := re.fullmatch(f"({_DECIMAL})~({_DECIMAL})", code):
        parts = (text.partition(".") for text in decimals.groups())
        return Fact("~", tuple((int(whole + rest), 10 ** len(rest)) for whole, _, rest in parts))
    raise ValueError(f"{code[:40]!r} is not a fact's code.")


def kind_of(rules: Rules, faces: str = "") -> Kind:
    """The kind of fact that a game asks about, given its rules and its seating's `faces`."""
    if faces:
        return ":" if faces.startswith("divide") else "~"
    if rules.score in ("tens", "hundreds"):
        return "_" if rules.peace else "^"
    totals: dict[str, Kind] = {"sum": "+", "difference": "-", "product": "x"}
    return totals.get(rules.score, "?")


def wholes(numbers: Iterable[int]) -> tuple[Term, ...]:
    return tuple((number,) for number in numbers)


def size(term: Term) -> tuple[int, Term]:
    """A key for sorting by size. Its first part is the same for 1/2 and 2/4."""
    return term[0] * _COMMON // (*term, 1)[1], term


def signed(number: int) -> str:
    return maths(f"−{-number}") if number < 0 else digits(number)


def term_text(term: Term) -> str:
    return "/".join(map(signed, term))


def decimal_text(term: Term) -> str:
    """Writes a decimal with the reader's decimal mark, and any zero at its end."""
    top, bottom = term
    return numeral(top / bottom, _places(bottom))


def _places(bottom: int) -> int:
    return len(str(bottom)) - 1
