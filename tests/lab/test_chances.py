"""war.chances: what it knows, what it does not, and that it agrees with plain play."""

from random import Random

import pytest

from tests.strategies import play_out, some_rules
from war import Game, Rules, RulesError, WarError, chances
from war.lab.win_chance.futures import Futures


def at_round(rounds, seed=42, **rules):
    return play_out(Game(Rules(**rules), seed), rounds)


def test_deal_42_at_round_40():
    game = at_round(40)
    # 100,000 games from these hands, shuffled, give 25.3%. A thousand can give 22% to 28%.
    assert chances(game, 6_000) == pytest.approx((0.253, 0.747), abs=0.015)
    assert chances(game) == chances(game, games=1000, seed=0) != chances(game, seed=1)


def test_it_agrees_with_plain_games_from_shuffled_hands():
    game, chance = at_round(12, round_limit=40, players=3, ties="best"), Random(1)
    rules, wins = game.rules.replace(round_limit=28), [0, 0, 0]
    for seed in range(600):
        hands = [chance.sample(hand, len(hand)) for hand in game.hands]
        winners = play_out(Game(rules, seed, hands=hands)).outcome.winners
        wins[winners[0]] += len(winners) == 1
    assert chances(game, 3_000) == pytest.approx([each / 600 for each in wins], abs=0.05)


@pytest.mark.parametrize("mixes", [150, pytest.param(3_000, marks=pytest.mark.soak)])
def test_the_fast_path_plays_the_engines_games_under_any_rules(mixes):
    chance, compared = Random(0), 0
    for seed in range(mixes):
        players, limit = chance.choice([2, 2, 3, 5]), chance.choice([9, 30, 150])
        rules = some_rules(chance, players=players, round_limit=limit)
        game = play_out(Game(rules, seed), chance.randrange(limit // 3))
        if game.outcome is None:
            futures, compared = Futures(game, seed), compared + 1
            assert [*map(futures.play, range(3))] == [*map(futures.play_slowly, range(3))], game
    assert compared > mixes / 2


@pytest.mark.parametrize("rules", [{}, {"winnings": "discard"}, {"prisoners": True}])
def test_a_game_that_goes_round_for_ever_is_won_by_nobody(rules):
    game = at_round(2, seed=3, ranks="23456", pickup="seat", face_down=0, **rules)
    futures = Futures(game, 0)
    winners = [futures.play(number)[0] for number in range(60)]
    assert winners == [futures.play_slowly(number)[0] for number in range(60)]
    assert {(), (0,), (1,)} <= set(winners)


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"one_pass": True},
        {"prisoners": True},
        {"reshuffle": True, "war_limit": 3},
        {"order_pot": lambda _, pot: pot, "round_limit": 20},
    ],
)
def test_it_neither_sees_the_order_of_the_cards_nor_touches_the_game(rules):
    game, untouched, stirred = (at_round(8, **rules) for _ in range(3))
    for seat in stirred._seats:
        seat.deck.reverse()
        seat.discard.reverse()
    stirred._generator.random()
    assert chances(game, 60) == chances(stirred, 60)
    assert game.record == untouched.record
    assert play_out(game, 60).hands == play_out(untouched, 60).hands


def test_it_leaves_the_games_memory_of_positions_alone():
    game, untouched = (Game(Rules(pickup="seat", ranks="2345"), 3) for _ in range(2))
    Futures(game, 0).play_slowly(0)
    assert game._first_seen == untouched._first_seen


def test_it_counts_what_is_used_of_each_limit():
    def after_a_round(hands, **rules):
        return chances(play_out(Game(Rules(**rules), hands=hands), 1), 300)

    # One round is left, and losing it would only make the counts level.
    assert after_a_round(["KS 2S 3S 4S", "QH AH AD AC"], round_limit=2) == (0, 0)
    assert after_a_round(["KS 2S 3S", "QH AH AD AC"], round_limit=2) == (0, 1)
    assert after_a_round(["KS 2S", "QH AH"], one_pass=True, winnings="discard") == (0, 0)
    assert after_a_round(["KS 2S", "QH AH"], one_pass=True) == (0, 0)
    # The next war is seat 0's second, or seat 1's first.
    one_war_up = Game(
        Rules(war_limit=2, face_down=0), hands=["5S KS" + " 7S 8S" * 9, "5H 2H" + " 7H 8H" * 9]
    )
    none_up = Game(one_war_up.rules, hands=play_out(one_war_up, 1).hands)
    assert chances(one_war_up)[0] > 0.65 > 0.55 > chances(none_up)[0]


def test_it_knows_a_discard_pile_from_a_deck():
    def with_winnings(winnings):
        rules = Rules(winnings=winnings, round_limit=2)
        return chances(play_out(Game(rules, hands=["AS 2S", "KH 3H"]), 1), 900)

    assert with_winnings("discard") == (0, 0)
    assert with_winnings("bottom") == pytest.approx((2 / 3, 0), abs=0.05)


def test_a_seat_that_is_out_keeps_its_place():
    game = play_out(Game(Rules(players=3), hands=["2S", "3H 4H", "AS AH"]), 1)
    assert chances(game, 50)[0] == 0 < chances(game, 50)[2]


def test_it_plays_by_a_rule_of_ones_own():
    game = Game(Rules(who_leads=lambda *_: [1]), 42)
    assert chances(game, 5) == (0, 1)


def test_it_has_no_clock():
    assert chances(at_round(40, time_limit=60), 100) == chances(at_round(40), 100)


def test_a_finished_game_is_as_it_ended():
    called = at_round(40)
    called.call_time()
    assert chances(called) == (0, 1)
    assert chances(play_out(Game(hands=["AS", "2H"]))) == (1, 0)
    assert chances(play_out(Game(hands=["7S", "7H"]))) == (0, 0)


@pytest.mark.parametrize(
    ("given", "error", "words"),
    [
        ({"game": Rules()}, WarError, "chances needs a Game"),
        ({"games": 0}, RulesError, "games must be a whole number from 1"),
        ({"games": 1e3}, RulesError, "games must be"),
        ({"games": True}, RulesError, "games must be"),
        ({"seed": -1}, RulesError, "seed must be"),
        ({"seed": None}, RulesError, "seed must be"),
    ],
)
def test_bad_arguments_are_named(given, error, words):
    with pytest.raises(error, match=words):
        chances(**{"game": Game(seed=1)} | given)
