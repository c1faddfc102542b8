"""Codes are in saves and results, and levels in links: neither may ever change."""

from itertools import product
from xml.etree import ElementTree
from zlib import crc32

import pytest

from war import link
from war.link import levels
from war.maths.facts import Fact, read_fact, wholes
from war.maths.topics import LEVELS, topic_of
from war.table.maths.advice import advised, split
from war.table.maths.pictures import slip_markup
from war.table.play.question import Slip

WRITTEN = {
    "7+8": "7 + 8 = 15",
    "4-9": "4 − 9 = −5",
    "-3--5": "−3 − (−5) = 2",
    "11x12": "11 × 12 = 132",
    "^358": "3, 5, 8: biggest 853",
    "_27": "2, 7: smallest 27",
    "1/2?2/4": "1/2 = 2/4",
    "-7?-2": "−7 < −2",
}


def test_a_code_is_written_out_and_read_back():
    assert {code: read_fact(code).text for code in WRITTEN} == WRITTEN
    assert [read_fact(code).code for code in WRITTEN] == list(WRITTEN)
    assert [read_fact(code).code for code in ("8x7", "3/4?2/3")] == ["7x8", "2/3?3/4"]


@pytest.mark.parametrize("code", ["", "7", "7+", "0+1", "14x2", "1/0?1/2", "1/2?3", "^1", "7+8\n"])
def test_anything_else_is_refused(code):
    with pytest.raises(ValueError, match="not a fact"):
        read_fact(code)


def test_every_level_deals_what_it_always_has():
    assert set(levels.LEVELS) <= set(LEVELS)
    first = [key for key in LEVELS if topic_of(key).key not in ("mix", "divide", "decimals")]
    deals = " ".join(link.write_deal(LEVELS[key].deal(42)) for key in first)
    assert crc32(deals.encode()) == 2075974525


def test_a_product_is_split_into_parts_that_make_it():
    assert split(11, 12) == (12, (10, 1))
    for first, second in product(range(1, 14), repeat=2):
        size, parts = split(first, second)
        assert size * sum(parts) == first * second
        size, parts = split(first, second, table=second)
        assert (size, sum(parts)) == (second, first)
    assert [split(n, 7, 7)[1] for n in (3, 8, 10, 12)] == [(3,), (5, 3), (10,), (10, 2)]


def test_every_fact_has_a_picture_that_keeps_inside_its_frame_and_is_never_a_sea_of_dots():
    numbers = (-13, -4, -1, 1, 2, 5, 7, 10, 11, 13)
    facts = [Fact(kind, wholes(pair)) for kind in "+-x?" for pair in product(numbers, repeat=2)]
    for fact in [*facts, *map(read_fact, ("^199", "_89", "^899", "1/13?13/13"))]:
        given = int("".join(str(abs(number))[0] for number in fact.numbers))
        slip = advised(Slip(fact, given=given, table=7, has_negatives=min(fact.numbers) < 0), 1)
        shapes = list(ElementTree.fromstring(str(slip_markup(slip))).iter())
        assert sum(shape.tag == "circle" for shape in shapes) <= 26
        for shape in shapes:
            for at, length, edge in (("x", "width", 320), ("y", "height", 180)):
                start = float(shape.get(at, 0))
                assert -0.1 <= start <= start + float(shape.get(length, 0)) <= edge + 0.1, fact


def test_a_sum_is_pictured_in_its_own_order_and_among_negatives_on_a_line():
    def picture(*, has_negatives):
        slip = advised(Slip(read_fact("1+4"), has_negatives=has_negatives), 1)
        return ElementTree.fromstring(str(slip_markup(slip))).find("svg")

    assert "".join(picture(has_negatives=False).itertext()) == "1+4"
    assert picture(has_negatives=True).get("aria-label") == "A number line"
