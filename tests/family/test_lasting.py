import pytest

from war import Game
from war.family.new_game.lasting import for_a_crowd, often_ends_at_once
from war.family.new_game.tiles import GAME_TILES, WORLD_TILES, tile_rules
from war.link.levels import has_hands
from war.maths.topics import LEVELS, topic_of

GAMES = [(tile, "add-10") for tile in GAME_TILES | WORLD_TILES] + [
    (topic_of(level).key, level) for level in LEVELS if not has_hands(level)
]


def ended_within(rounds, rules, deals=200):
    games = [Game(rules, seed) for seed in range(deals)]
    for game in games:
        while game.outcome is None and game.rounds < rounds:
            game.play_round()
    return sum(game.outcome is not None for game in games)


def test_everything_at_once_for_eight_lasts():
    rules = tile_rules("everything", "add-10", 8)
    assert ended_within(1, rules.replace(decks=4, ties="best")) == 35
    assert ended_within(1, for_a_crowd(rules)) == 0
    assert for_a_crowd(rules).name == rules.name


@pytest.mark.parametrize(("tile", "level"), GAMES)
def test_every_tile_lasts_at_every_big_table(tile, level):
    for players in range(3, 9):
        rules = for_a_crowd(tile_rules(tile, level, players))
        assert not often_ends_at_once(rules), players
        assert ended_within(3, rules, deals=80) <= 4, players
