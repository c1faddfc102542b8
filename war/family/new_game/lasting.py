"""Making a game last. At a big table, one chain of wars can use up everybody's cards."""

from functools import lru_cache

from war.engine.game import Game
from war.engine.options import MAX_DECKS
from war.engine.rules import Rules

SMALLEST_TO_SUIT = 3
CROWD = 4
AT_ONCE_ROUNDS = 3
_TRIAL_GAMES = 40
_TOO_MANY_ENDED = 4
_SHORTEST_PASS = 10
_ROUNDS_FOR_A_PASS = 20


@lru_cache(maxsize=64)
def for_a_crowd(rules: Rules) -> Rules:
    """The same game, with enough cards and few enough wars for its number of players."""
    if rules.players >= SMALLEST_TO_SUIT and rules.ties == "any":
        rules = rules.replace(ties="duel")
    if rules.players < CROWD:
        return rules
    pairs = (rules.players + 1) // 2
    # One pass lasts as long as a hand does, so hands stay as near their size as they can.
    decks = min(MAX_DECKS, rules.decks * pairs) if rules.one_pass else max(rules.decks, pairs)
    suited = rules.replace(decks=decks)
    if rules.automatic:
        # Among so many cards there is often a 2, so wars come in long chains and must be cheap.
        face_down = min(rules.face_down, 1) if rules.players > CROWD else rules.face_down
        suited = suited.replace(decks=MAX_DECKS, face_down=face_down)
    hand = len(Game(suited, 0).hands[0]) if rules.one_pass else 0
    if 0 < hand < _SHORTEST_PASS * rules.up:
        suited = suited.replace(one_pass=False, round_limit=rules.round_limit or _ROUNDS_FOR_A_PASS)
    return suited


@lru_cache(maxsize=64)
def card_limits(rules: Rules) -> range:
    """The limits worth playing to: more cards than a player is dealt, up to all that there are."""
    dealt = len(Game(rules, 0).hands[0])
    return range(dealt + 1, dealt * rules.players + 1)


def usual_card_limit(rules: Rules) -> int:
    """A limit about halfway from the deal to all the cards: 40 in the classic game."""
    limits = card_limits(rules)
    return limits[len(limits) // 2]


def fitting_card_limit(rules: Rules) -> int | None:
    """The game's own card limit, unless a change to the pack or the seats has made it pointless."""
    if rules.card_limit is None or rules.card_limit in card_limits(rules):
        return rules.card_limit
    return usual_card_limit(rules)


@lru_cache(maxsize=64)
def often_ends_at_once(rules: Rules) -> bool:
    ended = 0
    for seed in range(_TRIAL_GAMES):
        game = Game(rules, seed)
        while game.outcome is None and game.rounds < AT_ONCE_ROUNDS:
            game.play_round()
        ended += game.outcome is not None
        if ended == _TOO_MANY_ENDED:
            return True
    return False
