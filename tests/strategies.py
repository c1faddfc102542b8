"""Random rule sets and ways to play them, for every property test."""

from hypothesis import strategies as st

from war import Rules
from war.engine.cards import RANKS
from war.engine.chance import MAX_SEED
from war.engine.mixes import playable
from war.engine.options import OPTIONS, Choice, Switch

BEATS = ["", "", "", "4-A.7-JQK", "2-3A.9-TX.A-2.K-5"]

seeds = st.integers(0, MAX_SEED)


@st.composite
def rule_sets(draw, **fixed):
    options = {
        "players": draw(st.integers(2, 8)),
        "decks": draw(st.integers(1, 4)),
        "ranks": draw(st.just(RANKS) | st.sets(st.sampled_from(RANKS), min_size=2).map(sorted)),
        "face_down": draw(st.integers(0, OPTIONS["face_down"].high)),
        "round_limit": draw(st.none() | st.integers(1, 200)),
        "war_limit": draw(st.sampled_from([None, None, None, 1, 3, 10])),
        "hand": 0,
        "card_limit": draw(st.sampled_from([None, None, None, 10, 30, 40])),
        "beats": draw(st.sampled_from(BEATS)),
    }
    for name, option in OPTIONS.items():
        if isinstance(option, Switch):
            options[name] = draw(st.booleans())
        elif isinstance(option, Choice):
            options[name] = draw(st.sampled_from(option.values))
    if draw(st.booleans()):
        options |= {"score": "rank", "negatives": False}
    return Rules(**playable(options | fixed))


def some_rules(chance, **fixed):
    """Every switch and choice at random, far faster than Hypothesis can draw them."""
    options = Rules().options() | {
        "face_down": chance.randint(0, OPTIONS["face_down"].high),
        "war_limit": chance.choice([None, None, None, None, 2, 9]),
        "card_limit": chance.choice([None, None, None, None, 12, 35]),
        "beats": chance.choice(BEATS),
    }
    for name, option in OPTIONS.items():
        if isinstance(option, Switch):
            options[name] = chance.random() < 0.3
        elif isinstance(option, Choice):
            options[name] = chance.choice(option.values)
    if chance.random() < 0.6:
        options["score"] = "rank"
    return Rules(**playable(options | fixed))


def some_hand_rules(chance):
    options = some_rules(chance).options() | {
        "players": chance.choice([2, 2, 3, 4, 8]),
        "decks": chance.choice([1, 1, 2]),
        "ranks": chance.choice([RANKS, "27JA"]),
        "hand": chance.randint(2, 7),
    }
    return Rules(**playable(options | {"score": "rank", "prisoners": False}))


def every_third_prisoner(game):
    return {
        seat
        for seat in range(game.rules.players)
        if game.may_play_prisoner(seat) and (game.rounds + seat) % 3 == 0
    }


def cards_in_rotation(game):
    hands = enumerate(game.in_hand)
    return {seat: hand[(game.rounds + seat) % len(hand)] for seat, hand in hands if hand}


def play_out(game, rounds=None):
    while game.outcome is None and game.rounds != rounds:
        game.play_round(every_third_prisoner(game), cards_in_rotation(game))
    return game
