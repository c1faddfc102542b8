"""Small pieces of English: players' names, counts and lists."""

from collections.abc import Iterable, Sequence

from war.engine.cards import Card
from war.engine.rules import Rules
from war.engine.seating import Player

ROBOTS = ("Zip", "Bolt", "Cog", "Dot", "Gizmo", "Pixel", "Rivet", "Widget")
SIGNS = {"sum": "+", "product": "×", "difference": "−"}
_SPOKEN_NAME_LENGTH = 14
_FIRST_RIGHT_TO_LEFT_LETTER = "\u0590"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[str]) -> str:
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last


def a_card(card: Card) -> str:
    return f"{'an' if card.rank in 'A8' else 'a'} {card.rank_name}"


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def operands(rules: Rules, cards: Sequence[Card]) -> list[int]:
    """A showing's values in the order that a child would write them."""
    values = [rules.value(card) for card in cards]
    return sorted(values, reverse=True) if rules.score == "difference" else values


def problem(rules: Rules, cards: Sequence[Card]) -> str:
    return f" {SIGNS[rules.score]} ".join(map(str, operands(rules, cards)))


def stock_names(players: Sequence[Player]) -> list[str]:
    """What each seat is called if it gives no name."""
    people = sum(player.kind == "person" for player in players)
    robots = len(players) - people

    def stock_name(seat: int) -> str:
        if players[seat].kind == "person":
            return "You" if people == 1 else f"Player {seat + 1}"
        return "Computer" if robots == 1 else ROBOTS[seat]

    return [stock_name(seat) for seat in range(len(players))]


def _in_a_sentence(name: str) -> str:
    if len(name) > _SPOKEN_NAME_LENGTH:
        name = name[: _SPOKEN_NAME_LENGTH - 1].rstrip() + "…"
    # Isolated, a right-to-left name cannot reorder the words round it.
    return f"\u2068{name}\u2069" if max(name) >= _FIRST_RIGHT_TO_LEFT_LETTER else name


class Names:
    """The seats as sentences speak of them. A lone person with no name is "you"."""

    def __init__(self, players: Sequence[Player]) -> None:
        stock = stock_names(players)
        wanted = [player.name or name for player, name in zip(players, stock, strict=True)]
        # Two of one name are told apart by their seats.
        self.labels = tuple(
            f"{name} {seat + 1}" if name in wanted[:seat] else name
            for seat, name in enumerate(wanted)
        )
        self.you = self.labels.index("You") if "You" in self.labels else None
        self._short = [_in_a_sentence(label) for label in self.labels]

    def of(self, seat: int) -> str:
        return "you" if seat == self.you else self._short[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.you else f"{self._short[seat]}’s"

    def group(self, seats: Sequence[int]) -> str:
        return listed(map(self.of, seats)) if len(seats) <= 2 else f"{len(seats)} players"

    def do(self, seats: Sequence[int], plural: str, singular: str = "") -> str:
        """The seats and a verb that agrees with them: "You win", "Ana wins"."""
        alone = len(seats) == 1 and seats[0] != self.you
        subject = self.group(seats)
        if seats[0] == self.you:
            subject = subject[0].upper() + subject[1:]
        return f"{subject} {(singular or plural + 's') if alone else plural}"

    def whose_first(self, seat: int) -> str:
        """`whose`, to open a sentence. A name keeps the letter case that it was given."""
        return "Your" if seat == self.you else self.whose(seat)
