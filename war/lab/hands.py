"""Hands as people type them: `A K 10`, `as,kh,10d`, `A♠ K♥`, one card a line, or `the rest`."""

import re
from collections import Counter
from collections.abc import Sequence

from war.engine.cards import JOKER, SUITS, Card, new_pack
from war.engine.deal import MAX_CARDS, Hands, check_hands
from war.engine.errors import CardError, quoted
from war.engine.rules import Rules

MAX_LENGTH = 5_000
THE_REST = "the rest"

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace joker"
_RANKS = {
    **dict(zip(_RANK_WORDS.split(), "23456789TJQKAX", strict=True)),
    **{rank.lower(): rank for rank in "23456789TJQKA"},
    "10": "T",
    "xx": "X",
}
_SUIT_WORDS = {"S": "s ♠ ♤ spade", "H": "h ♥ ♡ ❤ heart", "D": "d ♦ ♢ diamond", "C": "c ♣ ♧ club"}
_SUITS = {word: suit for suit, words in _SUIT_WORDS.items() for word in words.split()}
_SUITS |= {f"{word}s": suit for word, suit in _SUITS.items() if len(word) > 1}

_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060]")
# A point or a dash inside a word stays there, so "2.5" and "2-9" are refused and not misread.
_WORD = re.compile(r"""[^\s,;|/\[\](){}"'“”‘’，、]+""")  # noqa: RUF001
_SUITED = re.compile(r"(10|[2-9tjqka])([shdc♠♥♦♣♤♡♢♧❤])")
_SUITED_RUN = re.compile(f"(?:{_SUITED.pattern})+")
_REST_WORDS = (["rest"], ["the", "rest"], ["all", "the", "rest"])


def read_hands(texts: Sequence[str], rules: Rules) -> Hands:
    """One text for each player, top card first. A card with no suit is given a spare one."""
    if len(texts) != rules.players:
        raise CardError(f"{rules.players} players need {rules.players} hands, not {len(texts)}.")
    typed = [_read_hand(text, seat) for seat, text in enumerate(texts)]
    if typed.count(None) > 1:
        raise CardError(f"Only one hand can be “{THE_REST}”. Type the cards of the others.")
    pack = new_pack(rules.decks, rules.ranks, rules.jokers)
    spare = Counter(pack)
    spare.subtract(Card(code) for hand in typed for code in hand or () if len(code) == 2)
    hands = [hand and [_with_suit(code, spare) for code in hand] for hand in typed]
    return check_hands(rules, [hand or _the_rest(pack, spare) for hand in hands])


def tidy_hand(text: str, seat: int) -> str:
    """The same hand in its shortest form, of letters, digits and spaces only."""
    codes = _read_hand(text, seat)
    return THE_REST if codes is None else " ".join(codes).replace("T", "10")


def _read_hand(text: str, seat: int) -> list[str] | None:
    """Codes such as "AS", or "A" where no suit was typed. None stands for the rest."""
    name = f"Player {seat + 1}’s hand"
    if len(text) > MAX_LENGTH:
        raise CardError(f"{name} is too long. It may have {MAX_LENGTH:,} characters.")
    words = [word.strip(".-•") for word in _WORD.findall(_INVISIBLE.sub("", text))]
    words = [word for word in words if word]
    if [word.lower() for word in words] in _REST_WORDS:
        return None
    codes: list[str] = []
    for word in words:
        if not _add_word(word.lower(), codes):
            raise CardError(
                f"{name}: {quoted(word)} is not a card. Type cards such as A, 10 or KH, "
                f"with spaces between them, or only “{THE_REST}”."
            )
    if not codes:
        raise CardError(f"{name} is empty. Type a card or more, or “{THE_REST}”.")
    if len(codes) > MAX_CARDS:
        raise CardError(f"{name} has {len(codes):,} cards. All the hands may hold {MAX_CARDS}.")
    return codes


def _add_word(word: str, codes: list[str]) -> bool:
    wants_suit = bool(codes) and len(codes[-1]) == 1
    if word in _RANKS:
        codes.append(JOKER if _RANKS[word] == JOKER.rank else _RANKS[word])
    elif _SUITED_RUN.fullmatch(word):
        codes += [_RANKS[rank] + _SUITS[suit] for rank, suit in _SUITED.findall(word)]
    elif not word[0].isalpha() and word[0] in _SUITS and _RANKS.get(word[1:], "X") != "X":
        codes.append(_RANKS[word[1:]] + _SUITS[word[0]])
    elif word in _SUITS and wants_suit:
        codes[-1] += _SUITS[word]
    else:
        return word == "and" or (word == "of" and wants_suit)
    return True


def _with_suit(code: str, spare: Counter[Card]) -> Card:
    if len(code) == 2:
        return Card(code)
    card = max((Card(code + suit) for suit in SUITS), key=spare.__getitem__)
    spare[card] -= 1
    return card


def _the_rest(pack: list[Card], spare: Counter[Card]) -> list[Card]:
    for card, left in spare.items():
        if left < 0:
            in_pack = pack.count(card)
            raise CardError(
                f"The hands have too many of the {card.name}: the pack has {in_pack or 'none'}. "
                f"“{THE_REST.capitalize()}” needs every typed card to come from the pack."
            )
    if not spare.total():
        raise CardError(f"No card is left for “{THE_REST}”: the other hands hold the whole pack.")
    return list(spare.elements())
