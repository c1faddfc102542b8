"""Where things lie, on any felt and for any number of seats."""

from itertools import combinations, pairwise, product

import pytest

from tests.table.helpers import press, settle, table_at
from war.table.view.arrangement import arrange
from war.table.view.floor_plan import CARD_SHAPE, CROWN, OWNER, Box, floor_plan, lettering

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
        if not any(seat.place.has_stolen for seat in view.seats):
            widths |= {round(lying.spot.width) for lying in cards.values()}
        assert sum(not lying.is_buried for lying in cards.values()) < 50
    assert biggest > 100
    assert len(widths) == 2
    assert min(widths) >= 36
    assert max(widths) == round(plan.card) >= 56


def holds(outer, inner):
    return (
        min(inner.left - outer.left, inner.top - outer.top) > -0.5
        and inner.left + inner.width < outer.left + outer.width + 0.5
        and inner.top + inner.height < outer.top + outer.height + 0.5
    )


@pytest.mark.parametrize("felt", FELTS, ids=str)
def test_a_crown_covers_nobody(felt):
    for seats, up, has_pot in product(range(2, 9), (1, 2, 3), (False, True)):
        plan = floor_plan(*felt, seats, up, 2, False)
        size, rise = lettering(plan.card), plan.rise if has_pot else 0
        others = [box_of(home.character, 1) for home in plan.homes]
        others += [
            Box(s.left, s.top - rise, s.width, s.height + OWNER * size) for s in plan.showings
        ]
        for showing in plan.showings:
            crown = Box(
                showing.x - 2 * size, showing.top - rise - CROWN * size, 4 * size, CROWN * size
            )
            assert crown.top > -0.5
            assert not any(overlap(crown, other) for other in others), (seats, up)


@pytest.mark.parametrize("felt", FELTS, ids=str)
def test_neighbours_keep_their_things_on_trays_that_lie_apart(felt):
    for seats, piles, stars in product(range(3, 9), (1, 2), (False, True)):
        homes = floor_plan(*felt, seats, 1, piles, False, stars=stars).homes
        for home in homes:
            things = [box_of(home.character, 1), *map(box_of, home.piles)]
            assert all(holds(home.tray, thing) for thing in things)
        wider = [
            Box(x - 1.5, y - 1.5, w + 3, h + 3) for x, y, w, h in (each.tray for each in homes)
        ]
        assert not any(overlap(a, b) for a, b in combinations(wider, 2)), (seats, piles, stars)


def test_face_to_face_on_a_tablet_has_cards_as_large_as_side_by_side():
    for felt in (976, 510), (1132, 560), (1232, 530):
        plan = floor_plan(*felt, 2, 1, 1, True)
        assert plan.card == floor_plan(*felt, 2, 1, 1, False).card > 0.44 * felt[1]
        near, far = (home.piles[0] for home in plan.homes)
        assert near.y > 0.7 * felt[1]
        assert (far.x, far.y) == pytest.approx((felt[0] - near.x, felt[1] - near.y))


@pytest.mark.parametrize("felt", FELTS, ids=str)
def test_every_card_of_a_pot_shows_an_edge_or_else_the_heap_is_known(felt):
    view = press(table_at("hands=7S2S3S4S8S2D3D4DKS5C,7H2H3H4H8H2C3C4C9H5D"), 3)
    arranged = arrange(view, floor_plan(*felt, 2, 1, 1, False))
    pot = [arranged.cards[laid.key].spot for seat in view.seats for laid in seat.place.stake]
    edges = sorted({spot.x for spot in pot})
    assert len(pot) == 16
    assert min(b - a for a, b in pairwise(edges)) >= 8
    assert arranged.has_heap == (len(edges) < 16) == (felt == (352, 304))


@pytest.mark.parametrize("felt", FELTS, ids=str)
def test_a_stealing_jack_leaves_the_rank_of_its_owners_card_in_sight(felt):
    view = press(table_at("rules=battle&underdog&hands=7SJS4S5S,7H2HKH6H"), 2)
    arranged, place = arrange(view, floor_plan(*felt, 2, 1, 2, False)), view.seats[0].place
    [jack] = [box_of(arranged.cards[each.key].spot) for each in place.stake if each.mark == "thief"]
    own = box_of(arranged.cards[place.showing[0].key].spot)
    assert not overlap(jack, own._replace(height=own.height / 2))
    assert holds(arranged.showings[0], jack)
    assert holds(arranged.showings[0], own)


def test_those_who_sat_out_a_duel_wake_when_it_is_won():
    table = table_at("rules=battle&ties=duel&hands=KS2S9S7S,KH3H8H6H,5D6D7D")
    assert press(table).seats[2].mood == "dozing"
    assert (press(table).kind, settle(table).seats[2].mood) == ("collect", "calm")
