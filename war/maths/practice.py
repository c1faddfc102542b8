"""A game made of chosen facts. It is an ordinary game, whose hands are given."""

from collections.abc import Sequence
from random import Random

from war.engine.cards import Card, new_pack
from war.engine.chance import shuffle
from war.engine.record import Record
from war.engine.rules import Rules
from war.engine.seating import Moment, Player, Seating
from war.link.levels import COUNTING, table_number
from war.maths.facts import Fact, Kind, read_fact, size

MOST_FACTS = 8
# More would need more cards than given hands may hold.
_MOST_SEATS = 4
_TRIES_NOT_TO_TIE = 10

Showing = tuple[Card, ...]


def kind_of(rules: Rules) -> Kind:
    """The kind of fact that these rules ask about."""
    if rules.score in ("tens", "hundreds"):
        return "_" if rules.peace else "^"
    totals: dict[str, Kind] = {"sum": "+", "difference": "-", "product": "x"}
    return totals.get(rules.score, "?")


def belongs(code: str, rules: Rules) -> bool:
    """Whether a fact is of this topic, and within its numbers."""
    fact = read_fact(code)
    is_signed = min(fact.numbers) < 0 or (fact.kind == "-" and fact.answer < 0)
    return (
        fact.kind == kind_of(rules)
        and is_signed == rules.negatives
        and all(len(showing) == rules.up for showing in _showings(fact))
        and all(COUNTING[abs(number) - 1] in rules.ranks for number in fact.numbers)
    )


def practice_moment(like: Moment, codes: Sequence[str], seed: int) -> Moment:
    """Each person meets each of the first MOST_FACTS twice or more. They are of `like`'s topic."""
    was, chance = like.record.rules, Random(seed)
    seating = _seating(like.seating, 2 if kind_of(was) == "?" else _MOST_SEATS)
    rules = Rules(
        players=len(seating.players),
        ranks=was.ranks,
        score=was.score,
        negatives=was.negatives,
        peace=was.peace,
        face_down=0,
        short="last-card",
        ties="best",
        winnings="discard",
        pickup="seat",
        one_pass=True,
    )
    facts = [read_fact(code) for code in codes[:MOST_FACTS]]
    # A times table's own number comes second, as it did in the game.
    table = table_number(like.record) if was.score == "product" else 0
    hands: list[list[Card]] = [[] for _ in seating.players]
    for _ in range(2 if len(facts) > 2 else 3):
        shuffle(facts, chance.random)
        # A tie at the last flip would call for a problem that was never missed.
        facts.sort(key=_is_tie, reverse=True)
        for turn in range(len(facts)):
            for hand, cards in zip(hands, _flip(rules, seating, facts, turn, chance), strict=True):
                hand.extend(sorted(cards, key=lambda card: rules.value(card) == table))
    return Moment(Record(rules, seed, tuple(map(tuple, hands))), seating)


def _is_tie(fact: Fact) -> bool:
    return fact.kind == "?" and len({size(term)[0] for term in fact.terms}) == 1


def _seating(seating: Seating, most: int) -> Seating:
    """The people, and a computer to play against if there is only one."""
    people = [player for player in seating.players if player.kind == "person"][:most] or [Player()]
    players = people if len(people) > 1 else [*people, Player("steady")]
    return Seating(tuple(players), "maths", seating.facing)


def _showings(fact: Fact) -> list[Showing]:
    def cards(numbers: Sequence[int]) -> Showing:
        return tuple(Card(COUNTING[abs(n) - 1] + "SH"[n < 0]) for n in numbers)

    return [cards(term) for term in fact.terms[:2]] if fact.kind == "?" else [cards(fact.numbers)]


def _flip(
    rules: Rules, seating: Seating, facts: list[Fact], turn: int, chance: Random
) -> list[Showing]:
    if facts[turn].kind == "?":
        pair = _showings(facts[turn])
        shuffle(pair, chance.random)
        return pair
    flip: list[Showing] = []
    for seat, player in enumerate(seating.players):
        if player.kind == "person":
            cards = [*_showings(facts[(turn + seat) % len(facts)])[0]]
            if rules.score != "difference":
                shuffle(cards, chance.random)
            flip.append(tuple(cards))
        else:
            flip.append(_rival(rules, flip[0], chance))
    return flip


def _rival(rules: Rules, against: Showing, chance: Random) -> Showing:
    pack = new_pack(1, rules.ranks, jokers=False)
    for _ in range(_TRIES_NOT_TO_TIE):
        shuffle(pack, chance.random)
        if rules.score_of(pack[: rules.up]) != rules.score_of(against):
            break
    return tuple(pack[: rules.up])
