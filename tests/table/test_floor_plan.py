"""Where things lie, on any felt and for any number of seats."""

from itertools import combinations, product

import pytest

from tests.table.helpers import press, table_at
from war.table.view.arrangement import arrange
from war.table.view.floor_plan import CARD_SHAPE, Box, floor_plan

# The felts of a small phone, a phone, each of those sideways, a tablet and a desktop.
FELTS = [(304, 390), (344, 470), (352, 304), (600, 374), (752, 830), (1232, 570)]


def box_of(spot, shape=CARD_SHAPE):
    height = spot.width * shape
    return Box(spot.x - spot.width / 2, spot.y - height / 2, spot.width, height)


def overlap(a, b):
    across = min(a.left + a.width, b.left + b.width) - max(a.left, b.left)
    return min(across, min(a.top + a.height, b.top + b.height) - max(a.top, b.top)) > 0.5


@pytest.mark.parametrize("felt", FELTS, ids=str)
def test_nothing_overlaps_or_leaves_the_felt(felt):
    showings = [(1, False), (2, False), (3, False), (2, True)]
    for seats, (up, is_fraction), piles, stars in product(
        range(2, 9), showings, (1, 2), (False, True)
    ):
        plan = floor_plan(*felt, seats, up, piles, False, is_fraction, stars=stars)
        things = [
            *(home.stars for home in plan.homes),
            plan.pot,
            *(box._replace(top=box.top - plan.rise) for box in plan.showings),
            *(box_of(home.character, 1) for home in plan.homes),
            *(box_of(pile) for home in plan.homes for pile in home.piles),
        ]
        assert not any(overlap(a, b) for a, b in combinations(things, 2)), (seats, up, piles)
        for left, top, width, height in things:
            assert min(left, top, felt[0] - left - width, felt[1] - top - height) > -0.5


@pytest.mark.parametrize("felt", FELTS, ids=str)
def test_two_cards_meet_side_by_side_and_are_the_largest(felt):
    plan = floor_plan(*felt, 2, 1, 1, False)
    mine, theirs = plan.showings
    assert mine.top == theirs.top
    assert 0 < theirs.left - mine.left - mine.width < 0.15 * plan.card
    assert plan.card > 1.4 * plan.homes[0].piles[0].width


def test_a_huge_pot_stacks_up_and_no_card_shrinks():
    everything = "rules=battle&peace&automatic&underdog&prisoners&players=8&decks=4&ties=best"
    table, plan = table_at(f"{everything}&seed=79"), floor_plan(344, 450, 8, 1, 2, False)
    widths, biggest = set(), 0
    while not table.step.rounds:
        view = press(table)
        cards = arrange(view, plan).cards
        assert len(cards) == view.pot + sum(len(seat.place.showing) for seat in view.seats)
        biggest = max(biggest, view.pot)
        widths |= {round(lying.spot.width) for lying in cards.values()}
        assert sum(not lying.is_buried for lying in cards.values()) < 50
    assert biggest > 100
    assert len(widths) == 2
    assert min(widths) >= 36
    assert max(widths) == round(plan.card) >= 56
