"""The hands that a game starts from: dealt from a pack, or given."""

from collections.abc import Iterable

from war.engine.cards import JOKER, SUITS, Card, new_pack, read_cards
from war.engine.chance import Chance, shuffle
from war.engine.errors import CardError, quoted
from war.engine.mixes import ONLY_DIGITS, usable_ranks
from war.engine.options import MAX_CARDS as MAX_CARDS  # noqa: PLC0414
from war.engine.rules import Rules
from war.text import say, say_count

Hands = tuple[tuple[Card, ...], ...]


def deal(rules: Rules, random: Chance) -> tuple[list[list[Card]], list[Card]]:
    """Returns each seat's hand, and the cards that could not go round evenly."""
    pack = new_pack(rules.decks, rules.ranks, rules.jokers)
    shuffle(pack, random)
    if rules.by_suit:
        suits = suits_of_seats(rules.players)
        hands = [[card for card in pack if card.suit in own] for own in suits]
        return hands, [card for card in pack if card.suit not in "".join(suits)]
    dealt = len(pack) - len(pack) % rules.players
    return [pack[seat : dealt : rules.players] for seat in range(rules.players)], pack[dealt:]


def suits_of_seats(players: int) -> tuple[str, ...]:
    """The suits that `by_suit` deals to each seat."""
    return ("SC", "HD") if players == 2 else tuple(SUITS[:players])


def cards_of_hands(given: Iterable[Iterable[str]]) -> Hands:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise CardError(f"hands must be a list with one hand for each player, not {quoted(given)}.")
    return tuple(read_cards(hand) for hand in given)


def check_hands(rules: Rules, given: Iterable[Iterable[str]]) -> Hands:
    hands = cards_of_hands(given)
    if len(hands) != rules.players:
        raise CardError(
            say_count(
                "{count} player needs {count} hand, not {given}.",
                "{count} players need {count} hands, not {given}.",
                rules.players,
                given=len(hands),
            )
        )
    if not all(hands):
        raise CardError(
            say("The hand of seat {seat} is empty. Each needs a card.", seat=hands.index(()))
        )
    if (total := sum(map(len, hands))) > MAX_CARDS:
        raise CardError(
            say_count(
                "The hands hold {count} card. Together they may hold {most}.",
                "The hands hold {count} cards. Together they may hold {most}.",
                total,
                most=MAX_CARDS,
            )
        )
    for card in {card: None for hand in hands for card in hand}:
        _check_card(rules, card)
    return hands


def _check_card(rules: Rules, card: Card) -> None:
    if card == JOKER and rules.up > 1:
        # Translators: score and rank are words of a link: keep them in English.
        raise CardError(say("A joker needs score to be rank, not {score}.", score=rules.score))
    if card == JOKER and rules.negatives:
        raise CardError(
            say("A joker cannot be played with negatives: it is neither red nor black.")
        )
    if not usable_ranks(rules.score, card.rank):
        # Translators: {code} is such as KS. Keep the link key score in English.
        refused = say("{code} cannot be played with score {score}.", code=card, score=rules.score)
        raise CardError(f"{refused} {ONLY_DIGITS}")
