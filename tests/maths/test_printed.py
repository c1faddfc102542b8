"""Division and decimals, checked from the screen against Python's own arithmetic."""

import re
from collections import Counter
from decimal import Decimal
from itertools import product
from xml.etree import ElementTree
from zlib import crc32

import pytest

from tests.classroom.teaching import link_on
from tests.classroom.test_playing_a_task import begin, finish
from tests.table.helpers import answer, do, finish_work, press, visit, work_through
from tests.together.network import Network
from tests.visit import Visit
from war import link
from war.classroom import spreadsheet
from war.classroom.records.report import Taken, report
from war.classroom.records.tasks import new_task, read_task
from war.maths.chosen import level_of_facts
from war.maths.facts import read_fact
from war.maths.printed import Printed
from war.saves import MemoryStorage
from war.table.maths.advice import advised
from war.table.maths.pictures import slip_markup
from war.table.play.question import Slip
from war.table.screens.seats import card_on_table
from war.text import numbers
from war.together.plan import GamePlan

NEW = ("divide-7", "divide-mixed", "divide-2-5", "decimals-tenths", "decimals-hundredths")


def lettering(card, layout):
    return " ".join(ElementTree.fromstring(str(card_on_table(card, layout))).itertext())


def worth(words):
    if "÷" not in words:
        return Decimal(words)
    quotient, remainder = divmod(*map(int, words.split("÷")))
    assert not remainder
    return quotient


@pytest.mark.parametrize(("level", "players"), list(product(NEW, (2, 3, 5, 8))))
def test_the_cards_the_question_the_winner_and_the_words_agree(level, players):
    for seed in range(3):
        session = visit(f"level={level}&players={players}&seed={seed}")
        asked = won = 0
        while not (view := session.view).ending:
            shown = {
                seat: lettering(each.place.cards[0], view.layout)
                for seat, each in enumerate(view.seats)
                if each.place.cards and each.place.standing not in ("sitting", "out", "dropped")
            }
            if question := view.question:
                asked += 1
                if question.pair:
                    assert question.fact.written == [shown[seat] for seat in question.pair]
                    first, second = (worth(shown[seat]) for seat in question.pair)
                    pick = -1 if first == second else question.pair[first < second]
                    do(session, "pick", pick)
                else:
                    assert question.fact.problem == shown[0]
                    assert {each.total for each in view.seats if each.place.is_new} == {"?"}
                    for key in (*str(worth(shown[0])), "enter"):
                        do(session, "key", key)
                assert session.table.notes.work[-1].is_right
                continue
            winner = session.table.step.winner
            if view.kind == "collect" and len(shown) > 1:
                won += 1
                best = worth(shown[winner])
                assert all(worth(words) < best for s, words in shown.items() if s != winner)
                assert re.search(rf" {best} (beats|is highest)", session.table.step.sentences[0])
            press(session.table)
        assert min(asked, won) >= 3


@pytest.mark.parametrize("table", range(2, 13))
def test_one_table_asks_each_of_its_divisions(table):
    session = visit(f"level=divide-{table}&seed={table}")
    work_through(session)
    facts = {each.fact for each in session.table.notes.work}
    assert facts == {f"{table * n}:{table}" for n in range(1, 13)}


@pytest.mark.parametrize(("level", "places"), [("decimals-tenths", 1), ("decimals-hundredths", 2)])
def test_length_is_no_guide_to_which_decimal_is_greater(level, places):
    for seed in range(40):
        hands, kinds = link.read_link(f"level={level}&seed={seed}").record.hands, Counter()
        for flip in zip(*hands, strict=True):
            short, long = sorted(map(Printed(level, seed).name, flip), key=len)
            assert len(long.partition(".")[2]) == places
            kinds[len(long) > len(short), Decimal(long).compare(Decimal(short))] += 1
        assert [kinds[True, order] for order in (-1, 0, 1)] == [6, 3, 3]


def test_the_new_levels_deal_and_print_what_they_always_have():
    deals = []
    for level in (*NEW, "times-2-5-10"):
        record, seating, *_ = link.read_link(f"level={level}&seed=42&players=3")
        name = Printed(level, 42).name if seating.faces else str
        deals += [name(card) for hand in record.hands for card in hand]
    assert crc32(" ".join(deals).encode()) == 3936542895


@pytest.mark.parametrize("level", NEW)
def test_a_game_and_its_practice_come_back_from_a_save_and_a_link(level):
    storage = MemoryStorage()
    session = visit(f"level={level}&seed=4", storage)
    work_through(session, slips=range(8))
    missed = {each.fact for each in session.table.notes.work if not each.is_right}
    moment = session.saved.moment
    assert set(session.facts_to_practise(moment.record.rules, level)) == missed
    assert link.read_link(link.write_moment(moment)) == moment
    finish_work(do(session, "practise", ""))
    press(session.table)
    answer(session.table)
    session.keep()
    again = visit("", storage, session.saved.id)
    ending = work_through(again)
    assert {each.fact for each in again.table.notes.work} == missed
    assert ending.work.topic.startswith(("Divide: ", "Decimals: "))
    assert finish_work(do(again, "play-again")).saved.moment.seating.faces == level


