"""Maths at the table: what is asked, how it is answered, and what is kept of it."""

from statistics import median

import pytest
from hypothesis import given, settings

from tests.strategies import rule_sets, seeds
from tests.table.helpers import answer, do, finish_work, give, press, settle, table_at, visit
from war import Game, link
from war.engine.events import Flipped
from war.maths.facts import read_fact
from war.maths.topics import LEVELS, level_of
from war.saves import MemoryStorage
from war.table.view.arrangement import arrange
from war.table.view.floor_plan import floor_plan
from war.table.view.keys import intent_of_key

TWO = "seats=person,person"


@pytest.mark.parametrize(
    ("address", "problem", "code", "advice"),
    [
        ("add-13&hands=QS3S,2HAH", "12 + 3", "3+12", "Each full frame is ten. How many in all?"),
        ("subtract-13&hands=3SQS,2HAH", "12 − 3", "12-3", "Start at 12 and count back 3."),
        ("multiply-12&hands=QSJS,2HAH", "12 × 11", "11x12", "11 rows of 12. Add the two parts."),
        ("add-5&hands=AS4S,2HAH", "1 + 4", "1+4", "Count both colours. How many in all?"),
        ("negatives-add&hands=4S7S,2HAH", "4 + 7", "4+7", "Start at 4 and count on 7."),
        ("negatives-multiply&hands=4S3S,2HAH", "4 × 3", "3x4", "Make 4 jumps of 3."),
        ("negatives-add&hands=3S5H,2HAH", "3 + (−5)", "-5+3", "Start at 3 and count back 5."),
        ("negatives-subtract&hands=3H5H,2HAH", "−3 − (−5)", "-3--5", "Taking away −5 is adding 5."),
        ("negatives-multiply&hands=4H3S,2HAH", "−4 × 3", "-4x3", "Make 3 jumps of −4."),
    ],
)
def test_a_total_is_asked_once_and_a_second_slip_is_told_the_answer(address, problem, code, advice):
    table = table_at(f"level={address}")
    view = press(table)
    assert (view.question.fact.problem, view.captions.words) == (problem, "")
    assert view.captions.announced == f"What is {problem}?"
    assert [(seat.working, seat.total) for seat in view.seats] == [("", "?")] * 2
    assert answer(table, is_right=False).question.slip.advice == advice
    told = answer(table, is_right=False).question.slip
    seat = answer(table).seats[0]
    assert told.advice.startswith(f"{seat.working} {seat.total}. Type")
    assert (table.notes.work, table.notes.answered) == (((0, code, False, True, 1, 1),), 1)


def test_the_keypad_erases_changes_sign_and_ignores_an_empty_answer():
    def typed(level, *keys):
        table = table_at(f"level={level}&hands=3S4S,2HAH")
        press(table)
        for key in keys:
            do(table, "key", key)
        assert not table.notes.work
        return table.question.typed

    assert typed("add-10", "enter", "0", "9", "erase", "erase", "sign", "0", "7") == "7"
    assert typed("negatives-add", "sign", "enter", "1", "2", "3", "4") == "-123"
    assert typed("negatives-add", "5", "sign", "sign") == "5"


@pytest.mark.parametrize(
    "keys",
    [
        "7 8 8 3 erase 5 3",
        "card:1 card:0 card:0 card:2 card:0",
        "card:0:2 card:1:1 card:2:0 card:1:0",
        "3 5 box:0 8 3",
        "slide:0:2",
    ],
)
def test_digits_are_arranged_by_key_tap_or_drag_and_then_stay_where_they_are(keys):
    table = table_at("level=hundreds&hands=3S8S5S,2H7HAH")
    view = press(table)
    assert [(seat.total, seat.order) for seat in view.seats] == [
        ("?", (0, 1, 2)),
        ("721", (1, 0, 2)),
    ]
    for key in ["enter", *keys.split()]:
        before = settle(do(table, "key", key))
    after = settle(do(table, "key", "enter"))
    assert table.notes.work == ((0, "^358", True, True, 1, 1),)
    assert [seat.order for seat in after.seats] == [seat.order for seat in before.seats]


def test_two_numbers_are_compared_by_each_pupil_in_turn():
    table = table_at("level=fractions-6&hands=2S4S3S4S,3H6H2H3H&facing")
    view = press(table)
    assert (view.question.fact.problem, view.is_turned) == ("2/4 ? 3/6", False)
    assert settle(do(table, "pick", 0)).question.slip.fact.text == "2/4 = 3/6"
    do(table, "pick", -1)
    view = press(table)
    assert (view.captions.words, view.is_turned) == ("Which is greater?", True)
    table.apply(intent_of_key(view, "ArrowRight", is_on_control=False, letters=False))
    assert [each[:3] for each in table.notes.work] == [(0, "2/4?3/6", False), (1, "2/3?3/4", True)]


