from itertools import pairwise
from random import Random

import pytest

from tests.strategies import cards_in_rotation, some_hand_rules
from war import ChoiceError, Game, Rules, tournament
from war.engine.cards import RANKS, Card
from war.players import (
    LADDER,
    STRATEGIES,
    Onlooker,
    choose_cards,
    hint,
    play_out,
    review,
    view_of,
    yet_to_play,
)
from war.players.card_reasons import why_this_card

TACTICS = Rules.preset("tactics")
SHARP, STEADY = STRATEGIES["sharp"], STRATEGIES["steady"]


def watched(game):
    return game, Onlooker(game.rules, game.piles, given=game.record.hands is not None)


def answering(led, hand, **changes):
    rules = TACTICS.replace(**changes)
    return view_of(*watched(Game(rules, hands=[f"{led} 2C 2C 2C 2C", hand])), [led])


@pytest.mark.parametrize(
    ("led", "changes", "steady", "easy"),
    [
        ("8S", {}, "9H", "KH"),
        ("AS", {}, "3H", "7H"),
        ("KS", {}, "3H", "7H"),
        ("AS", {"beats": "9-A"}, "9H", "9H"),
        ("8S", {"peace": True}, "7H", "3H"),
    ],
)
def test_answers(led, changes, steady, easy):
    view = answering(led, "7H KH 3H 9H", **changes)
    assert (STEADY(view), STRATEGIES["easy"](view)) == (steady, easy)


def test_under_any_rules_the_view_is_true_and_every_player_has_a_card():
    chance = Random(1)
    for seed in range(50):
        game, onlooker = watched(Game(some_hand_rules(chance), seed))
        asked = chance.randrange(20)
        while game.outcome is None and game.rounds < 40:
            cards, order = cards_in_rotation(game), game.order_of_play
            view = view_of(game, onlooker, [cards[seat] for seat in order[: seed % len(order)]])
            for held, places in zip(game.hands, view.upcoming, strict=True):
                assert len(held) == len(places)
            for seat, hand in enumerate(game.in_hand):
                places, held = view.upcoming[seat], game.hands[seat]
                assert set(hand) <= {card for place in places[: len(hand)] for card in place}
                assert all(held[at] in places[at] for at in range(len(hand), len(held)))
            if game.rounds == asked:
                assert all(each.strategy(view) in view.hand for each in LADDER[:-1])
                assert hint(view).card in view.hand
            onlooker.watch(game.play_round(cards=cards))


def test_a_view_has_nothing_of_a_rivals_hand_or_of_any_deck():
    first = view_of(*watched(Game(TACTICS.replace(hand=2), hands=["2S 9S 4S 5S", "3H 4H 5H AH"])))
    other = view_of(*watched(Game(TACTICS.replace(hand=2), hands=["2S 9S 5S 4S", "AH 5H 4H 3H"])))
    assert first == other


def test_sharp_plays_the_same_game_in_every_python():
    game = Game(TACTICS.replace(ranks="789TJQKA"), 1)
    play_out(game, [SHARP, STEADY])
    assert game.record.choices.hex() == "030002000001040402030204010403000303030304000402"


def test_the_hint_is_sharps_card_with_a_reason():
    view = answering("8S", "9H 3H", round_limit=1)
    advice = hint(view)
    assert advice == (False, "Play the 9. It is your cheapest card that wins.")
    assert advice.card == SHARP(view) == "9H"


@pytest.mark.parametrize(("card", "said"), [("5S", "Lead a poor card"), ("JS", "They must spend")])
def test_a_low_lead_is_not_said_to_cost_a_good_card(card, said):
    game, onlooker = watched(Game(TACTICS, hands=["2S 5S JS KS", "3H 4H 6H 7H"]))
    assert why_this_card(view_of(game, onlooker, []), Card(card)).startswith(said)


def test_choosing_stops_at_a_seat_with_no_strategy_and_refuses_a_card_not_held():
    game, onlooker = watched(Game(TACTICS.replace(players=3), hands=["5S 2S", "9H 3H", "KD TD"]))
    assert choose_cards(game, onlooker, {0: STEADY, 2: STEADY}) == {0: "2S"}
    cards = choose_cards(game, onlooker, {0: STEADY, 2: STEADY}, led=["2S", "9H"])
    assert cards == {0: "2S", 1: "9H", 2: "TD"}
    with pytest.raises(ChoiceError, match="seat 0 must return a card of view"):
        choose_cards(game, onlooker, {0: lambda view: True})


def test_in_tactics_what_a_rival_has_yet_to_play_is_exact():
    for seed in range(10):
        game, onlooker = watched(Game(TACTICS, seed))
        while game.outcome is None:
            cards, rival = cards_in_rotation(game), game.leader
            left = list(game.hands[rival][: len(game.in_hand[rival]) + game.left_in_pass[rival]])
            left.remove(cards[rival])
            ranks = [card.rank for card in left]
            found = yet_to_play(view_of(game, onlooker, [cards[rival]]), rival)
            assert [*found.items()] == [(r, ranks.count(r)) for r in RANKS if r in ranks]
            onlooker.watch(game.play_round(cards=cards))


def test_the_review_finds_the_blunder_and_has_none_for_sharp():
    game = Game(TACTICS.replace(round_limit=1), hands=["8S 2S", "3H 9H"])
    game.play_round()
    *_, regret = review(game.record, 1)
    assert (regret.view.played, regret.played, regret.better) == ({0: "8S"}, "3H", "9H")

    game = Game(TACTICS.replace(ranks="TJQKA"), 3)
    play_out(game, [SHARP, STEADY])
    assert list(review(game.record, 0)) == [None] * (game.rounds + 1)


def test_the_ladder_has_eight_different_opponents():
    assert all(len(set(column)) == 8 for column in zip(*LADDER, strict=True))
    for lower, higher in pairwise(LADDER[:-1]):
        pair = {"lower": lower.strategy, "higher": higher.strategy}
        assert tournament(TACTICS, pair, games=40).shares["higher"] > 0.5, higher.character
