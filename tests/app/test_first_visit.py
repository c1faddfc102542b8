"""A first visit is offered the animals and Little ones, in the middle of the table."""

from tests.visit import Visit
from war.table.words.cast import CHARACTERS


def test_every_animal_is_offered_by_its_name_and_the_chosen_one_sits_down():
    visit = Visit()
    assert {*CHARACTERS.values(), "Little ones"} <= {*visit.buttons()}
    visit.press("Cat")
    assert visit.view.layout.seats[0].character == "cat"
    assert [each["id"] for each in visit.table.select('#animals [aria-pressed="true"]')] == [
        "be-cat"
    ]
    assert visit.press("Little ones").session.table.is_little
    assert visit.view.layout.seats[0].character == "cat"
    assert not visit.table.select("#offer")


def test_the_offer_goes_at_the_first_flip_and_is_never_made_over_a_link():
    visit = Visit().flip()
    assert not visit.table.select("#offer")
    assert not Visit("", visit.storage).table.select("#offer")
    assert not Visit("seed=2").table.select("#offer")
