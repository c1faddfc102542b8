"""A maths fact as a short code, in no language, that can be written out again.

    7+8   9-4   6x7   -3--5    a total; a sum or a product has its smaller number first
    ^358   _358                the biggest, or the smallest, number that the digits make
    1/2?3/4   -3?5             numbers to compare, least first

Codes are in saves and in pupils' results, so they never change their meaning.
"""

import re
from collections.abc import Iterable
from itertools import pairwise
from math import prod
from typing import Literal, NamedTuple

from war.text import say
from war.text.numbers import digits, maths

Kind = Literal["+", "-", "x", "^", "_", "?"]
# The top of a fraction and its bottom, or a whole number alone.
Term = tuple[int, ...]

_COUNT = "(?:1[0-3]|[1-9])"
_WHOLE, _FRACTION = f"-?{_COUNT}", f"{_COUNT}/{_COUNT}"
_TOTAL = f"({_WHOLE})([-+x])({_WHOLE})"
_COMPARED = rf"{_WHOLE}(?:\?{_WHOLE}){{1,7}}|{_FRACTION}(?:\?{_FRACTION}){{1,7}}"
_SIGNS = {"+": "+", "-": "−", "x": "×"}
# Every denominator that a card can be divides this.
_COMMON = 360_360


class Fact(NamedTuple):
    kind: Kind
    terms: tuple[Term, ...]

    @property
    def numbers(self) -> list[int]:
        return [number for term in self.terms for number in term]

    @property
    def code(self) -> str:
        """One code for 7 + 8 and 8 + 7."""
        terms = self.terms if self.kind == "-" else sorted(self.terms, key=size)
        texts = ["/".join(map(str, term)) for term in terms]
        return self.kind + "".join(texts) if self.kind in "^_" else self.kind.join(texts)

    @property
    def problem(self) -> str:
        """Without its answer, such as "6 × 7"."""
        if self.kind in _SIGNS:
            first, second = self.numbers
            last = f"({signed(second)})" if second < 0 else signed(second)
            return maths(f"{signed(first)} {_SIGNS[self.kind]} {last}")
        return maths((" ? " if self.kind == "?" else ", ").join(map(term_text, self.terms)))

    @property
    def answer(self) -> int:
        """Of a total, or of digits to arrange."""
        numbers = self.numbers
        if self.kind in "^_":
            return int("".join(map(str, sorted(numbers, reverse=self.kind == "^"))))
        return {"+": sum(numbers), "-": numbers[0] - numbers[1], "x": prod(numbers)}[self.kind]

    @property
    def text(self) -> str:
        """With its answer, such as "6 × 7 = 42"."""
        if self.kind == "^":
            # Translators: {digits} is a few digits, and {number} the biggest made of them.
            return say("{digits}: biggest {number}", digits=self.problem, number=self.answer)
        if self.kind == "_":
            return say("{digits}: smallest {number}", digits=self.problem, number=self.answer)
        if self.kind != "?":
            return maths(f"{self.problem} = {signed(self.answer)}")
        terms = sorted(self.terms, key=size)
        signs = ["=" if size(a)[0] == size(b)[0] else "<" for a, b in pairwise(terms)]
        rest = (f" {sign} {term_text(term)}" for sign, term in zip(signs, terms[1:], strict=True))
        return maths(term_text(terms[0]) + "".join(rest))


def read_fact(code: str) -> Fact:
    """Raises ValueError for anything that is not a fact's code."""
    if total := re.fullmatch(_TOTAL, code):
        kinds: dict[str, Kind] = {"+": "+", "-": "-", "x": "x"}
        return Fact(kinds[total[2]], wholes([int(total[1]), int(total[3])]))
    if re.fullmatch("[_^][1-9]{2,3}", code):
        return Fact("^" if code[0] == "^" else "_", wholes(map(int, code[1:])))
    if re.fullmatch(_COMPARED, code):
        return Fact("?", tuple(tuple(map(int, term.split("/"))) for term in code.split("?")))
    raise ValueError(f"{code[:40]!r} is not a fact's code.")


def wholes(numbers: Iterable[int]) -> tuple[Term, ...]:
    return tuple((number,) for number in numbers)


def size(term: Term) -> tuple[int, Term]:
    """For sorting. The first part is the same for 1/2 and 2/4."""
    return term[0] * _COMMON // (*term, 1)[1], term


def signed(number: int) -> str:
    return maths(f"−{-number}") if number < 0 else digits(number)


def term_text(term: Term) -> str:
    return "/".join(map(signed, term))
