"""The fast path must play exactly the games that the engine plays."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import rule_sets, seeds
from war import Rules
from war.engine.cards import RANKS, new_pack
from war.lab.trial import Trial

PLAIN = {"score": "rank", "one_pass": False}
quick = settings(max_examples=100, deadline=None, derandomize=True, database=None)
by_rank = st.sampled_from(["never", "aces", "easy", "2", "9", "K"])


def assert_same_game(trial, seed):
    fast, true = trial.fast_path.play(seed), trial.game(seed).played
    if not true.winners:
        # The engine stops at the first repeat, the fast path at a later one. Neither is counted.
        fast = fast._replace(rounds=true.rounds, chains=true.chains)
    assert fast == true


@quick
@given(rule_sets(**PLAIN), seeds, st.integers(1, 120), st.data())
def test_any_rules_for_a_while(rules, seed, limit, data):
    strategies = data.draw(st.lists(by_rank, min_size=rules.players, max_size=rules.players))
    assert_same_game(Trial.checked(rules.replace(round_limit=limit), strategies=strategies), seed)


@settings(quick, max_examples=300)
@given(rule_sets(**PLAIN), seeds, st.integers(2, 4), st.booleans(), st.data())
def test_small_hands_meet_every_ending(rules, seed, players, shuffled, data):
    cards = st.sampled_from(new_pack(1, "2JA", jokers=True))
    hands = [data.draw(st.lists(cards, min_size=1, max_size=9)) for _ in range(players)]
    strategies = [data.draw(by_rank) for _ in hands]
    # Without a limit, a loop that the engine cannot detect takes it 100,000 rounds.
    limit = None if rules.can_cycle else 300
    rules = rules.replace(players=players, round_limit=limit)
    assert_same_game(Trial.checked(rules, hands, shuffled, strategies), seed)


@pytest.mark.parametrize("short", ["lose", "last-card"])
@pytest.mark.parametrize("face_down", [0, 1, 2])
def test_every_way_for_a_duel_to_run_short(short, face_down):
    rules = Rules(short=short, face_down=face_down, round_limit=2)
    hands = [("2S", *rest) for size in range(4) for rest in product(["2S", "3S"], repeat=size)]
    for pair in product(hands, repeat=2):
        assert_same_game(Trial.checked(rules, pair), seed=0)


@pytest.mark.parametrize("preset", ["classic", "battle"])
@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"peace": True},
        {"underdog": True},
        {"automatic": True},
        {"reshuffle": True},
        {"players": 4},
        {"players": 3, "ties": "best"},
        {"pickup": "seat"},
        {"pickup": "winner-first"},
        {"pickup": "winner-last", "players": 3},
        {"prisoners": True},
    ],
    ids=str,
)
def test_whole_games(preset, changes):
    rules = Rules.preset(preset, ranks=RANKS[0] + RANKS[8:], **changes)
    trial = Trial.checked(rules, strategies=["K"] * rules.players)
    for seed in range(25):
        assert_same_game(trial, seed)


def test_a_game_that_chance_cannot_end_is_endless_after_the_most_rounds(monkeypatch):
    for module in ("war.engine.game", "war.lab.sprint"):
        monkeypatch.setattr(f"{module}.MAX_ROUNDS", 60)
    trial = Trial.checked(Rules())
    assert {bool(trial.fast_path.play(seed).winners) for seed in range(40)} == {True, False}
    for seed in range(40):
        assert_same_game(trial, seed)


@pytest.mark.parametrize(
    ("rules", "strategies"),
    [
        (Rules(score="sum"), None),
        (Rules(one_pass=True), None),
        (Rules(prisoners=True), ["never", lambda view: True]),
    ],
)
def test_everything_else_is_left_to_the_engine(rules, strategies):
    assert Trial.checked(rules, strategies=strategies).fast_path is None
