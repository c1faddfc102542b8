"""A game's work: every problem once, and how it went."""

from collections.abc import Iterable
from typing import NamedTuple


class Attempt(NamedTuple):
    """One problem, from a seat's first answer to it. `fact` is a code of `war.maths.facts`.

    `is_right` is of that first answer, and `is_solved` of the latest. The `round` and the `flip`
    within it tell this problem from another with the same fact.
    """

    seat: int
    fact: str
    is_right: bool
    is_solved: bool = True
    round: int = 0
    flip: int = 0


Work = tuple[Attempt, ...]


def of_seat(work: Iterable[Attempt], seat: int) -> Work:
    return tuple(attempt for attempt in work if attempt.seat == seat)


def stars(work: Iterable[Attempt]) -> int:
    """A star for each answer that was right the first time."""
    return sum(attempt.is_right for attempt in work)


def missed(work: Iterable[Attempt]) -> list[str]:
    """Each missed fact once, in the order that they were first missed."""
    return list(dict.fromkeys(attempt.fact for attempt in work if not attempt.is_right))
