import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.players import win_rate
from tests.strategies import rule_sets, seeds
from war import Game, Rules, WarError
from war.engine.mixes import usable_ranks
from war.players import STRATEGIES, Onlooker, at_least, choose, hint, play_out

BATTLE = Rules.preset("battle", prisoners=True)
NEVER, SHARP = STRATEGIES["never"], STRATEGIES["sharp"]
quick = settings(max_examples=30, deadline=None, derandomize=True)


@pytest.mark.parametrize(
    ("name", "changes", "ranks"),
    [
        ("never", {}, ""),
        ("aces", {}, "A"),
        ("aces", {"ace": "low"}, "K"),
        ("aces", {"peace": True}, "2"),
        ("aces", {"ranks": "234"}, "4"),
        ("aces", {"peace": True, "score": "difference"}, "7"),
        ("easy", {}, "JQKA"),
        ("easy", {"ace": "low"}, "JQK"),
        ("easy", {"peace": True}, "2345"),
        ("easy", {"ranks": "234567"}, "67"),
        ("steady", {}, "A"),
        ("steady", {"round_limit": 40}, "QKA"),
        ("steady", {"one_pass": True, "peace": True}, "234"),
    ],
)
def test_rules_of_thumb_follow_the_rules_in_force(name, changes, ranks):
    rules = BATTLE.replace(**changes)
    assert STRATEGIES[name].ranks(rules) & set(rules.ranks) == set(ranks)


def test_at_least_means_that_rank_or_one_that_beats_it():
    assert at_least("k").ranks(BATTLE) == set("KAX")
    assert at_least("10").ranks(BATTLE.replace(ace="low")) == set("TJQKX")
    assert at_least("3").ranks(BATTLE.replace(peace=True)) == set("23")


@pytest.mark.parametrize("rank", ["", "1", "JQ", 11, None])
def test_at_least_refuses_what_is_no_rank(rank):
    with pytest.raises(WarError, match="is not a rank"):
        at_least(rank)


def check_play(game, given):
    """Every seat is Sharp and follows its hint. The record replays, so chance was left alone."""
    onlooker = Onlooker(game.rules, game.piles, given)
    seats = range(game.rules.players)
    while game.outcome is None and game.rounds < 20:
        chosen = choose(game, onlooker, dict.fromkeys(seats, SHARP))
        for view in map(onlooker.view, seats):
            advice = hint(view)
            assert advice.prisoner == (view.seat in chosen)
            assert advice.reason.startswith("Play the" if advice.prisoner else "Flip from")
            assert len(advice.reason) <= (140 if game.rules.negatives else 110)
            if not game.may_play_prisoner(view.seat):
                assert not any(strategy(view) for strategy in STRATEGIES.values())
        onlooker.watch(game.play_round(chosen))
    assert Game.from_record(game.record).hands == game.hands


@quick
@given(rule_sets(prisoners=True), seeds)
def test_any_rule_set_can_be_played_and_explained(rules, seed):
    check_play(Game(rules, seed), given=False)


@quick
@given(rule_sets(prisoners=True), st.data(), st.booleans())
def test_given_hands_can_be_played_even_if_taken_for_a_deal(rules, data, given):
    cards = [card for card in ["AS", "AH", "JD", "7C", "2S"] if usable_ranks(rules.score, card[0])]
    cards += ["XX"] * (rules.up == 1 and not rules.negatives)
    hand = st.lists(st.sampled_from(cards), min_size=1, max_size=10)
    check_play(Game(rules, hands=[data.draw(hand) for _ in range(rules.players)]), given)


@quick
@given(rule_sets(prisoners=True, round_limit=40), seeds, st.data())
def test_playing_without_a_memory_changes_no_choice(rules, seed, data):
    by_rank = st.sampled_from([at_least("8"), NEVER, STRATEGIES["easy"], STRATEGIES["steady"]])
    strategies = [data.draw(by_rank) for _ in range(rules.players)]
    fast, slow = Game(rules, seed), Game(rules, seed)
    play_out(fast, strategies)
    play_out(slow, [strategy.__call__ for strategy in strategies])
    assert fast.record == slow.record


@pytest.mark.parametrize("strategy", [*STRATEGIES.values(), at_least("9")])
def test_a_pickled_strategy_repeats_the_game(strategy):
    first, second = Game(BATTLE, 5), Game(BATTLE, 5)
    play_out(first, [strategy, SHARP])
    play_out(second, [pickle.loads(pickle.dumps(strategy)), SHARP])
    assert first.record == second.record


def test_sharp_meets_its_target_against_never():
    assert win_rate("sharp", "never", BATTLE, 20) >= 0.6


def test_sharp_beats_steady_under_other_rules():
    # Pooled, because a few games of any one rule set say little.
    variants = [{"peace": True}, {"ace": "low", "ranks": "A2345JK"}, {"score": "sum"}]
    rates = [win_rate("sharp", "steady", BATTLE.replace(**each), 24) for each in variants]
    assert sum(rates) / len(rates) > 0.55


def test_steady_beats_easy():
    assert win_rate("steady", "easy", BATTLE, 100) > 0.55


@pytest.mark.parametrize(
    ("strategies", "message"),
    [([NEVER], "need 2 strategies"), (["sharp", NEVER], "not 'sharp'"), (None, "must be a list")],
)
def test_play_out_refuses_bad_strategies(strategies, message):
    with pytest.raises(WarError, match=message):
        play_out(Game(BATTLE, 1), strategies)


def test_a_round_that_nobody_watched_is_noticed():
    game = Game(BATTLE, 1)
    onlooker = Onlooker(BATTLE, game.piles)
    game.play_round()
    with pytest.raises(WarError, match="watched 0 rounds of the 1"):
        choose(game, onlooker, {0: SHARP})
    with pytest.raises(WarError, match="fresh game"):
        play_out(game, [NEVER, NEVER])
