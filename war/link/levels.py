"""What `level` stands for in a link. A released level never changes its cards."""

import re
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from war.engine.cards import SUITS, Card
from war.engine.chance import shuffle
from war.engine.deal import Hands
from war.engine.errors import RulesError
from war.engine.options import Choice
from war.engine.record import Record
from war.engine.seating import Moment
from war.text import say

# The ranks that count as 1, 2, 3 and so on.
COUNTING = "A23456789TJQK"
TABLES = {f"times-{number}": number for number in range(2, 13)}
DIVISIONS = {f"divide-{number}": number for number in TABLES.values()}
DECIMALS = ("decimals-tenths", "decimals-hundredths")
_HALVES = ("A2", "A2", "A4", "24", "34", "34", "44", *(n + "8" for n in "A234567"))
# Two seats' cards at each flip of a game of decimals. war/maths/printed.py says what they show.
_DECIMAL_FLIPS = (
    # The longer is the smaller.
    *("5S6H", "8H9S", "JSQS", "2H9H", "7H9S", "AS3H"),
    # They are equal, and one ends in a zero.
    *("3S3D", "6H6C", "QSQC"),
    # The longer is the greater, so that length is no guide at all.
    *("3S4H", "QHKS", "6S8S"),
    # They are as long as each other.
    *("AH2S", "THJH"),
)

MATHS = {
    "face_down": "0",
    "short": "last-card",
    "winnings": "discard",
    "one_pass": "1",
    "mode": "maths",
}


def _level(score: str, ranks: str, decks: int, **more: str) -> dict[str, str]:
    return MATHS | {"score": score, "ranks": ranks, "decks": str(decks)} | more


def _printed(faces: str, ranks: str) -> dict[str, str]:
    return _level("rank", ranks, 1, ace="low", ties="best", faces=faces)


def _signed(score: str) -> dict[str, str]:
    return _level(score, COUNTING[:10], 2, negatives="1", round_limit="14")


# Small packs get more decks, so that every level has about five minutes of problems.
LEVELS = {
    "add-5": _level("sum", COUNTING[:5], 4),
    "add-10": _level("sum", COUNTING[:10], 2),
    "add-13": _level("sum", COUNTING, 1),
    "subtract-5": _level("difference", COUNTING[:5], 4),
    "subtract-10": _level("difference", COUNTING[:10], 2),
    "subtract-13": _level("difference", COUNTING, 1),
    "multiply-5": _level("product", COUNTING[:5], 4),
    "multiply-10": _level("product", COUNTING[:10], 2),
    "multiply-12": _level("product", COUNTING[:12], 1),
    # Picked up in order, the pairs of a table stay pairs if a last war needs them again.
    **{key: _level("product", COUNTING[:12], 1, pickup="seat") for key in TABLES},
    "tens": _level("tens", COUNTING[:9], 2),
    "hundreds": _level("hundreds", COUNTING[:9], 2),
    "smallest": _level("hundreds", COUNTING[:9], 2, peace="1"),
    "fractions-halves": _level("fraction", COUNTING[:8], 2, pickup="seat"),
    "fractions-6": _level("fraction", COUNTING[:6], 2),
    "fractions-10": _level("fraction", COUNTING[:10], 2, round_limit="14"),
    "negatives-compare": _level("rank", COUNTING[:10], 1, negatives="1"),
    "negatives-add": _signed("sum"),
    "negatives-subtract": _signed("difference"),
    "negatives-multiply": _signed("product"),
    **{key: _printed(key, COUNTING[:12]) for key in (*DIVISIONS, "divide-mixed")},
    **{key: _printed(key, COUNTING) for key in DECIMALS},
}


class LevelOption(Choice):
    """The `level` option: one of LEVELS, or a mix of tables such as times-2-5-10.

    Any marks may stand between the tables.
    """

    def __init__(self) -> None:
        super().__init__("level", *LEVELS)
        # There are too many to list in a refusal.
        examples = "add-10, times-7, times-2-5-10, divide-7, fractions-6"
        self.accepts = say("a maths level, such as {examples}", examples=examples)

    def check(self, value: object) -> str:
        table = "(?:1[0-2]|[2-9])"
        mix = re.fullmatch(rf"(times|divide)[\s_-]*({table}(?:[\s,.;+_-]+{table})+)", str(value))
        if mix:
            return mix_of(mix[1], map(int, re.findall("[0-9]+", mix[2])))
        return super().check(value)


LEVEL = LevelOption()


