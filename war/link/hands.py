"""Turns everybody's typed cards into the hands of a game."""

import re
from collections import Counter
from collections.abc import Sequence

from war.engine.cards import SUITS, Card, new_pack
from war.engine.deal import MAX_CARDS, Hands, check_hands
from war.engine.errors import CardError
from war.engine.rules import Rules
from war.link.cards import Code, card_words, read_codes, refuse_a_count, words_of
from war.text import say, say_count

MAX_LENGTH = 5_000
# A word of the link format, so it is typed the same in every language.
THE_REST = "the rest"

_REST_WORDS = (["rest"], ["the", "rest"], ["all", "the", "rest"])


def split_hands(value: str) -> list[str]:
    """Splits a link's `hands`. With a stronger mark between hands, commas may go between cards."""
    return re.split("[/|;]" if re.search("[/|;]", value) else ",", value)


def read_hands(texts: Sequence[str], rules: Rules, *, lost_its_lines: bool = False) -> Hands:
    """Reads one text for each player, top card first. A card with no suit gets a spare one."""
    typed = [_read_hand(text, seat, lost_its_lines) for seat, text in enumerate(texts)]
    if typed.count(None) > 1:
        raise CardError(
            say(
                "Only one hand can be “{rest}”. Type the cards of the others.",
                rest=the_rest_in_words(),
            )
        )
    pack = new_pack(rules.decks, rules.ranks, rules.jokers)
    spare = Counter(pack)
    spare.subtract(Card(code) for hand in typed for code in hand or () if len(code) == 2)
    # A number typed with no sign is positive. Beside the rest, though, it must come from the pack.
    suits = "SC" if rules.negatives and None not in typed else SUITS
    hands = [hand and [_with_suit(code, suits, spare) for code in hand] for hand in typed]
    return check_hands(rules, [hand or _the_rest(pack, spare) for hand in hands])


def with_ones_lowest(rules: Rules, texts: Sequence[str], rest: str = THE_REST) -> Rules:
    """Makes the ace low if the hands are typed wholly as numbers, and one of them is a 1.

    It is for rules whose `ace` nobody gave.
    """
    words = {word for text in texts if not _is_the_rest(text, rest) for word in card_words(text)}
    if "1" not in words or not all(word.isdigit() for word in words):
        return rules
    if "14" in words:
        raise CardError(
            say(
                "The hands have both a 1 and a 14, and each would be the Ace. "
                "Number the cards from 1 to 13, or from 2 to 14."
            )
        )
    return rules if rules.value(Card("AS")) == 1 else rules.replace(ace="low")


def the_rest_in_words() -> str:
    # Translators: a hand that has all the other cards. People also type this, in the lab.
    return say("the rest")


def tidy_hand(text: str, seat: int, rest: str = THE_REST) -> str:
    """The same hand in its shortest form, of letters, digits and spaces only.

    A form may offer other words for the `rest`. A link never does, so it opens in any language.
    """
    codes = _read_hand(text, seat, rest=rest)
    return THE_REST if codes is None else " ".join(codes).replace("T", "10")


def _read_hand(
    text: str, seat: int, lost_its_lines: bool = False, rest: str = THE_REST
) -> list[Code] | None:
    """Reads one hand, or returns None if it stands for the rest of the pack."""
    player = seat + 1
    # A link's own marks and spaces may pad a hand to any length.
    if len(re.sub(r"[ ,._-]+", " ", text)) > MAX_LENGTH:
        raise CardError(
            say(
                "Player {player}’s hand is too long. The most characters it may have is {most}.",
                player=player,
                most=MAX_LENGTH,
            )
        )
    if _is_the_rest(text, rest):
        return None
    try:
        codes = read_codes(text)
        if lost_its_lines:
            refuse_a_count(text, codes)
    except CardError as error:
        raise CardError(
            say("Player {player}’s hand: {mistake}", player=player, mistake=error)
        ) from None
    if not codes:
        raise CardError(
            say(
                "Player {player}’s hand is empty. Type a card or more, or “{rest}”.",
                player=player,
                rest=rest,
            )
        )
    if len(codes) > MAX_CARDS:
        raise CardError(
            say_count(
                "Player {player}’s hand has {count} card. All the hands may hold {most}.",
                "Player {player}’s hand has {count} cards. All the hands may hold {most}.",
                len(codes),
                player=player,
                most=MAX_CARDS,
            )
        )
    return codes


def _is_the_rest(text: str, rest: str) -> bool:
    offered = words_of(rest.lower())
    return words_of(text.lower()) in (*_REST_WORDS, offered, offered[-1:])


def _with_suit(code: Code, suits: str, spare: Counter[Card]) -> Card:
    if len(code) == 2:
        return Card(code)
    card = max((Card(code + suit) for suit in suits), key=spare.__getitem__)
    spare[card] -= 1
    return card


def _the_rest(pack: list[Card], spare: Counter[Card]) -> list[Card]:
    for card, left in spare.items():
        if left < 0:
            raise CardError(
                say(
                    "The hands have too many of the {card}: the pack has {number}. "
                    "With “{rest}”, every typed card must come from the pack.",
                    card=card.name,
                    number=pack.count(card),
                    rest=the_rest_in_words(),
                )
            )
    if not spare.total():
        raise CardError(
            say(
                "No card is left for “{rest}”: the other hands hold the whole pack.",
                rest=the_rest_in_words(),
            )
        )
    return list(spare.elements())
