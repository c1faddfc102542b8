"""The maths topics and their levels. A level's key is the value of `level` in a link."""

from functools import cache
from typing import NamedTuple

from war.engine.chance import random_seed
from war.engine.record import Record
from war.engine.rules import Rules
from war.engine.seating import Moment
from war.link import levels, read_link, read_rules
from war.link.levels import DIVISIONS, TABLES, has_hands, level_dealt, level_keys, tables_of
from war.maths.chosen import deal_of_facts, facts_of, topic_key
from war.maths.facts import read_fact
from war.text import all_of, say, say_as
from war.text.numbers import digits, maths


class Level(NamedTuple):
    key: str
    name: str

    def link(self, seed: int | None = None) -> str:
        """The level's link. With no `seed`, it deals afresh each time."""
        return f"level={self.key}" if seed is None else f"level={self.key}&seed={seed}"

    def deal(self, seed: int, players: int = 2) -> Record:
        return read_link(f"{self.link(seed)}&players={players}").record


class Topic(NamedTuple):
    """A topic and its levels. `usual` is the key of the level to offer first."""

    key: str
    name: str
    levels: tuple[Level, ...]
    usual: str


def _up_to(prefix: str, sign: str, *numbers: int) -> tuple[Level, ...]:
    """A level named by its hardest problem, as "To 10" could mean the cards or the answer."""
    return tuple(
        # Translators: a level. {problem} is its hardest, such as 5 + 5.
        Level(f"{prefix}-{n}", say("Up to {problem}", problem=maths(f"{n} {sign} {n}")))
        for n in numbers
    )


def _mix(key: str) -> Level:
    tables = all_of(map(digits, tables_of(key)))
    if key.startswith("divide"):
        # Translators: a level of division. {tables} is a number, or such as "2, 5 and 10".
        return Level(key, say("By {tables}", tables=tables))
    # Translators: {tables} is such as "2, 5 and 10".
    return Level(key, say("{tables} times tables", tables=tables))


# Translators: a level of subtraction, with numbers up to this.
_SUBTRACT = tuple(Level(f"subtract-{n}", say("Within {number}", number=n)) for n in (5, 10, 13))
_TABLES = (Level(key, say("{number} times table", number=n)) for key, n in TABLES.items())
_MIXES = ("times-2-5-10", "times-3-4-8", "times-6-7-9", "times-11-12")
# Translators: a level of division, by any number from 2 to 12.
_DIVIDE = (Level("divide-mixed", say("All tables")), *map(_mix, DIVISIONS))
_DECIMALS = (
    # Translators: this and the next are levels of decimals.
    Level("decimals-tenths", say("Tenths")),
    Level("decimals-hundredths", say("Hundredths")),
)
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
        # Translators: a topic: several times tables together.
        Topic("mix", say("Mixed tables"), tuple(map(_mix, _MIXES)), _MIXES[0]),
        Topic("divide", say("Divide"), _DIVIDE, "divide-mixed"),
        Topic("biggest", say("Biggest number"), _BIGGEST, "tens"),
        Topic("fractions", say("Fractions"), _FRACTIONS, "fractions-6"),
        Topic("decimals", say("Decimals"), _DECIMALS, "decimals-tenths"),
        Topic("negatives", say("Negatives"), _NEGATIVES, "negatives-compare"),
    )
}
LEVELS = {level.key: level for topic in TOPICS.values() for level in topic.levels}


def is_level(level: str) -> bool:
    """Whether a task can have this level: one of LEVELS, any mix of tables, or chosen facts."""
    return levels.is_level(level) or bool(facts_of(level))


def level_moment(level: str, seed: int | None = None) -> Moment:
    """A game of any level that `is_level`, for one person. With no `seed`, it is dealt afresh."""
    seed = random_seed() if seed is None else seed
    if facts := facts_of(level):
        return deal_of_facts(facts, seed)
    return read_link(f"level={level}&seed={seed}")


def topic_of(level: str) -> Topic:
    if facts := facts_of(level):
        return TOPICS[topic_key(read_fact(facts[0]))]
    if level not in LEVELS:
        return TOPICS["mix" if level.startswith("times") else "divide"]
    return next(topic for topic in TOPICS.values() if LEVELS[level] in topic.levels)


def level_name(level: str) -> str:
    """A level's name, such as "7 times table"."""
    if level in LEVELS:
        return LEVELS[level].name
    # Translators: a level that a teacher has made of facts that the class missed.
    return say("Chosen facts") if facts_of(level) else _mix(level).name


def level_title(level: str) -> str:
    """A level's name with its topic, such as "Multiply: 7 times table"."""
    # The name of a mix already says that it is one.
    topic = TOPICS["multiply"] if level.startswith("times") else topic_of(level)
    return say("{topic}: {level}", topic=topic.name, level=level_name(level))


@cache
def level_rules(level: str) -> Rules:
    return read_rules(level_keys(level))


def level_of(moment: Moment) -> str | None:
    """The level whose problems a game asks, whatever its seats and its length."""
    record = moment.record
    if record.hands or moment.seating.faces:
        return level_dealt(moment)
    dealt = (key for key in LEVELS if not has_hands(key))
    return next((key for key in dealt if asks_the_same(record.rules, level_rules(key))), None)


def asks_the_same(one: Rules, other: Rules) -> bool:
    return all(
        getattr(one, n) == getattr(other, n) for n in ("score", "ranks", "negatives", "peace")
    )


def game_name(moment: Moment) -> str:
    """The heading of a game with a level's own hands, or with printed cards."""
    faces = moment.seating.faces
    if faces and not levels.is_level(faces):
        return TOPICS[faces.partition("-")[0]].name
    return level_title(faces) if faces else level_name(level_dealt(moment) or "")
