"""Numbers, sums and names in a language that runs from the right, in both kinds of digit."""

from xml.etree import ElementTree

import pytest

from tests.table.helpers import press, table_at
from war import Rules
from war.engine.cards import read_cards
from war.engine.errors import RulesError
from war.engine.options import OPTIONS
from war.lab.charts.figures import Bar, Bars
from war.lab.charts.picture import Caption, picture
from war.lab.charts.plots import lay_out
from war.lab.stats.estimates import Estimate
from war.link import read_link, write_rules
from war.maths.facts import read_fact
from war.table.view.floor_plan import floor_plan, mirrored
from war.table.view.keys import intent_of_key
from war.table.words.sums import written_order
from war.text import isolated, say
from war.text.numbers import Notation, use_notation

FROM_THE_LEFT, FROM_THE_RIGHT, EITHER, END = "\u2066", "\u2067", "\u2068", "\u2069"
WESTERN, INDIC = Notation(is_right_to_left=True), Notation(is_right_to_left=True, is_indic=True)


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_notation(Notation())


@pytest.mark.parametrize(
    ("notation", "written"),
    [
        (Notation(), "12 − 5"),
        (WESTERN, f"{FROM_THE_LEFT}12\xa0−\xa05{END}"),
        (INDIC, f"{FROM_THE_RIGHT}١٢\xa0−\xa0٥{END}"),
    ],
)
def test_a_sum_runs_the_way_of_its_digits(notation, written):
    use_notation(notation)
    assert read_fact("12-5").problem == written


@pytest.mark.parametrize(
    ("score", "western", "indic"),
    [("difference", (1, 0), (0, 1)), ("sum", (0, 1), (1, 0)), ("tens", (1, 0), (1, 0))],
)
def test_cards_lie_as_their_sum_or_number_is_written(score, western, indic):
    rules, cards = Rules(score=score, ranks="23456789"), read_cards("3S 8H")
    for notation, order in ((WESTERN, western), (INDIC, indic)):
        use_notation(notation)
        assert written_order(rules, cards) == order


def test_a_minus_in_a_sentence_stays_with_its_number():
    use_notation(WESTERN)
    assert say("7 is −7.") == f"7 is {FROM_THE_LEFT}−7{END}."


def test_a_latin_name_is_isolated_only_among_words_from_the_right():
    assert isolated("Ann 2") == "Ann 2"
    use_notation(WESTERN)
    assert isolated("Ann 2") == f"{EITHER}Ann 2{END}"


@pytest.mark.parametrize("typed", ["١٢٠٠", "۱۲۰۰", "١٬٢٠٠", "\u200f1200", "1\u202f200", "1.200"])
def test_a_number_is_read_as_any_language_writes_it(typed):
    assert OPTIONS["round_limit"].read(typed) == 1200


def test_an_arabic_decimal_is_not_a_whole_number():
    with pytest.raises(RulesError):
        OPTIONS["round_limit"].read("١٫٥")


def test_links_are_read_in_either_digits_and_written_in_western_ones():
    use_notation(INDIC)
    record = read_link("round_limit=٣٠&hands=١٠S ٢H,٣D").record
    assert record == read_link("round_limit=30&hands=TS2H,3D").record
    assert write_rules(record.rules)["round_limit"] == "30"


def test_the_keypad_takes_an_arabic_keyboard():
    view = press(table_at("mode=maths&score=sum&seed=0"))
    keys = [intent_of_key(view, key, is_on_control=False, letters=True) for key in "7٧"]
    assert [key.value for key in keys] == ["7", "7"]


def test_the_first_seat_is_on_the_right_of_a_mirrored_table():
    plan = floor_plan(800, 400, 2, 1, 2, False)
    turned = mirrored(plan, 800)
    assert turned.showings[0].x > 400 > turned.showings[1].x
    assert all(spot.x > 600 for spot in (turned.homes[0].character, *turned.homes[0].piles))


def test_a_mirrored_picture_turns_every_word_back():
    use_notation(WESTERN)
    plot = lay_out(Bars([Bar("A", Estimate(0.4, 0.3, 0.5))], "Games"))
    root = ElementTree.fromstring(picture(plot, Caption("a", "b", ["c"], "d")))
    assert root[-1].get("transform") == "matrix(-1 0 0 1 1280.0 0)"
    words = root[-1].findall("{*}text")
    assert words
    assert all(each.get("transform").startswith("matrix(-1") for each in words)