@pytest.mark.parametrize("level", ["fractions-6", "negatives-compare", "hundreds"])
def test_face_to_face_every_number_reads_the_right_way_for_whoever_is_asked(level):
    table, asked = table_at(f"level={level}&seed=4&facing"), set()
    rules = table.game.rules
    plan = floor_plan(344, 420, 2, rules.up, 2, True, rules.score == "fraction")
    for _ in range(4):
        view = settle(table) if table.question else press(table)
        cards, is_far = arrange(view, plan).cards, view.question.seat == 1
        asked.add(view.question.seat)
        for seat in view.seats:
            spots = [cards[seat.place.showing[card].key].spot for card in seat.order]
            assert {spot.tilt for spot in spots} == {180 * is_far}
            assert spots == sorted(spots, reverse=is_far)
        after = answer(table)
        if not after.question:
            assert after.reader == view.reader
    assert asked == {0, 1}


@pytest.mark.parametrize(
    ("level", "nudge"), [("add-10", "Type a number."), ("tens", "Fill every box.")]
)
def test_checking_nothing_says_what_is_wanted_and_is_no_slip(level, nudge):
    table = table_at(f"level={level}&hands=3S4S,2HAH")
    asked = press(table).captions.words
    captions = settle(do(table, "key", "enter")).captions
    assert (captions.words, captions.announced, table.notes.work) == (nudge, nudge, ())
    assert settle(do(table, "key", "3")).captions.words == asked


def test_a_right_answer_that_loses_the_cards_is_glad_and_leads_to_the_stars():
    table = table_at("level=add-10&hands=AS2S,8H9H")
    press(table)
    view = answer(table)
    assert (view.seats[0].mood, view.captions.flip) == ("happy", "See the stars")


def test_halves_to_eighths_asks_every_eighth_and_few_wholes_and_nothing_else():
    table, mine = table_at("level=fractions-halves&seed=3"), []
    while not table.is_over:
        if question := press(table).question:
            mine.append(question.fact.terms[0])
            answer(table)
    assert {bottom for _, bottom in mine} == {2, 4, 8}
    assert {(1, 2), (3, 4), (3, 8), (5, 8), (7, 8)} <= set(mine)
    assert sum(top == bottom for top, bottom in mine[:14]) == 1


def test_no_answer_moves_the_cards_even_if_it_starts_a_war():
    table, plan = (
        table_at("level=add-10&hands=3S4S5S5S,2H5H6H6H"),
        floor_plan(344, 420, 2, 2, 2, False),
    )
    asked = arrange(press(table), plan).cards
    view = answer(table)
    assert (view.is_at_war, arrange(view, plan).cards) == (True, asked)


def test_at_a_big_table_a_pupil_compares_with_the_best_of_the_others():
    table = table_at("level=negatives-compare&hands=5H,9D,2H,7D")
    assert press(table).question.fact.problem == "−5 ? −2"


def test_a_reload_neither_asks_again_nor_counts_twice_nor_forgives_a_slip():
    storage = MemoryStorage()
    session = visit(f"level=add-10&hands=3S4S5S5S,2HAH9H9H&{TWO}", storage)

    def reloaded():
        session.keep()
        return visit("", storage, session.saved.id)

    press(session.table)
    give(session.table, 7)
    session = reloaded()
    assert session.view.captions.announced == "Owl’s turn. What is 2 + 1?"
    give(session.table, 4)
    session = reloaded()
    give(session.table, 3)
    session = reloaded()
    notes = session.table.notes
    assert [each[:4] for each in notes.work] == [(0, "3+4", True, True), (1, "1+2", False, True)]
    assert (notes.answered, session.view.question) == (2, None)
    assert session.store.missed_facts.to_practise() == ["1+2"]


def test_playing_on_from_a_replay_asks_the_later_problems_afresh():
    session = visit("level=times-3&seed=1")
    for _ in range(3):
        press(session.table)
        answer(session.table)
    session.keep()
    finish_work(do(do(session, "look-back", 1), "play-on"))
    assert (len(session.table.notes.work), bool(press(session.table).question)) == (1, True)


@settings(max_examples=30, deadline=None, derandomize=True, database=None)
@given(
    rule_sets(prisoners=False).filter(lambda rules: rules.up > 1 or rules.negatives),
    seeds,
)
def test_under_any_rules_the_right_answer_is_taken_and_the_game_is_the_engines(rules, seed):
    table = table_at(f"{link.write_rules_link(rules)}&seed={seed}&mode=maths")
    plain = table_at(f"{link.write_rules_link(rules)}&seed={seed}")
    for _ in range(8):
        if press(table).question:
            answer(table)
        assert settle(table).captions.words == press(plain).captions.words
    assert all(each.is_right and read_fact(each.fact).text for each in table.notes.work)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_has_a_dozen_problems_and_fits_five_minutes(level):
    def flips(seed):
        game, count = Game.from_record(LEVELS[level].deal(seed)), 0
        while not game.outcome:
            count += sum(isinstance(e, Flipped) and e.seat == 0 for e in game.play_round())
        return count

    def problems(seed):
        table = table_at(LEVELS[level].link(seed))
        while not table.is_over:
            if press(table).question:
                answer(table)
        return len(table.notes.work)

    assert median(map(problems, range(5))) >= 12
    # At 14 seconds for a flip and its problem, 21 of them take five minutes.
    assert max(map(flips, range(20))) <= 24
    assert median(map(flips, range(20))) <= 21
    assert (
        level_of(link.read_link(link.write_moment(link.read_link(LEVELS[level].link(7))))) == level
    )
