"""The hands that a game starts from: dealt from a pack, or given."""

from collections.abc import Iterable

from war.engine.cards import JOKER, Card, new_pack, read_cards
from war.engine.chance import Chance, shuffle
from war.engine.errors import CardError, quoted
from war.engine.rules import Rules

MAX_CARDS = 216

Hands = tuple[tuple[Card, ...], ...]


def deal(rules: Rules, random: Chance) -> tuple[list[list[Card]], list[Card]]:
    """Each seat's hand, and the cards that could not go round evenly."""
    pack = new_pack(rules.decks, rules.ranks, rules.jokers)
    shuffle(pack, random)
    dealt = len(pack) - len(pack) % rules.players
    return [pack[seat : dealt : rules.players] for seat in range(rules.players)], pack[dealt:]


def check_hands(rules: Rules, given: Iterable[Iterable[str]]) -> Hands:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise CardError(f"hands must be a list with one hand for each player, not {quoted(given)}.")
    hands = tuple(read_cards(hand) for hand in given)
    if len(hands) != rules.players:
        raise CardError(f"{rules.players} players need {rules.players} hands, not {len(hands)}.")
    if not all(hands):
        raise CardError(f"The hand of seat {hands.index(())} is empty. Each needs a card.")
    if (total := sum(map(len, hands))) > MAX_CARDS:
        raise CardError(f"The hands hold {total:,} cards. Together they may hold {MAX_CARDS}.")
    if rules.up == 2 and any(JOKER in hand for hand in hands):
        raise CardError(f"A joker needs score to be rank: it has no {rules.score}.")
    return hands
