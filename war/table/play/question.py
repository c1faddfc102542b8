"""What a flip may be waiting for, as the screen shows it."""

from typing import NamedTuple

from war.maths.facts import Fact
from war.table.play.scene import Sentences

# The answer that the cards are equal, where a seat would say that its cards win.
WAR = -1


class Counters(NamedTuple):
    """A row of `size` counters for a `seat`. Those past `plain` stand out."""

    label: str
    size: int
    plain: int
    seat: int


class Slip(NamedTuple):
    """What to picture after a wrong answer. After a second, the picture `tells` the right one.

    `given` is the wrong number that was made of some digits. The number of a times `table` is
    never split. Where a game `has_negatives`, every problem is pictured on a number line,
    and so is counting in steps where it `is_mix` of tables.
    """

    fact: Fact
    advice: str = ""
    tells: bool = False
    given: int = 0
    table: int = 0
    has_negatives: bool = False
    is_mix: bool = False


class Question(NamedTuple):
    """The question that a flip waits for. With no `seat`, anybody says who won.

    After a slip, or if it `is_tie`, a little one is pointed to the `answer`.

    In maths, `seat` is asked about a `fact`, and the seats `to_answer` have not yet done. A total
    is `typed`. Digits are `placed`: each box holds one of the fact's terms, or None. Numbers to
    compare belong to the seats of `pair`. `whose` says whose turn it is, if several are
    here, and `spoken` is the question for those who cannot see it. A `nudge` says what an
    answer lacks before it can be checked.
    """

    sentences: Sentences
    seat: int | None = None
    counters: tuple[Counters, ...] = ()
    tries: int = 0
    answer: int | None = None
    is_tie: bool = False
    fact: Fact | None = None
    to_answer: tuple[int, ...] = ()
    typed: str = ""
    placed: tuple[int | None, ...] = ()
    pair: tuple[int, ...] = ()
    whose: str = ""
    spoken: str = ""
    slip: Slip | None = None
    nudge: str = ""

    @property
    def order(self) -> tuple[int, ...]:
        """Digits as they lie: those not yet placed fill the gaps."""
        spare = (digit for digit in range(len(self.placed)) if digit not in self.placed)
        return tuple(next(spare) if digit is None else digit for digit in self.placed)

    @property
    def number(self) -> int | None:
        """The total or the digits that have been given, once they make a number."""
        if self.fact and self.placed and None not in self.placed:
            return int("".join(str(self.fact.numbers[digit]) for digit in self.order))
        return int(self.typed) if self.typed.lstrip("-") else None
