"""A game made of chosen facts. It is an ordinary game, whose hands are given."""

from collections.abc import Sequence
from random import Random

from war.engine.cards import Card, new_pack
from war.engine.chance import shuffle
from war.engine.record import Record
from war.engine.rules import Rules
from war.engine.seating import Moment, Player, Seating
from war.link.levels import COUNTING, is_level, table_number, table_of, tables_of
from war.maths.facts import COMPARISONS, Fact, kind_of, read_fact, size
from war.maths.printed import Printed, faces_listing

MOST_FACTS = 8
# More of either would need more cards than given hands may hold.
MOST_SEATS, _MOST_COMPARISONS = 4, 24
_TRIES_NOT_TO_TIE = 10
# Somebody with few facts is not asked each more often than this for the sake of another's.
_MOST_REPEATS = 4

Showing = tuple[Card, ...]


def belongs(code: str, rules: Rules, faces: str = "") -> bool:
    """Whether a fact is of this topic, and within its numbers."""
    fact = read_fact(code)
    if fact.kind != kind_of(rules, faces):
        return False
    if fact.kind == ":":
        return not is_level(faces) or fact.numbers[1] in tables_of(faces)
    if fact.kind == "~":
        return faces != "decimals-tenths" or all(bottom <= 10 for _, bottom in fact.terms)
    return (
        is_signed(fact) == rules.negatives
        and all(len(showing) == rules.up for showing in showings_of(fact))
        and all(COUNTING[abs(number) - 1] in rules.ranks for number in fact.numbers)
    )


def is_signed(fact: Fact) -> bool:
    return min(fact.numbers) < 0 or (fact.kind == "-" and fact.answer < 0)


def showings_of(fact: Fact, printed: Printed | None = None) -> list[Showing]:
    """The cards of a problem, or of each of two numbers to compare."""

    def cards(numbers: Sequence[int]) -> Showing:
        return tuple(Card(COUNTING[abs(n) - 1] + "SH"[n < 0]) for n in numbers)

    if printed:
        return [(printed.card_showing(fact, term),) for term in range(2 if fact.kind == "~" else 1)]
    return [cards(term) for term in fact.terms[:2]] if fact.kind == "?" else [cards(fact.numbers)]


def practice_moment(like: Moment, codes: Sequence[str], seed: int) -> Moment:
    """A game in which each person meets each of the first MOST_FACTS facts twice or more.

    They are of `like`'s topic.
    """
    return own_practice(like, [codes] * MOST_SEATS, seed)


def own_practice(like: Moment, codes: Sequence[Sequence[str]], seed: int) -> Moment:
    """A game in which the people, in seat order, each meet only their own `codes`.

    One with none gets any.
    """
    people = [each for each in like.seating.players if each.kind == "person"][:MOST_SEATS]
    people = people or [Player()]
    players = people if len(people) > 1 else [*people, Player("steady")]
    own = [[*map(read_fact, theirs[:MOST_FACTS])] for theirs in codes[: len(people)]]
    own += [[] for _ in people[len(own) :]]
    faces, printed = "", None
    if like.seating.faces:
        in_turn = (fact for n in range(MOST_FACTS) for facts in own for fact in facts[n : n + 1])
        faces, kept = faces_listing(in_turn)
        own, printed = [[f for f in facts if f in kept] for facts in own], Printed(faces, seed)
    dealer = _Dealer(_rules(like, len(players)), printed, _tables(like), Random(seed))
    flips = dealer.flips(own)
    hands = tuple(
        tuple(c for showing in seat for c in showing) for seat in zip(*flips, strict=True)
    )
    seating = Seating(tuple(players), "maths", like.seating.facing, faces)
    return Moment(Record(dealer.rules, seed, hands), seating)


