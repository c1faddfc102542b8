import json

import pytest

from war import Game, Rules, RulesError, simulate
from war.lab import Summary
from war.lab.run.trial import Trial

ONE_ROUND = Rules(round_limit=1)


@pytest.mark.parametrize("sizes", [(1000, 1000), (130, 47, 200), (3, 1, 12)])
def test_added_runs_count_their_opening_wars_in_order(sizes):
    total = Summary((0, 0))
    for size in sizes:
        total += simulate(ONE_ROUND, size, seed=total.games)
    games = [Game(ONE_ROUND, seed) for seed in range(sum(sizes))]
    opened = [bool(game.play_round() and game.wars) for game in games]
    points = total.opening_wars_so_far()
    assert points == [(played, sum(opened[:played])) for played, _ in points]
    assert points[-1] == (sum(sizes), total.opening_wars.total())
    assert Summary.unpack(json.loads(json.dumps(total.pack()))) == total


def test_there_are_7_opening_wars_in_the_first_100_games_of_two_runs():
    total = simulate(ONE_ROUND, 1000, 0) + simulate(ONE_ROUND, 1000, 1000)
    assert dict(total.opening_wars_so_far())[100] == 7


def test_a_batch_from_the_middle_of_a_run_can_be_added_to_anything():
    total = simulate(ONE_ROUND, 20, 70) + Trial.checked(ONE_ROUND).play(0, range(90, 300))
    for played, wars in total.opening_wars_so_far():
        assert wars == simulate(ONE_ROUND, played, 70).opening_wars.total()
    assert played == 230


def test_only_games_of_as_many_players_add_up():
    with pytest.raises(RulesError, match="2 players cannot be added to games of 3"):
        simulate(ONE_ROUND, 1) + simulate(ONE_ROUND.replace(players=3), 1)


def test_a_game_that_met_the_cap_is_not_a_cycle():
    capped = simulate(Rules(decks=4, jokers=True, face_down=0, pickup="seat"), 1, seed=9)
    looped = simulate(Rules(pickup="seat"), 2, seed=20, hands=["AS 2S", "3H KH"])
    both = capped + looped
    assert (both.endless, both.capped, both.cycles) == (3, 1, 2)
    assert (both.endless_seed, both.capped_seed, both.cycle_seed) == (9, 9, 20)
