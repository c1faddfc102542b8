"""Which stickers a player holds, and which they are offered."""

import random

from war.family.album import GIFTS, STICKERS, collection_of, prize_for
from war.saves.stickers import Earned

# A release saved only a number of games, and gave these in this order.
RELEASED = """
lady-beetle rainbow butterfly snail sunflower honeybee spouting-whale crab tropical-fish
octopus turtle desert-island strawberry ice-cream doughnut watermelon cupcake kite ringed-planet
rocket robot flying-saucer star crescent-moon locomotive tractor fire-engine helicopter automobile
sailboat unicorn sauropod dragon castle gem-stone crown"""


def released(games, unnamed=0):
    return collection_of(Earned(unnamed, tuple(map(str, range(games - unnamed)))))


def test_a_released_album_fills_in_order_and_then_goes_round_again():
    keys = RELEASED.split() * 3
    for games in range(1, 80):
        for unnamed in (0, games // 2, games):
            copies, newest = released(games, unnamed)
            assert {s.key: n for s, n in copies.items()} == {
                key: keys[:games].count(key) for key in keys[:games]
            }
            assert newest.key == keys[games - 1]


def test_gifts_keep_their_places_so_that_nobody_loses_one():
    assert {
        games: gift[:2]
        for games in range(1, 80)
        for gift in released(games).gifts
        if gift not in released(games - 1).gifts
    } == {
        2: ("back", "rainbow"),
        5: ("felt", "meadow"),
        9: ("back", "ocean"),
        12: ("felt", "lagoon"),
        16: ("back", "melon"),
        20: ("back", "rocket"),
        24: ("felt", "night"),
        30: ("back", "sunset"),
        36: ("felt", "palace"),
    }


def test_any_choices_fill_the_album_in_36_games_and_bring_each_gift_once():
    for seed in range(10):
        luck, earned, gifts = random.Random(seed), Earned(), []
        for game in map(str, range(40)):
            earned = earned.with_games([game])
            prize = prize_for(game, earned)
            assert 2 <= len(set(prize.offered)) == len(prize.offered) <= 3
            assert collection_of(earned).newest == prize.offered[0]
            new = [each for each in prize.offered if each not in prize.had_before]
            assert len(new) >= min(2, len(STICKERS) - int(game))
            choice = luck.choice(new or prize.offered)
            earned = earned._replace(picks={**earned.picks, game: choice.key})
            gifts += filter(None, [prize.gift_with(choice)])
        assert (tuple(collection_of(earned).copies), sorted(gifts)) == (STICKERS, sorted(GIFTS))