def is_level(key: str) -> bool:
    """Whether this is a level, spelt as the game writes it."""
    try:
        return LEVEL.check(key) == key
    except RulesError:
        return False


def mix_of(kind: str, tables: Iterable[int]) -> str:
    """The level of one or more tables, of the `kind` "times" or "divide"."""
    numbers = sorted(set(tables))
    if kind == "divide" and len(numbers) == len(TABLES):
        return "divide-mixed"
    return "-".join((kind, *map(str, numbers)))


def tables_of(level: str) -> tuple[int, ...]:
    """The tables that a level multiplies or divides by. Other levels have none."""
    if level == "divide-mixed":
        return tuple(TABLES.values())
    kind, *numbers = level.split("-")
    return tuple(map(int, numbers)) if kind in ("times", "divide") else ()


def level_keys(level: str) -> dict[str, str]:
    """The keys of a link that a level is short for."""
    if level in LEVELS:
        return LEVELS[level]
    return LEVELS["times-2"] if level.startswith("times") else _printed(level, COUNTING[:12])


def has_hands(level: str) -> bool:
    """Whether each seat is given its own set of problems, and not a share of a pack."""
    return bool(tables_of(level)) or level in (*DECIMALS, "fractions-halves")


def table_hands(level: str, players: int, seed: int) -> Hands:
    """For each seat, the cards of a level that `has_hands`, in an order of its own."""
    chance, hands = Random(seed), []
    if level in DECIMALS:
        pairs = (_decimal_hands(chance) for _ in range(0, players, 2))
        return tuple(hand for pair in pairs for hand in pair)[:players]
    for seat in range(players):
        problems, suit = _problems(level, chance), SUITS[seat % len(SUITS)]
        shuffle(problems, chance.random)
        hands.append(tuple(Card(rank + suit) for problem in problems for rank in problem))
    return tuple(hands)


def _problems(level: str, chance: Random) -> list[str]:
    """The ranks of each problem. A division is one card, whose rank is its answer."""
    if level == "fractions-halves":
        return list(_HALVES)
    if level.startswith("divide"):
        return list(COUNTING[:12])
    tables = spread(tables_of(level), 12, chance)
    return [rank + COUNTING[table - 1] for rank, table in zip(COUNTING, tables, strict=False)]


def spread(tables: tuple[int, ...], count: int, chance: Random) -> list[int]:
    """Picks from `tables` in a random order, each as often as any other, or once more."""
    order = list(tables)
    if len(order) == 1:
        return order * count
    shuffle(order, chance.random)
    order = (order * count)[:count]
    shuffle(order, chance.random)
    return order


def _decimal_hands(chance: Random) -> Hands:
    flips = [[Card(flip[:2]), Card(flip[2:])] for flip in _DECIMAL_FLIPS]
    for flip in flips:
        shuffle(flip, chance.random)
    shuffle(flips, chance.random)
    # A tie at the last flip would have to be settled with cards that were played before.
    while flips[-1][0].rank == flips[-1][1].rank:
        flips.insert(0, flips.pop())
    return tuple(zip(*flips, strict=True))


def level_dealt(moment: Moment) -> str | None:
    """The level that dealt this game's hands and printed its cards, if one did."""
    level, faces = table_of(moment.record), moment.seating.faces
    if level and "faces" in level_keys(level):
        return faces if is_level(faces) else None
    return None if faces else level


def table_of(record: Record) -> str | None:
    """A level that deals these hands, if any does. Those of division deal alike, as do decimals."""
    hands = record.hands
    if not hands or record.shuffle_hands:
        return None
    by_length = {
        12: "divide-mixed",
        24: mix_of("times", {max(2, min(12, n)) for n in _second_numbers(record)}),
        len(_DECIMAL_FLIPS): DECIMALS[0],
        2 * len(_HALVES): "fractions-halves",
    }
    level = by_length.get(len(hands[0]))
    return level if level and hands == table_hands(level, len(hands), record.seed) else None


def table_number(record: Record) -> int:
    """The number that ends every pair in a times table or in its practice, or else 0."""
    seconds = _second_numbers(record)
    return seconds[0] if len(seconds) > 2 and len(set(seconds)) == 1 else 0


def _second_numbers(record: Record) -> list[int]:
    return [COUNTING.find(card.rank) + 1 for card in record.hands[0][1::2]] if record.hands else []


def with_seed(record: Record, seed: int) -> Record:
    """The same game with another seed. A level's hands are dealt again; other given hands stay."""
    level = table_of(record)
    hands = table_hands(level, record.rules.players, seed) if level else record.hands
    return replace(record, seed=seed, hands=hands)
