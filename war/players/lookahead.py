"""How Sharp chooses from a hand: it tries each card in the same guessed deals.

The work is fixed and the scores are whole numbers, so that every Python chooses alike.

The guesses come from a generator seeded by the round and seat. Each is played to the end if that is
within 26 rounds, and otherwise 8 ahead, or fewer at a large table.
"""

from functools import lru_cache
from itertools import islice

from war.engine.cards import Card
from war.engine.rules import Rules
from war.players.guesses import guesses
from war.players.ranking import face, merits
from war.players.rehearsal import Piles, rehearsal_for
from war.players.styles import thrifty, worst_first
from war.players.view import PlayerView

# The work of one choice, in cards played by two seats. Larger tables need the judge more often.
_BUDGET = 11_000
_FEWEST_GUESSES, _MOST_GUESSES = 12, 80
# Sharp plays a game out if it ends within the first of these, and otherwise stops at the second.
_LONGEST_ENDING, _ROUNDS_AHEAD = 26, 8
_CARD = 100
# A lead of so many cards is half way to a sure win.
_HALF_SURE = 4 * _CARD
_WON_WARS = 40 * _CARD
SURE_WIN = 1_000


def sharp_card(view: PlayerView) -> Card:
    scores = prospects(view)
    return max(scores, key=scores.__getitem__)


def prospects(view: PlayerView) -> dict[Card, float]:
    """Scores one card of each face in the hand, worst first, from -SURE_WIN up to SURE_WIN.

    Where there is nothing to compare, or a rule of one's own, it has only the thrifty card.
    """
    rules, seat = view.rules, view.seat
    rehearsal = rehearsal_for(rules)
    strengths = rehearsal.strengths
    choices: dict[int, Card] = {}
    for card in worst_first(view):
        choices.setdefault(strengths[card], card)
    if len(choices) == 1 or rules.who_leads or not view.rivals:
        return {thrifty(view): 0}

    waiting = [other for other in view.rivals if other not in view.played]
    order = [*view.played, seat, *sorted(waiting, key=lambda other: (other - seat) % rules.players)]
    led = tuple(strengths[card] for card in view.played.values())
    work_a_round = len(choices) * len(order) * (len(order) - 1)
    rounds, is_ending = _rounds_ahead(view, _BUDGET // (_FEWEST_GUESSES * work_a_round))
    in_hand = [piles.hand - (other in view.played) for other, piles in enumerate(view.piles)]
    in_hand[seat] = 0
    kept = [
        piles.deck + piles.discard - max(0, undrawn) if rules.one_pass else 0
        for piles, undrawn in zip(view.piles, view.undrawn, strict=True)
    ]
    totals = dict.fromkeys(choices, 0)
    work = rounds * work_a_round + sum(map(len, view.upcoming))
    count = min(_MOST_GUESSES, _BUDGET // work)
    for guess in islice(guesses(view, strengths), count):
        dealt = [sorted(cards[:size]) for cards, size in zip(guess, in_hand, strict=True)]
        dealt[seat] = sorted(strengths[card] for card in view.hand)
        for choice in totals:
            hands = [hand.copy() for hand in dealt]
            decks = [cards[size:] for cards, size in zip(guess, in_hand, strict=True)]
            hands[seat].remove(choice)
            wars = rehearsal.play(hands, decks, order, (*led, choice), rounds, kept.copy())
            totals[choice] += _score(rules, seat, _standings(rules, hands, decks, is_ending), wars)
    return {choices[choice]: total / count for choice, total in totals.items()}


def _rounds_ahead(view: PlayerView, affordable: int) -> tuple[int, bool]:
    """How many rounds to play out, and whether only the number of cards matters after them."""
    rules = view.rules
    limits = [rules.round_limit - view.rounds] if rules.round_limit else []
    if rules.one_pass:
        seats = (view.seat, *view.rivals)
        limits += [max(0, view.undrawn[seat]) + view.piles[seat].hand for seat in seats]
    if limits and min(limits) <= min(_LONGEST_ENDING, affordable):
        return max(1, min(limits)), True
    return min(_ROUNDS_AHEAD, affordable), False


def _standings(rules: Rules, hands: Piles, decks: Piles, is_ending: bool) -> list[int]:
    held = [hand + deck for hand, deck in zip(hands, decks, strict=True)]
    if is_ending or (rules.card_limit and max(map(len, held)) >= rules.card_limit):
        return [_CARD * len(cards) for cards in held]
    worth = _worths(rules).__getitem__
    # A good card in the hand is about to win another.
    return [
        (_CARD * len(cards) if rules.one_pass else sum(map(worth, cards)))
        + sum(map(worth, hand)) // 2
        for cards, hand in zip(held, hands, strict=True)
    ]


def _score(rules: Rules, seat: int, standings: list[int], wars: list[int]) -> int:
    if rules.war_limit:
        bonus = _WON_WARS // rules.war_limit
        standings = [each + bonus * won for each, won in zip(standings, wars, strict=True)]
    lead = standings.pop(seat) - max(standings)
    return SURE_WIN * lead // (abs(lead) + _HALF_SURE)


@lru_cache(maxsize=4)
def _worths(rules: Rules) -> dict[int, int]:
    """By strength, what a card that will be played again is worth."""
    merit = merits(rules)
    return {
        strength: int(_CARD * (0.2 + 3 * share * share * share))
        for strength, card in rehearsal_for(rules).cards.items()
        for share in [merit[face(rules, card)]]
    }
