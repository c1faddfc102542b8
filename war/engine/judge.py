"""Decides who leads, whether there is a war, and why. This is step 2 of docs/rules.md."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from operator import attrgetter
from typing import Literal, NamedTuple, TypeVar

from war.engine.arguments import check_type, checked_items
from war.engine.cards import Card, read_cards
from war.engine.errors import CardError
from war.engine.own_rules import own_leaders
from war.engine.rules import Rules

WarCause = Literal["tie", "lesser-tie", "two", "jacks"]
Why = Literal["higher", "lower", "more-cards", "tie", "alone", "upset", "own-rule"]
Showings = Mapping[int, Sequence[Card]]
T = TypeVar("T")


@dataclass(frozen=True)
class Verdict:
    """What the face-up cards say. Seats are in seat order.

    `why` is how the `leaders` lead: by a "higher" or "lower" score, by showing "more-cards" than
    everybody else, by an "upset" or an "own-rule", in a "tie" with each other, or "alone" in the
    round. `cause` is why the cards of `seats` call for a war, or None. Whether a war is possible
    is for the round to say, and so is a war of "jacks", which are face down. The `toppled` show
    the best score and were upset, perhaps by several, who then tie.
    """

    leaders: tuple[int, ...]
    cause: WarCause | None
    seats: tuple[int, ...]
    why: Why
    toppled: tuple[int, ...] = ()


class Rating(NamedTuple):
    """All that the judge looks at in a showing. Those with the same rating always fare alike."""

    strength: int
    cards: int
    starts_war: bool


# The leaders, the cause of any war and those who call for it, as places in a list of ratings.
Ruling = tuple[list[int], WarCause | None, list[int]]

_strength = attrgetter("strength")


def judge(rules: Rules, showings: Showings, standing: Collection[int] = ()) -> Verdict:
    """The verdict on each seat's face-up cards: `judge(rules, {0: [king], 2: [nine]})`.

    The seats in `standing` laid their showing before the latest war, so it is not new.
    Showings need not have an order: to know how two of them fare, judge that pair.
    """
    check_type("rules", rules, Rules, "a Rules value")
    check_type("showings", showings, Mapping, "a dictionary of each seat's cards")
    seats = sorted(checked_items("showings", showings, int, "a dictionary by seat number"))
    standing = checked_items("standing", standing, int, "a list of seats")
    showings = {seat: read_cards(showings[seat]) for seat in seats}
    if not (seats and all(showings.values())):
        raise CardError("showings needs a seat or more, and a card or more for each.")
    ratings = [rate(rules, showings[seat]) for seat in seats]
    old = [place for place, seat in enumerate(seats) if seat in standing] if standing else ()
    ruling = rule_on(rules, ratings, old)
    if rules.who_leads is not None:
        ruling = overrule(rules, showings, ratings, old, ruling)
    return explain(rules, seats, ratings, ruling)


def rate(rules: Rules, showing: Sequence[Card]) -> Rating:
    starts_war = rules.automatic and any(card[0] == "2" for card in showing)
    return Rating(rules.strength(showing), len(showing), starts_war)


def rule_on(rules: Rules, ratings: Sequence[Rating], old: Collection[int] = ()) -> Ruling:
    """The judge's decision without its explanation, for the lab, which needs millions."""
    strengths = [*map(_strength, ratings)]
    best = max(strengths)
    if best in rules.challengers:
        best = _after_upset(rules, strengths, best)
    if strengths.count(best) > 1:
        leaders = [place for place, strength in enumerate(strengths) if strength == best]
        return leaders, "tie", leaders
    return _led_by(strengths.index(best), rules, ratings, strengths, old)


def overrule(
    rules: Rules, showings: Showings, ratings: list[Rating], old: Collection[int], usual: Ruling
) -> Ruling:
    """Returns the ruling as the `who_leads` hook changes it. `showings` are in seat order."""
    seats = list(showings)
    if rules.who_leads is None or len(seats) == 1:
        return usual
    chosen = own_leaders(rules.who_leads, showings, tuple(seats[place] for place in usual[0]))
    leaders = [place for place, seat in enumerate(seats) if seat in chosen]
    if len(leaders) > 1:
        return leaders, "tie", leaders
    # Whoever leads alone ties with nobody.
    strengths = [inf if place in leaders else each.strength for place, each in enumerate(ratings)]
    return _led_by(leaders[0], rules, ratings, strengths, old)


def _led_by(
    leader: int,
    rules: Rules,
    ratings: Sequence[Rating],
    strengths: Sequence[float],
    old: Collection[int],
) -> Ruling:
    leaders = [leader]
    if rules.ties == "any" and len(set(strengths)) < len(strengths):
        new = {strength for place, strength in enumerate(strengths) if place not in old}
        tied = [n for n, each in enumerate(strengths) if each in new and strengths.count(each) > 1]
        if tied:
            return leaders, "lesser-tie", tied
    if rules.automatic:
        twos = [n for n, rating in enumerate(ratings) if rating.starts_war and n not in old]
        if twos:
            return leaders, "two", twos
    return leaders, None, []


def explain(rules: Rules, seats: list[int], ratings: list[Rating], ruling: Ruling) -> Verdict:
    leaders, cause, callers = ruling
    seat_at = seats.__getitem__
    strengths = [*map(_strength, ratings)]
    best = max(strengths)
    is_upset = best in rules.challengers and _after_upset(rules, strengths, best) != best
    toppled = [n for n, strength in enumerate(strengths) if is_upset and strength == best]
    why = "upset" if toppled and len(leaders) == 1 else _why(rules, ratings, leaders)
    if rules.who_leads is not None and leaders != rule_on(rules, ratings)[0]:
        toppled, why = [], "own-rule" if len(leaders) == 1 else "tie"
    return Verdict(
        tuple(map(seat_at, leaders)),
        cause,
        tuple(map(seat_at, callers)),
        why,
        tuple(map(seat_at, toppled)),
    )


def _after_upset(rules: Rules, strengths: list[int], best: int) -> int:
    """The strength that leads: that of the best challenger, if any is shown."""
    for challenger in rules.challengers[best]:
        if challenger in strengths:
            return challenger
    return best


def _why(rules: Rules, ratings: list[Rating], leaders: list[int]) -> Why:
    if len(leaders) > 1:
        return "tie"
    if len(ratings) == 1:
        return "alone"
    leader = ratings[leaders[0]]
    for place, rating in enumerate(ratings):
        if place != leaders[0] and rating.cards >= leader.cards:
            return "lower" if rules.peace else "higher"
    return "more-cards"


def who_fights(rules: Rules, players: list[T], leaders: list[T], card: Card) -> tuple[list[T], int]:
    """Who fights a war, and how many cards each lays face down. `card` is the first leader's."""
    if len(leaders) == 1:
        return players, rules.face_down
    return (
        leaders if rules.ties == "duel" else players,
        rules.pips(card) - 1 if rules.by_value else rules.face_down,
    )
