"""What the worked cases leave out: refusals, the order of play, events and the record."""

from random import Random

import pytest

from tests.strategies import cards_in_rotation, play_out, some_hand_rules
from war import ChoiceError, Game, Record, Rules, RulesError, WarError, events
from war.engine.judge import judge
from war.events import Piles

TWO = Rules(hand=2, pickup="seat", face_down=1)


def test_the_winner_leads_and_the_flips_come_in_the_order_of_play():
    game = Game(TWO, hands=["2S KS 5S", "9H 3H 4H"])
    assert (game.leader, game.in_hand) == (0, (("2S", "KS"), ("9H", "3H")))
    assert game.play_round()[-2:] == (
        events.Drew(0, ("5S",), Piles(0, hand=2)),
        events.Drew(1, ("4H",), Piles(2, hand=2)),
    )
    assert (game.leader, game.order_of_play) == (1, (1, 0))
    assert game.seats_of(["4h"]) == {1: "4H"}
    assert game.play_round(cards={0: "5s", 1: "4♥"})[:2] == (
        events.Flipped(1, ("4H",), 4, False, Piles(2, hand=1), from_hand=True),
        events.Flipped(0, ("5S",), 5, False, Piles(0, hand=1), from_hand=True),
    )
    assert game.record.choices == bytes([0, 0, 1, 1])


@pytest.mark.parametrize("cards", [{0: "5S"}, {0: "KS", 1: "KS"}, {2: "KS"}, {0: 1}, ["KS"], "KS"])
def test_a_bad_choice_changes_nothing(cards):
    game = Game(TWO, hands=["2S KS 5S", "9H 3H 4H"])
    before = game.record, game.hands
    with pytest.raises(WarError):
        game.play_round(cards=cards)
    assert (game.record, game.hands) == before


def test_cards_need_a_hand_and_a_recorded_place_needs_a_card():
    with pytest.raises(ChoiceError, match="hand is 0"):
        Game(hands=["2S", "3S"]).play_round(cards={0: "2S"})
    with pytest.raises(ChoiceError, match="seat 1 in round 1 is not in its hand"):
        Game.from_record(Record(TWO, 0, ["2S 3S", "4S"], rounds=1, choices=b"\0\1"))


def test_events_account_for_every_hand_and_a_record_replays_from_any_round():
    chance = Random(0)
    for seed in range(60):
        game = Game(some_hand_rules(chance), seed)
        hands, piles = [*map(list, game.in_hand)], list(game.piles)
        while game.outcome is None and game.rounds < 30:
            for event in game.play_round(cards=cards_in_rotation(game)):
                left = ()
                match event:
                    case events.Drew(seat, cards):
                        hands[seat] += cards
                    case events.LaidFaceDown(cards=cards, from_hand=count):
                        left = cards[len(cards) - count :]
                    case events.Flipped() | events.DroppedOut():
                        left = event.cards[: event.from_hand]
                for card in left:
                    hands[event.seat].remove(card)
                if hasattr(event, "piles"):
                    piles[event.seat] = event.piles
            assert [*map(sorted, hands)] == [*map(sorted, game.in_hand)]
            assert tuple(piles) == game.piles
        half = play_out(Game(game.rules, seed), game.rounds // 2)
        assert game.record.until(half.rounds) == half.record
        assert Game.from_record(game.record).hands == game.hands


@pytest.mark.parametrize(
    "typed", ["4-A.7-JQK", "7-kqj.4-a", "7-J, 7-QK; 4 - A", "7–J Q K 4–A", "4-AA.7-JQK."]
)
def test_beats_has_one_form(typed):
    assert Rules(beats=typed).beats == "4-A.7-JQK"


@pytest.mark.parametrize(
    "options",
    [
        *({"beats": text} for text in ("7-7", "7", "7-", "-A", "78-A", "7-Z", "7--A", None)),
        {"beats": "2-A", "score": "sum"},
        {"beats": "2-A", "negatives": True},
        {"hand": 1},
        {"hand": 8},
        {"hand": 2, "prisoners": True},
        {"hand": 2, "score": "sum"},
        {"by_suit": True, "jokers": True},
        {"by_suit": True, "negatives": True},
        {"by_suit": True, "players": 5},
        {"card_limit": 1},
    ],
)
def test_a_refusal_names_the_field(options):
    with pytest.raises(RulesError, match=next(iter(options))):
        Rules(**options)


def test_beats_is_told_as_an_upset():
    showings = {0: ["AS"], 1: ["2S"], 2: ["9S"]}
    assert judge(Rules(beats="2-A"), showings) == judge(Rules(upset=True), showings)
    assert judge(Rules(beats="A-2"), showings).why == "higher"
