"""The fast path must play exactly the games that the engine plays."""

import pickle
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import rule_sets, seeds, some_rules
from war import Rules
from war.engine.cards import RANKS, new_pack
from war.engine.mixes import usable_ranks
from war.lab.run.trial import Trial

quick = settings(max_examples=100, deadline=None, derandomize=True, database=None)
BY_RANK = ["never", "aces", "easy", "2", "9", "K"]
by_rank = st.sampled_from(BY_RANK)


def assert_same_game(trial, seed):
    fast, true = trial.fast_path.play(seed), trial.game(seed).played
    if fast is None:
        assert not true.winners, "only a loop that is found at the cap is left to the engine"
        return
    if not true.winners:
        # The engine stops at the first repeat, the fast path at a later one. Neither is counted.
        fast = fast._replace(rounds=true.rounds, chains=true.chains)
    assert fast == true


@quick
@given(rule_sets(), seeds, st.integers(1, 120), st.data())
def test_any_rules_for_a_while(rules, seed, limit, data):
    strategies = data.draw(st.lists(by_rank, min_size=rules.players, max_size=rules.players))
    assert_same_game(Trial.checked(rules.replace(round_limit=limit), strategies=strategies), seed)


@pytest.mark.parametrize("cases", [400, pytest.param(20_000, marks=pytest.mark.soak)])
def test_small_hands_meet_every_ending(cases):
    chance = Random(0)
    for _ in range(cases):
        rules = some_rules(chance).replace(players=chance.choice([2, 2, 3, 4]))
        # Without a limit, a loop that the engine cannot detect takes it 100,000 rounds.
        rules = rules.replace(round_limit=None if rules.can_cycle else 100)
        ranks = usable_ranks(rules.score, chance.choice(["2JA", "23JA"]))
        cards = new_pack(1, ranks, jokers=rules.up == 1 and not rules.negatives)
        hands = [chance.choices(cards, k=chance.randint(1, 9)) for _ in range(rules.players)]
        strategies = chance.choices(BY_RANK, k=rules.players)
        trial = Trial.checked(rules, hands, shuffle_hands=True, strategies=strategies)
        for seed in range(3):
            assert_same_game(trial, seed)


@pytest.mark.parametrize("short", ["lose", "last-card", "fewer"])
@pytest.mark.parametrize("face_down", [0, 1, 2])
def test_every_way_for_two_players_to_run_short(short, face_down):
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
        {"prisoners": True, "players": 3, "score": "product", "underdog": True},
        {"score": "sum"},
        {"score": "difference", "pickup": "winner-last", "automatic": True},
        {"one_pass": True},
        {"players": 4, "ties": "duel", "underdog": True},
        {"players": 3, "ties": "duel", "upset": True, "prisoners": True},
        {"by_value": True, "short": "fewer"},
        {"war_limit": 3},
        {"pickup": "best-first", "peace": True},
        {"pickup": "last-first", "face_down": 4},
        {"negatives": True, "underdog": True},
        {"score": "fraction"},
    ],
    ids=str,
)
def test_whole_games(preset, changes):
    rules = Rules.preset(preset, ranks=RANKS[0] + RANKS[8:], **changes)
    trial = Trial.checked(rules, strategies=["K"] * rules.players)
    for seed in range(12):
        assert_same_game(trial, seed)


def test_a_game_that_chance_cannot_end_is_endless_after_the_most_rounds(monkeypatch):
    for module in ("war.engine.game", "war.lab.fast.game"):
        monkeypatch.setattr(f"{module}.MAX_ROUNDS", 60)
    trial = Trial.checked(Rules())
    assert {bool(trial.fast_path.play(seed).winners) for seed in range(40)} == {True, False}
    for seed in range(40):
        assert_same_game(trial, seed)


@pytest.mark.parametrize("cap", [30, 45, 70])
def test_a_cycle_is_told_from_the_cap_just_as_the_engine_tells_it(monkeypatch, cap):
    for module in ("war.engine.game", "war.lab.fast.game"):
        monkeypatch.setattr(f"{module}.MAX_ROUNDS", cap)
    trial = Trial.checked(Rules(ranks="2345", face_down=0, pickup="seat"))
    games = [trial.game(seed).played for seed in range(200)]
    summary = trial.play(0, range(200))
    assert summary.cycles == sum(game.cycles for game in games) > 0
    assert summary.capped == sum(not (game.winners or game.cycles) for game in games) > 0


def test_a_long_loop_is_found_well_before_the_cap():
    trial = Trial.checked(Rules(pickup="seat"))
    loops = [game for game in map(trial.fast_path.play, range(60)) if not game.winners]
    assert all(game.cycles for game in loops)
    assert 2_000 < max(game.rounds for game in loops) < 50_000


def test_a_player_who_thinks_is_left_to_the_engine():
    trial = Trial.checked(Rules(prisoners=True), strategies=["never", lambda view: True])
    assert trial.fast_path is None


def test_a_trial_that_has_been_played_can_still_be_sent_to_a_worker():
    trial = Trial.checked(Rules(players=3))
    played = trial.play(0, range(3))
    assert pickle.loads(pickle.dumps(trial)).play(0, range(3)) == played