def _rules(like: Moment, players: int) -> Rules:
    was = like.record.rules
    return Rules(
        players=players,
        ranks=was.ranks,
        ace="low" if like.seating.faces else "high",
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


def _tables(like: Moment) -> tuple[int, ...]:
    if like.record.rules.score != "product":
        return ()
    return tables_of(table_of(like.record) or "") or (table_number(like.record),)


class _Dealer:
    """Lays out flips: a showing for each seat. A number of the `tables` is laid second."""

    def __init__(
        self, rules: Rules, printed: Printed | None, tables: tuple[int, ...], chance: Random
    ) -> None:
        self.rules, self._printed, self._tables, self._chance = rules, printed, tables, chance

    def flips(self, own: list[list[Fact]]) -> list[list[Showing]]:
        counts = [len(facts) for facts in own if facts]
        wanted = max(counts) * (2 if max(counts) > 2 else 3)
        turns = max(*counts, min(wanted, _MOST_REPEATS * min(counts)))
        everybody = [fact for facts in own for fact in facts]
        if everybody[0].kind in COMPARISONS:
            # People take turns to compare, so each flip is for one of them.
            turns = min(turns, _MOST_COMPARISONS // len(own))
            asked = [self._in_order(facts or everybody, turns) for facts in own]
            seats = range(len(own))
            return [self._compared(asked[s][turn], s) for turn in range(turns) for s in seats]
        tries = _TRIES_NOT_TO_TIE if len(own) > 1 else 1
        return min((self._totals(own, turns) for _ in range(tries)), key=self._ties)

    def _in_order(self, facts: list[Fact], turns: int) -> list[Fact]:
        """Orders the facts so that each comes before any comes again."""
        asked: list[Fact] = []
        while len(asked) < turns:
            again = list(facts)
            shuffle(again, self._chance.random)
            # A tie at the last flip would call for a problem that was never missed.
            asked += sorted(again[: turns - len(asked)], key=_is_tie, reverse=True)
        return asked

    def _compared(self, fact: Fact, seat: int) -> list[Showing]:
        """Lays out a comparison.

        Only one seat has the better number, so `seat` is always asked about these two.
        """
        worse, better = sorted(showings_of(fact, self._printed), key=self.rules.strength)
        flip = [worse] * self.rules.players
        flip[seat if self._chance.random() < 0.5 else int(seat == 0)] = better
        return flip

    def _totals(self, own: list[list[Fact]], turns: int) -> list[list[Showing]]:
        asked = {seat: self._in_order(facts, turns) for seat, facts in enumerate(own) if facts}
        flips = []
        for turn in range(turns):
            laid = {seat: self._laid(facts[turn]) for seat, facts in asked.items()}
            best = max(laid.values(), key=self.rules.strength)
            flips.append([laid.get(s) or self._rival(best) for s in range(self.rules.players)])
        return flips

    def _laid(self, fact: Fact) -> Showing:
        cards = [*showings_of(fact, self._printed)[0]]
        if self.rules.score != "difference":
            shuffle(cards, self._chance.random)
        return self._table_last(cards)

    def _rival(self, against: Showing) -> Showing:
        rules, pack = self.rules, new_pack(1, self.rules.ranks, jokers=False)
        for _ in range(_TRIES_NOT_TO_TIE):
            shuffle(pack, self._chance.random)
            if rules.score_of(pack[: rules.up]) != rules.score_of(against):
                break
        return self._table_last(pack[: rules.up])

    def _table_last(self, cards: list[Card]) -> Showing:
        return tuple(sorted(cards, key=lambda card: self.rules.value(card) in self._tables))

    def _ties(self, flips: list[list[Showing]]) -> tuple[bool, int]:
        """A war that outlasts a hand is fought with won cards, which may be another's facts."""
        strengths = [[*map(self.rules.strength, flip)] for flip in flips]
        is_tied = [each.count(max(each)) > 1 for each in strengths]
        return is_tied[-1], sum(is_tied)


def _is_tie(fact: Fact) -> bool:
    return fact.kind in COMPARISONS and len({size(term)[0] for term in fact.terms}) == 1
