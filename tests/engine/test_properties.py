import dataclasses
from collections import Counter

import pytest
from hypothesis import given, settings

from tests.strategies import every_third_prisoner, play_out, rule_sets, seeds
from war import Game, Rules
from war.engine.cards import new_pack
from war.engine.events import GameEnded

quick = settings(max_examples=80, deadline=None, derandomize=True, database=None)
# For the properties that play whole games, some of which are very long.
few_or_many = pytest.mark.parametrize("examples", [20, pytest.param(300, marks=pytest.mark.soak)])


@quick
@given(rule_sets(), seeds)
def test_every_card_exists_once_after_every_round(rules, seed):
    pack = Counter(new_pack(rules.decks, rules.ranks, rules.jokers))
    game = Game(rules, seed)
    while game.outcome is None and game.rounds < 300:
        game.play_round(every_third_prisoner(game))
        assert Counter(sum(game.hands, game.set_aside + game.on_table)) == pack


@few_or_many
def test_every_game_ends_and_its_record_rebuilds_it(examples):
    @settings(quick, max_examples=examples)
    @given(rule_sets(), seeds)
    def check(rules, seed):
        game = play_out(Game(rules, seed))
        again = Game.from_record(game.record)
        assert game.outcome.winners
        assert (again.outcome, again.hands, again.wars) == (game.outcome, game.hands, game.wars)
        assert again.record == game.record

    check()


@quick
@given(rule_sets(), seeds)
def test_a_seed_and_a_copy_replay_identically(rules, seed):
    first = play_out(Game(rules, seed), rounds=5)
    games = [first, first.copy(), play_out(Game(rules, seed), rounds=5)]
    while first.outcome is None and first.rounds < 200:
        a, b, c = (game.play_round(every_third_prisoner(game)) for game in games)
        assert a == b == c
    assert games[0].record == games[1].record == games[2].record


@few_or_many
def test_bottom_and_discard_agree_when_nothing_uses_the_pile(examples):
    @settings(quick, max_examples=examples)
    @given(rule_sets(prisoners=False, reshuffle=False), seeds)
    def check(rules, seed):
        bottom, discard = (
            play_out(Game(rules.replace(winnings=winnings), seed), rounds=1000)
            for winnings in ("bottom", "discard")
        )
        assert (bottom.hands, bottom.outcome) == (discard.hands, discard.outcome)
        assert (bottom.rounds, bottom.wars) == (discard.rounds, discard.wars)

    check()


@quick
@given(rule_sets(), seeds)
def test_events_are_frozen_and_account_for_every_pile(rules, seed):
    game = Game(rules, seed)
    piles = list(game.piles)
    while game.outcome is None and game.rounds < 100:
        events = game.play_round(every_third_prisoner(game))
        for event in events:
            if hasattr(event, "piles"):
                piles[event.seat] = event.piles
        assert tuple(piles) == game.piles
        assert (events[-1] == GameEnded(game.outcome)) == (game.outcome is not None)
        assert len({hash(event) for event in events}) > 1
        with pytest.raises(dataclasses.FrozenInstanceError):
            events[0].seat = 1


def test_the_deal_is_unbiased():
    deals = 5200
    places = Counter(
        pair for seed in range(deals) for pair in enumerate(sum(Game(Rules(), seed).hands, ()))
    )
    expected = deals / 52
    chi_square = sum((count - expected) ** 2 / expected for count in places.values())
    # A fair shuffle gives 52 × 51 with a standard deviation of 74.
    assert len(places) == 52 * 52
    assert abs(chi_square - 52 * 51) < 4 * 74
