import pytest
from hypothesis import given, settings

from tests.strategies import rule_sets, seeds
from tests.table.helpers import do, press, settle, table_at
from war import link
from war.table.play.question import WAR


def test_a_wrong_pick_shows_counters_and_costs_nothing():
    table = table_at("hands=9S2S,4H3H&mode=who")
    assert press(table, 3).rounds == 0
    do(table, "pick", 1)
    question = settle(table).question
    assert question.sentences == ("9 is more than 4.", "Try again!")
    assert question.counters == (("You", 9, 4, 0), ("Owl", 4, 4, 1))
    assert not settle(table).was_right
    do(table, "pick", 0)
    assert settle(table).captions.announced.startswith("Right! Round 1.")
    assert [seat.place.piles.held for seat in settle(table).seats] == [3, 1]


@pytest.mark.parametrize(
    ("address", "right", "reason"),
    [
        ("hands=7S2S,7H3H", WAR, "7 and 7 are the same"),
        ("hands=4S2S,KH3H", 1, "King (13) is more than 4"),
        ("hands=9S2S,4H3H&peace", 1, "4 is less than 9"),
        ("hands=2S5S,KH3H&automatic", WAR, "Your 2 starts a war"),
        ("hands=AS2S,5H3H,5D4D&players=3", WAR, "5 and 5 drag"),
        ("hands=5S2S,5H3H,AD4D&ties=duel", 2, "Ace (14) is more than 5"),
    ],
)
def test_the_right_pick_follows_the_rules(address, right, reason):
    table = table_at(f"{address}&mode=who")
    press(table)
    do(table, "pick", 0)
    assert reason in table.question.sentences[0]
    do(table, "pick", right)
    assert table.question is None


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(rule_sets(prisoners=False), seeds)
def test_every_question_can_be_answered_and_the_game_is_the_same(rules, seed):
    address = f"{link.write_rules_link(rules)}&seed={seed}"
    asked, plain = table_at(f"{address}&mode=who"), table_at(address)
    for _ in range(12):
        press(asked)
        for pick in (WAR, *range(rules.players)):
            do(asked, "pick", pick)
        assert settle(asked).captions.words == press(plain).captions.words


@pytest.mark.parametrize("mode", ["who", "little"])
def test_a_card_that_sits_out_is_neither_offered_nor_read_out(mode):
    table = table_at(f"hands=9S2S,8D4D,9H3H&ties=duel&face_down=0&mode={mode}")
    press(table)
    do(table, "pick", WAR)
    view = press(table)
    assert [seat.can_be_picked for seat in view.seats] == [True, False, True]
    assert "8" not in view.captions.aloud
    assert do(table, "pick", 1).question.tries == 0
    assert do(table, "pick", WAR).question.sentences[0] == "3 is more than 2."
    assert do(table, "pick", 2).question is None
