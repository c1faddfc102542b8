"""A game for a child who cannot read."""

import random
from statistics import median

from tests.table.helpers import play, settle, table_at, visit
from war import Game, link
from war.saves import MemoryStorage
from war.table.play.beginnings import dealt_afresh
from war.table.view.keys import intent_of_key
from war.table.view.taps import intent_of_touch

WAR = "little&hands=7S2S3S4S9SAS,7H2H3H4H5H6H"


def follow_the_hand(table):
    """Touches what the hand points at, the last of several first."""
    view = settle(table)
    part, seats = view.pointed_at
    table.apply(intent_of_touch(view, "home" if part == "deck" else "showing", seats[-1]))
    return settle(table)


def test_following_the_hand_plays_a_whole_game_in_three_to_five_minutes():
    lengths = []
    for seed in range(20):
        table, touches = table_at(f"little&seed={seed}"), 0
        while not table.is_over:
            follow_the_hand(table)
            touches += 1
        lengths.append(touches)
    # At four and a half seconds a touch, slips included.
    assert 180 <= 4.5 * median(lengths) <= 300


def test_a_fresh_deal_has_a_war_and_a_winner():
    luck, moment = random.Random(1), link.read_link("little")
    for _ in range(200):
        game = Game.from_record(dealt_afresh(moment, lambda: luck.randrange(10**9)).record)
        while game.outcome is None:
            game.play_round()
        assert (game.wars > 0, len(game.outcome.winners), game.rounds) == (True, 1, 20)


def test_the_child_taps_a_tied_card_and_then_each_card_down():
    table = table_at(WAR)
    assert follow_the_hand(table).captions.aloud == "7 and 7. The same! Tap a card."
    views = [follow_the_hand(table) for _ in range(4)]
    assert [(view.beat, view.pot) for view in views] == [(0, 0), (1, 2), (2, 4), (3, 6)]
    assert [view.captions.aloud for view in views[1:]] == ["1!", "2!", "3! Flip to fight!"]
    follow_the_hand(table)
    assert follow_the_hand(table).pointed_at == ("showing", [0])
    assert follow_the_hand(table).captions.words == "9 is more than 5. You win 10 cards."


def test_cards_one_to_ten_have_things_to_count():
    assert sorted(settle(table_at("little")).layout.counted) == sorted("A23456789T")
    assert not settle(table_at("mode=who")).layout.counted


def test_no_single_tap_can_end_or_leave_the_game():
    storage = MemoryStorage()
    play(visit("#seed=0", storage), 2)
    session = visit("#little", storage)
    assert (session.view.tools, session.notices(has_update=True)) == (("adults",), [])
    assert (
        intent_of_key(session.view, "Escape", is_on_control=True, letters=False).action.name
        == "menu"
    )
