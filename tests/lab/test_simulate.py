import json
import math
import multiprocessing
import os
import pickle
import random
from collections import Counter

import pytest

from war import Game, Rules, simulate
from war.engine.chance import MAX_SEED
from war.lab.run.batches import Run
from war.lab.run.pool import workers_for
from war.lab.run.simulation import complete
from war.lab.run.trial import Trial
from war.lab.stats.estimates import mean, share
from war.lab.stats.summary import Summary
from war.link.hands import read_hands
from war.players import STRATEGIES, play_out
from war.ui.device import Hardware

SMALL = {"ranks": "9TJQKA"}


def engine_games(rules, seeds, strategies=None, **deal):
    games = [Game(rules, seed, **deal) for seed in seeds]
    for game in games:
        play_out(game, strategies or [STRATEGIES["never"]] * rules.players)
    return games


@pytest.mark.parametrize(
    "rules",
    [
        Rules(**SMALL),
        Rules(ranks="2345678", pickup="seat"),
        Rules.preset("battle", players=3, **SMALL),
        Rules(score="sum", one_pass=True),
        Rules(round_limit=4),
    ],
    ids=["classic", "some endless", "three", "engine only", "many draws"],
)
def test_a_summary_counts_the_engines_own_games(rules):
    games = engine_games(rules, range(7, 87))
    ended = [game for game in games if game.outcome.reason != "endless"]
    summary = simulate(rules, games=80, seed=7)

    winners = Counter(game.outcome.winners for game in ended)
    assert summary.wins == tuple(winners[(seat,)] for seat in range(rules.players))
    assert summary.draws == sum(len(game.outcome.winners) > 1 for game in ended)
    assert (summary.endless, summary.games) == (80 - len(ended), 80)
    assert summary.lengths == Counter(game.rounds for game in ended)
    assert summary.mean_rounds == sum(game.rounds for game in ended) / len(ended)
    assert summary.mean_wars == sum(game.wars for game in ended) / len(ended)
    assert sum(depth * rounds for depth, rounds in summary.chains.items()) == summary.wars
    assert summary.shortest.seed == min(ended, key=lambda game: game.rounds).seed
    assert summary.longest.seed == max(ended, key=lambda game: game.rounds).seed
    assert summary.most_wars.seed == max(ended, key=lambda game: game.wars).seed
    assert summary.endless_seed == next((g.seed for g in games if g not in ended), None)

    aces = [sum(card.rank == "A" for card in Game(rules, game.seed).hands[0]) for game in games]
    won = [game in ended and game.outcome.winners == (0,) for game in games]
    assert summary.aces_dealt == Counter(aces)
    assert summary.aces_won == Counter(n for n, has_won in zip(aces, won, strict=True) if has_won)


def test_the_opening_wars_can_be_read_back_at_any_checkpoint():
    for games, wars in simulate(Rules(**SMALL), 130).opening_wars_so_far():
        fresh = [Game(Rules(**SMALL), seed) for seed in range(games)]
        assert wars == sum(bool(game.play_round() and game.wars) for game in fresh)
    assert games == 130


def test_strategies_are_names_ranks_or_functions():
    rules = Rules(prisoners=True, **SMALL)
    by_rank = simulate(rules, 20, strategies=["k", " Never"])
    by_function = [lambda view: view.prisoner.rank in "KA", lambda view: False]
    assert by_rank == simulate(rules, 20, strategies=by_function)
    assert by_rank != simulate(rules, 20)
    assert simulate(rules, 20).rounds == sum(game.rounds for game in engine_games(rules, range(20)))


def test_when_every_game_is_endless_there_is_no_mean():
    summary = simulate(Rules(pickup="seat"), 3, hands=[["AS", "2S"], ["3H", "KH"]])
    assert (summary.endless, summary.shortest) == (3, None)
    assert math.isnan(summary.mean_rounds)
    assert math.isnan(summary.mean_wars)


def test_the_number_of_workers_changes_nothing():
    assert simulate(games=600, seed=5, workers=3) == simulate(games=600, seed=5)
    assert not multiprocessing.active_children()


