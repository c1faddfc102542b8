"""The maths topics and their levels. A level's key is the value of `level` in a link."""

from functools import cache
from typing import NamedTuple

from war.engine.record import Record
from war.engine.rules import Rules
from war.link import levels, read_link, read_rules
from war.link.levels import PAIRS, TABLES, table_of
from war.text import say, say_as
from war.text.numbers import maths


class Level(NamedTuple):
    key: str
    name: str

    def link(self, seed: int | None = None) -> str:
        """With no `seed`, it deals afresh each time."""
        return f"level={self.key}" if seed is None else f"level={self.key}&seed={seed}"

    def deal(self, seed: int, players: int = 2) -> Record:
        return read_link(f"{self.link(seed)}&players={players}").record


class Topic(NamedTuple):
    """`usual` is the key of the level to offer first."""

    key: str
    name: str
    levels: tuple[Level, ...]
    usual: str


def _up_to(prefix: str, sign: str, *numbers: int) -> tuple[Level, ...]:
    """Named by the hardest problem, as "To 10" could be said of the cards or of the answer."""
    return tuple(
        # Translators: a level. {problem} is its hardest, such as 5 + 5.
        Level(f"{prefix}-{n}", say("Up to {problem}", problem=maths(f"{n} {sign} {n}")))
        for n in numbers
    )


# Translators: a level of subtraction, with numbers up to this.
_SUBTRACT = tuple(Level(f"subtract-{n}", say("Within {number}", number=n)) for n in (5, 10, 13))
_TABLES = (Level(key, say("{number} times table", number=n)) for key, n in TABLES.items())
_BIGGEST = (
    Level("tens", say("Two digits")),
    Level("hundreds", say("Three digits")),
    Level("smallest", say("Three digits, smallest")),
)
_FRACTIONS = (
    # Translators: this and the next two are levels of fractions.
    Level("fractions-halves", say("Halves to eighths")),
    Level("fractions-6", say("To sixths")),
    Level("fractions-10", say("To tenths")),
)
_NEGATIVES = (
    Level("negatives-compare", say_as("with negative numbers", "Compare")),
    Level("negatives-add", say("Add")),
    Level("negatives-subtract", say("Subtract")),
    Level("negatives-multiply", say("Multiply")),
)

TOPICS = {
    topic.key: topic
    for topic in (
        Topic("add", say("Add"), _up_to("add", "+", 5, 10, 13), "add-10"),
        Topic("subtract", say("Subtract"), _SUBTRACT, "subtract-10"),
        Topic(
            "multiply",
            say("Multiply"),
            (*_up_to("multiply", "×", 5, 10, 12), *_TABLES),
            "multiply-10",
        ),
        Topic("biggest", say("Biggest number"), _BIGGEST, "tens"),
        Topic("fractions", say("Fractions"), _FRACTIONS, "fractions-6"),
        Topic("negatives", say("Negatives"), _NEGATIVES, "negatives-compare"),
    )
}
LEVELS = {level.key: level for topic in TOPICS.values() for level in topic.levels}


def topic_of(level: str) -> Topic:
    return next(topic for topic in TOPICS.values() if LEVELS[level] in topic.levels)


def level_title(level: str) -> str:
    """Such as "Multiply: 7 times table"."""
    return say("{topic}: {level}", topic=topic_of(level).name, level=LEVELS[level].name)


@cache
def level_rules(level: str) -> Rules:
    return read_rules(levels.LEVELS[level])


def level_of(record: Record) -> str | None:
    """The level whose problems a game asks, whatever its seats and its length."""
    if record.hands:
        return table_of(record)
    dealt = (key for key in LEVELS if key not in PAIRS)
    return next((key for key in dealt if asks_the_same(record.rules, level_rules(key))), None)


def asks_the_same(one: Rules, other: Rules) -> bool:
    return all(
        getattr(one, n) == getattr(other, n) for n in ("score", "ranks", "negatives", "peace")
    )
