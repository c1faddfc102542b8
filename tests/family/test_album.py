"""Which sticker a game earns, and what it brings."""

from collections import Counter

from war.family.album import GIFTS, STICKERS, copies, gift_of, gifts_earned, sticker_for


def test_the_album_fills_with_no_repeat_and_then_goes_round_again():
    keys = [sticker_for(game).key for game in range(1, 73)]
    assert len(set(keys[:36])) == len(STICKERS) == 36
    assert keys[36:] == keys[:36]


def test_copies_are_the_stickers_that_the_games_earned():
    for games in range(80):
        earned = Counter(sticker_for(game) for game in range(1, games + 1))
        assert [copies(sticker, games) for sticker in STICKERS] == [earned[s] for s in STICKERS]


def test_each_gift_comes_once_and_stays():
    for games in range(80):
        assert gifts_earned(games) == tuple(filter(None, map(gift_of, range(games + 1))))
    assert gifts_earned(1000) == GIFTS


def test_gifts_keep_their_places_so_that_nobody_loses_one():
    assert {game: gift[:2] for game in range(80) if (gift := gift_of(game))} == {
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
