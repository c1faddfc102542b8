"""Cards, and the ways that people write them."""

from collections.abc import Iterable

from war.engine.errors import CardError, quoted
from war.text import say, say_as, say_term
from war.text.numbers import as_typed, digits

RANKS = "23456789TJQKA"
SUITS = "SHDC"
RED_SUITS = "HD"
JOKER_RANK = "X"

_SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0e\ufe0f")
_RANK_NAMES = {
    # Translators: every card may list forms, as in дама|acc=даму. See docs/translating.md.
    "2": say_term("a card", "2"),
    "3": say_term("a card", "3"),
    "4": say_term("a card", "4"),
    "5": say_term("a card", "5"),
    "6": say_term("a card", "6"),
    "7": say_term("a card", "7"),
    "8": say_term("a card", "8"),
    "9": say_term("a card", "9"),
    "T": say_term("a card", "10"),
    "J": say_term("a card", "Jack"),
    "Q": say_term("a card", "Queen"),
    "K": say_term("a card", "King"),
    "A": say_term("a card", "Ace"),
    "X": say_term("a card", "Joker"),
}
_RANK_LETTERS = {
    # Translators: the one letter in the corner of a Jack, as on your country's packs: V in French.
    "J": say_as("the letter on a Jack", "J"),
    # Translators: the one letter in the corner of a Queen: D in French and German.
    "Q": say_as("the letter on a Queen", "Q"),
    # Translators: the one letter in the corner of a King: R in French, K in German.
    "K": say_as("the letter on a King", "K"),
    # Translators: the one letter in the corner of an Ace. Russian packs have their own.
    "A": say_as("the letter on an Ace", "A"),
}


class Card(str):
    """A playing card, equal to its own two-letter text: `Card("10♥") == "TH"`."""

    __slots__ = ()

    def __new__(cls, text: str) -> "Card":
        card = _CARDS.get(_tidy(text)) if isinstance(text, str) else None
        if card is None:
            raise CardError(
                say(
                    "{text} is not a card. Write a rank and a suit, "
                    "such as AS, 10H or 2C, or XX for a joker.",
                    text=quoted(text),
                )
            )
        return card

    @property
    def rank(self) -> str:
        return self[0]

    @property
    def suit(self) -> str:
        return self[1]

    @property
    def rank_name(self) -> str:
        return rank_name(self.rank)

    @property
    def name(self) -> str:
        rank = self.rank_name
        match self.suit:
            case "S":
                return say_term("a card", "{rank} of spades", rank=rank)
            case "H":
                return say_term("a card", "{rank} of hearts", rank=rank)
            case "D":
                return say_term("a card", "{rank} of diamonds", rank=rank)
            case "C":
                return say_term("a card", "{rank} of clubs", rank=rank)
        return rank


def _tidy(text: str) -> str:
    code = "".join(as_typed(text).split()).upper().translate(_SUIT_SIGNS).replace("10", "T")
    return "XX" if code == "JOKER" else code


_CODES = [rank + suit for suit in SUITS for rank in RANKS] + ["XX"]
_CARDS = {code: str.__new__(Card, code) for code in _CODES}
JOKER = _CARDS["XX"]


def rank_name(rank: str) -> str:
    return _RANK_NAMES.get(rank, rank)


def rank_index(rank: str) -> str:
    """The rank as it is printed in a card's corner."""
    if rank == JOKER_RANK:
        return rank_name(rank)
    return _RANK_LETTERS.get(rank) or digits("10" if rank == "T" else rank)


def read_cards(cards: str | Iterable[str]) -> tuple[Card, ...]:
    """Reads cards from a sequence of them, or from one text such as "AS, 10h 2♣"."""
    if isinstance(cards, str):
        cards = cards.replace(",", " ").split()
    if not isinstance(cards, Iterable):
        raise CardError(f"A hand is a list of cards, not {quoted(cards)}.")
    return tuple(card if isinstance(card, Card) else Card(card) for card in cards)


def new_pack(decks: int, ranks: str, jokers: bool) -> list[Card]:
    deck = [_CARDS[rank + suit] for suit in SUITS for rank in ranks]
    return ([*deck, JOKER, JOKER] if jokers else deck) * decks
