"""Who leads, whether there is a war, and why: step 2 of docs/rules.md, and nowhere else."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from war.engine.cards import Card
from war.engine.rules import Rules

WarCause = Literal["tie", "lesser-tie", "two", "jacks"]
Why = Literal["higher", "lower", "more-cards", "tie", "alone"]
Showings = Mapping[int, Sequence[Card]]


@dataclass(frozen=True)
class Verdict:
    """What the face-up cards say. Seats are in seat order.

    `why` is how the `leaders` lead: by a "higher" or "lower" score, by showing "more-cards" than
    everybody else, in a "tie" with each other, or "alone" in the round. `cause` is why the cards
    of `seats` call for a war, or None. Whether a war is possible is for the round to say, and so
    is a war of "jacks", which are face down.
    """

    leaders: tuple[int, ...]
    cause: WarCause | None
    seats: tuple[int, ...]
    why: Why


def judge(rules: Rules, showings: Showings, standing: Collection[int] = ()) -> Verdict:
    """The verdict on each seat's face-up cards: `judge(rules, {0: [king], 2: [nine]})`.

    The seats in `standing` laid their showing before the latest war, so it is not new.
    Showings need not have an order: to know how two of them fare, judge that pair.
    """
    strengths = {seat: rules.strength(showings[seat]) for seat in sorted(showings)}
    leaders, why = _lead(rules, showings, strengths)
    if len(leaders) > 1:
        return Verdict(leaders, "tie", leaders, why)
    new = [seat for seat in strengths if seat not in standing]
    if rules.ties == "any" and (tied := _tied_with_any_of(new, strengths)):
        return Verdict(leaders, "lesser-tie", tied, why)
    if rules.automatic and (twos := _showing_a_two(new, showings)):
        return Verdict(leaders, "two", twos, why)
    return Verdict(leaders, None, (), why)


def _lead(
    rules: Rules, showings: Showings, strengths: dict[int, int]
) -> tuple[tuple[int, ...], Why]:
    best = max(strengths.values())
    leaders = tuple(seat for seat, strength in strengths.items() if strength == best)
    if len(leaders) > 1:
        return leaders, "tie"
    others = [len(showings[seat]) for seat in strengths if seat not in leaders]
    if not others:
        return leaders, "alone"
    if len(showings[leaders[0]]) > max(others):
        return leaders, "more-cards"
    return leaders, "lower" if rules.peace else "higher"


def _tied_with_any_of(seats: list[int], strengths: dict[int, int]) -> tuple[int, ...]:
    shown = list(strengths.values())
    tied = {strengths[seat] for seat in seats if shown.count(strengths[seat]) > 1}
    return tuple(seat for seat, strength in strengths.items() if strength in tied)


def _showing_a_two(seats: list[int], showings: Showings) -> tuple[int, ...]:
    return tuple(seat for seat in seats if any(card[0] == "2" for card in showings[seat]))