def test_batches_that_finish_out_of_order_always_leave_a_shorter_run():
    run = Run([Trial.checked(Rules(**SMALL))], 40, seed=3)
    batches = list(iter(run.next_batch, None))
    random.Random(1).shuffle(batches)
    for batch in batches:
        run.add(batch, run.play(batch), seconds=1)
        if run.played:
            assert run.summaries[0] == simulate(Rules(**SMALL), run.played, 3)
    assert run.is_complete


def test_a_summary_survives_json():
    summary = simulate(Rules(pickup="seat"), 30)
    assert Summary.unpack(json.loads(json.dumps(summary.pack()))) == summary


def test_a_run_does_not_keep_its_games():
    def kept(games):
        run = Run([Trial.checked(Rules(round_limit=1, ranks="23"))], games, seed=0)
        complete(run, workers=1)
        return len(pickle.dumps(vars(run) | {"trials": None}))

    assert kept(10_000) < kept(1_000) + 200


def test_the_time_left_follows_the_pace_so_far():
    run = Run([Trial.checked(Rules(round_limit=1))], 100, seed=0)
    assert run.seconds_left(workers=2) is None
    batch = run.next_batch()
    run.add(batch, run.play(batch), seconds=len(batch.numbers))
    assert run.seconds_left(workers=2) == (100 - run.played) / 2


@pytest.mark.parametrize(
    ("cores", "gigabytes", "has_touch", "workers"),
    [(4, 8, True, 4), (32, 8, False, 6), (8, 2, False, 2), (8, None, True, 2), (0, None, False, 1)],
)
def test_a_browser_gets_a_worker_for_each_core_up_to_a_cap(cores, gigabytes, has_touch, workers):
    assert workers_for(Hardware(cores, gigabytes, has_touch)) == workers


def refuse(view):
    raise KeyError("a bad strategy")


def die(view):
    os._exit(1)


@pytest.mark.parametrize(("strategy", "error"), [(refuse, KeyError), (die, ChildProcessError)])
def test_trouble_in_a_worker_reaches_the_caller(strategy, error):
    with pytest.raises(error):
        simulate(Rules(prisoners=True), 50, strategies=[strategy, "never"], workers=2)
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"rules": Rules(time_limit=60)}, "time limit cannot be simulated"),
        ({"rules": "classic"}, "rules must be a Rules value"),
        ({"games": 0}, "games must be a whole number from 1"),
        ({"games": 10.5}, "games must be"),
        ({"games": 10**10}, "games must be"),
        ({"seed": -1}, "seed must be"),
        ({"seed": MAX_SEED, "games": 2}, "would pass the last seed"),
        ({"workers": 0}, "workers must be"),
        ({"hands": [["AS"]]}, "2 players need 2 hands"),
        ({"hands": [["AS"], ["1S"]]}, "'1S' is not a card"),
        ({"strategies": ["never"]}, "2 players need 2 strategies"),
        ({"strategies": "never"}, "must be a list"),
        ({"strategies": ["never", "bold"]}, "'bold' is not a strategy"),
        ({"strategies": ["never", None]}, "None is not a strategy"),
    ],
)
def test_bad_arguments_are_refused_by_name(arguments, message):
    with pytest.raises(ValueError, match=message):
        simulate(**arguments)


class TestPublishedFigures:
    def test_the_first_flip_is_a_war_3_times_in_51(self):
        summary = simulate(Rules(round_limit=1), 20_000)
        found = share(summary.opening_wars.total(), summary.games)
        assert found.low < 3 / 51 < found.high

    def test_a_reshuffled_game_takes_233_rounds(self):
        """github.com/sambecker/rustwar"""
        found = mean(simulate(Rules(reshuffle=True), 2_000).lengths)
        assert found.low < 233 < found.high

    def test_four_aces_win_65_and_a_half_percent(self):
        """hectorpefo.github.io, "Card Wars" """
        hands = read_hands(["A A A A", "the rest"], Rules())
        summary = simulate(games=6_000, hands=hands, shuffle_hands=True)
        found = share(summary.wins[0], summary.games)
        assert found.low < 0.655 < found.high
