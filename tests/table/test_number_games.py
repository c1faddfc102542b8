"""Fractions, digits and negatives on the ordinary table."""

import pytest

from tests.table.helpers import do, press, table_at
from war.table.play.replay import history
from war.table.view.arrangement import arrange
from war.table.view.floor_plan import floor_plan


@pytest.mark.parametrize(
    ("address", "written", "words"),
    [
        ("4S3S,2H3H&score=fraction", "3/4", "Your 3/4 beats the 2/3."),
        ("4S2S5S5S,3H6H5H5H&score=fraction&face_down=0", "2/4", "2/4 and 3/6: a tie!"),
        ("3S8S,7H7H&score=tens", "83", "Your 83 beats the 77."),
        ("3S8SAS,7H7H2H&score=hundreds&peace", "138", "Your 138 is lower than the 277."),
        ("3S2SAS,9H9H&score=hundreds", "321", "Your three cards beat fewer."),
        ("2H,KD&negatives", "", "Your −2 beats the −13."),
        ("3H5D,2H9S&negatives&score=difference", "−3 − (−5) = 2", "Your 2 beats the −11."),
    ],
)
def test_scores_are_written_as_a_child_would_write_them(address, written, words):
    view = press(table_at(f"hands={address}"))
    assert f"{view.seats[0].working} {view.seats[0].total}".strip() == written
    assert view.captions.sentences[0] == words


def test_cards_lie_as_their_number_is_read_on_the_table_and_in_history():
    table = table_at("hands=3S8S5S,2H7HAH&score=hundreds")
    view = press(table)
    lying = arrange(view, floor_plan(344, 470, 2, 3, 1, False)).cards
    across = sorted(view.seats[0].place.showing, key=lambda laid: lying[laid.key].spot.x)
    assert tuple(laid.card for laid in across) == ("8S", "5S", "3S")
    assert history(table, 1)[0].showings[0] == (("8S", "5S", "3S"), True)
    view = press(table_at("hands=8S3S,2H7H&score=fraction"))
    lying = arrange(view, floor_plan(344, 470, 2, 2, 1, False, True)).cards
    eight, three = (lying[laid.key].spot for laid in view.seats[0].place.showing)
    assert three.x == eight.x
    assert three.y < eight.y


@pytest.mark.parametrize(
    ("address", "why"),
    [
        ("2H,KD&negatives", "−2 is more than −13."),
        ("4S3S,2H3H&score=fraction", "3/4 is more than 2/3."),
        ("4S2S5S5S,3H6H5H5H&score=fraction", "2/4 and 3/6 are the same: a tie."),
        ("3S2SAS,9H9H&score=hundreds", "Three cards always beat fewer."),
        ("2SAS,9H&score=sum", "Two cards always beat a lone one."),
    ],
)
def test_who_won_explains_a_slip_and_shows_no_counters_that_would_mislead(address, why):
    table = table_at(f"hands={address}&mode=who")
    press(table)
    do(table, "pick", 1)
    assert (table.question.sentences[0], table.question.counters) == (why, ())
