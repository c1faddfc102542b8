"""What `level` stands for in a link. A released level never changes its cards."""

from dataclasses import replace
from random import Random

from war.engine.cards import SUITS, Card
from war.engine.chance import shuffle
from war.engine.deal import Hands
from war.engine.record import Record

# The ranks that count as 1, 2, 3 and so on.
COUNTING = "A23456789TJQK"
TABLES = {f"times-{number}": number for number in range(2, 13)}
# The levels that are not dealt from a pack: the pairs of ranks that each seat is given.
PAIRS = {
    **{key: [rank + COUNTING[n - 1] for rank in COUNTING[:12]] for key, n in TABLES.items()},
    "fractions-halves": ["A2", "A2", "A4", "24", "34", "34", "44", *(n + "8" for n in "A234567")],
}

MATHS = {
    "face_down": "0",
    "short": "last-card",
    "winnings": "discard",
    "one_pass": "1",
    "mode": "maths",
}


def _level(score: str, ranks: str, decks: int, **more: str) -> dict[str, str]:
    return MATHS | {"score": score, "ranks": ranks, "decks": str(decks)} | more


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
}


def table_hands(level: str, players: int, seed: int) -> Hands:
    """For each seat, that level's PAIRS as cards, in an order of its own."""
    chance, hands = Random(seed), []
    for seat in range(players):
        pairs, suit = list(PAIRS[level]), SUITS[seat % len(SUITS)]
        shuffle(pairs, chance.random)
        hands.append(tuple(Card(rank + suit) for pair in pairs for rank in pair))
    return tuple(hands)


def table_of(record: Record) -> str | None:
    """The level of PAIRS, such as a times table, that dealt these hands, if one did."""
    hands = record.hands
    if not hands or record.shuffle_hands:
        return None
    number = table_number(record)
    level = f"times-{number}" if number else "fractions-halves"
    is_alike = level in PAIRS and len(hands[0]) == 2 * len(PAIRS[level])
    return level if is_alike and hands == table_hands(level, len(hands), record.seed) else None


def table_number(record: Record) -> int:
    """The number that ends every pair in a times table or in its practice, or else 0."""
    seconds = [card.rank for card in record.hands[0][1::2]] if record.hands else []
    return COUNTING.find(seconds[0]) + 1 if len(seconds) > 2 and len(set(seconds)) == 1 else 0


def with_seed(record: Record, seed: int) -> Record:
    """Other given hands stay as they are, but a level of PAIRS is dealt again."""
    level = table_of(record)
    hands = table_hands(level, record.rules.players, seed) if level else record.hands
    return replace(record, seed=seed, hands=hands)