@pytest.mark.parametrize("codes", ["56:7 24:3 48:6", "0.65~0.7 0.5~0.50 2.8~3 1~1.0"])
def test_chosen_divisions_and_decimals_reach_the_spreadsheet(codes):
    task = new_task("", level_of_facts(codes.split()), 3)
    result = finish(begin(task=task), slips=1).pupil
    assert {each.fact for each in result.answers} == set(codes.split())
    text = spreadsheet.as_csv(spreadsheet.one_task(report(task, [Taken(0, result)])))
    assert "56 ÷ 7 = 8" in text or ("0.65 < 0.7" in text and "0.5 = 0.50" in text)


@pytest.mark.parametrize("code", ["57:7", "7:0", "7:1", "98:7", "0.7~", "0,7~0.65", "1.00~1"])
def test_an_inexact_division_or_an_unprintable_decimal_is_no_fact(code):
    with pytest.raises(ValueError, match="not a fact"):
        read_fact(code)


@pytest.mark.parametrize(
    "keys", ["ace=high", "jokers=1", "upset=1", "score=sum", "mode=who", "automatic=1", "faces=x"]
)
def test_a_rule_that_the_cards_would_not_show_is_refused_by_name(keys):
    with pytest.raises(link.LinkError, match=keys.partition("=")[0]):
        link.read_link(f"level=decimals-tenths&{keys}")


def test_decimals_have_the_readers_mark():
    def with_a_comma(value, places, _style):
        return f"{value:.{places}f}".replace(".", ",")

    numbers.use_notation(numbers.Notation(with_a_comma))
    try:
        fact = read_fact("0.50~0.5")
        assert (fact.text, fact.code) == ("0,5 = 0,50", "0.5~0.50")
    finally:
        numbers.use_notation(numbers.Notation())


def picture_of(code):
    return ElementTree.fromstring(str(slip_markup(advised(Slip(read_fact(code)), 1)))).find("svg")


def test_a_division_is_pictured_as_equal_groups_inside_the_frame():
    for groups, size in product(range(1, 14), range(2, 13)):
        svg = picture_of(f"{groups * size}:{size}")
        rings = svg.findall("rect")
        assert (len(rings), len(svg.findall("circle"))) == (groups, groups * size)
        for ring in rings:
            assert 0 <= float(ring.get("x")) <= 320 - float(ring.get("width"))
            assert 0 <= float(ring.get("y")) <= 150 - float(ring.get("height"))


def test_decimals_are_pictured_to_scale():
    squares = picture_of("0.65~0.7")
    areas = Counter()
    for box in squares.findall("rect"):
        areas[box.get("class")] += float(box.get("width")) * float(box.get("height")) / 12.4**2
    assert (round(areas["pale-one"]), round(areas["pale-three"])) == (65, 70)
    line = picture_of("2.8~3")
    at = {each.text: float(each.get("x")) for each in line.findall("text")[:3]}
    spots = [float(dot.get("cx")) for dot in line.findall("circle")]
    assert spots == pytest.approx([at["2"] + 0.8 * (at["3"] - at["2"]), at["3"]], abs=0.1)


@pytest.mark.parametrize(
    ("tile", "level", "title"),
    [("Divide", "÷ 7", "Divide: By 7"), ("Decimals", "Hundredths", "Decimals: Hundredths")],
)
def test_new_game_deals_them_and_remembers(tile, level, title):
    family = Visit("rules=classic").press("New game", tile).fill(level).press("Deal")
    assert family.view.layout.title == title
    assert family.reload().press("New game", tile, "Deal").view.layout.title == title


def test_new_game_picks_a_mix_even_by_way_of_one_table():
    family = Visit("rules=classic").press("New game", "Mixed tables")
    for table in (2, 5, 7, 10, 8):
        family.fill(f"× {table} {table} times table")
    assert family.press("Deal").view.layout.title == "7 and 8 times tables"


def test_the_teachers_form_sets_a_mix_a_division_and_decimals():
    def level_set(*choices):
        teacher = Visit("class").press("Set a task")
        for choice in choices:
            teacher.fill(choice)
        return read_task(link_on(teacher.press("Make the link"))).level

    mix = "×2 ×5 Mixed tables"
    assert level_set(mix, "× 2 2", "× 5", "× 10", "× 4") == "times-4-10"
    assert level_set("12 ÷ 3 Divide", "÷ 8") == "divide-8"
    assert level_set("0.7 Decimals", "Hundredths") == "decimals-hundredths"


@pytest.mark.parametrize("level", ["divide-7", "decimals-hundredths"])
def test_two_devices_play_live_with_the_same_cards_and_again(level):
    network = Network()
    ann, bob = network.gather(f"level={level}&seed=3")
    network.play()
    assert ann.table.game.record == bob.table.game.record
    assert ann.table.narrator.printed == bob.table.narrator.printed == Printed(level, 3)
    assert len(ann.table.notes.work) == len(bob.table.notes.work) >= 12
    for device in (ann, bob):
        device.do("play-again")
    network.wait(2)
    assert ann.table.narrator.printed == bob.table.narrator.printed != Printed(level, 3)
    assert ann.table.seating.faces == level
    assert GamePlan(ann.session.saved.moment, people=3)._undealt([]).seating.faces == level
