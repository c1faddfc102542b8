import pytest

from war import CardError, ChoiceError, Game, GameOverError, Outcome, Rules, RulesError, events
from war.engine.events import Piles
from war.engine.options import MAX_ROUNDS


def test_a_war_is_told_in_order():
    rules = Rules(face_down=1, pickup="seat")
    assert Game(rules, hands=["7S 2S KS", "7H 3H 9H 4H"]).play_round() == (
        events.Flipped(0, ("7S",), 7, False, Piles(2)),
        events.Flipped(1, ("7H",), 7, False, Piles(3)),
        events.Compared((0, 1)),
        events.WarDeclared(1, "tie", (0, 1)),
        events.LaidFaceDown(0, ("2S",), Piles(1)),
        events.Flipped(0, ("KS",), 13, False, Piles(0)),
        events.LaidFaceDown(1, ("3H",), Piles(2)),
        events.Flipped(1, ("9H",), 9, False, Piles(1)),
        events.Compared((0,)),
        events.Collected(0, ("7S", "2S", "KS", "7H", "3H", "9H"), Piles(6)),
    )


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        ([["AS"]], "2 players need 2 hands, not 1"),
        ([["AS"], []], "seat 1 is empty"),
        ([["AS"], ["ZZ"]], "'ZZ' is not a card"),
        ([["AS"], 5], "A hand is a list of cards"),
        ("AS", "one hand for each player"),
        ([["AS"], ["2S"] * 216], "217 cards"),
    ],
)
def test_bad_hands(hands, message):
    with pytest.raises(CardError, match=message):
        Game(Rules(), hands=hands)


def test_a_given_joker_cannot_be_added():
    with pytest.raises(CardError, match="joker"):
        Game(Rules(score="sum"), hands=[["XX"], ["2S"]])


@pytest.mark.parametrize("seed", [-1, 10**12, 1.5, "7", True])
def test_bad_seeds(seed):
    with pytest.raises(RulesError, match="seed must be"):
        Game(Rules(), seed=seed)


def test_seed_defaults():
    assert Game(Rules(), hands=[["AS"], ["2S"]]).seed == 0
    assert len({Game().seed for _ in range(3)}) == 3


@pytest.mark.parametrize(
    ("prisoners", "message"),
    [({0, 1}, "discard pile is empty"), ({2}, "no seat 2"), ({-1}, "no seat"), (0, "set of seats")],
)
def test_a_refused_choice_changes_nothing(prisoners, message):
    game = Game(Rules(prisoners=True), hands=["KS 2S 3S", "4H 5H 6H"])
    game.play_round()
    untouched = game.copy()
    with pytest.raises(ChoiceError, match=message):
        game.play_round(prisoners=prisoners)
    assert game.record == untouched.record
    assert game.play_round({0}) == untouched.play_round({0})


def test_prisoners_need_their_rule():
    with pytest.raises(ChoiceError, match="prisoners is off"):
        Game(Rules.preset("battle"), seed=1).play_round({0})


def test_calling_time_ends_the_game_and_is_recorded():
    game = Game(Rules(), hands=["KS 2S", "4H 5H"])
    game.play_round()
    game.call_time()
    assert game.outcome == Outcome((0,), "time-limit")
    assert Game.from_record(game.record).outcome == game.outcome
    for move in (game.play_round, game.call_time):
        with pytest.raises(GameOverError, match="over"):
            move()
    assert game.rounds == 1


def test_shuffled_hands_keep_their_cards_and_their_record():
    hands = ["AS KS QS JS TS 9S", "2H 3H 4H 5H 6H 7H"]
    game = Game(Rules(), 3, hands=hands, shuffle_hands=True)
    assert " ".join(game.hands[0]) != hands[0]
    assert sorted(game.hands[0]) == sorted(hands[0].split())
    assert Game.from_record(game.record).hands == game.hands


@pytest.mark.parametrize("cap", [500, pytest.param(MAX_ROUNDS, marks=pytest.mark.soak)])
def test_a_game_that_meets_the_cap_is_endless_with_no_cycle(monkeypatch, cap):
    assert MAX_ROUNDS == 100_000
    monkeypatch.setattr("war.engine.game.MAX_ROUNDS", cap)
    game = Game(Rules(pickup="seat", time_limit=60), hands=["4S 2S", "3H 5H"])
    while game.outcome is None:
        game.play_round()
    assert (game.rounds, game.outcome) == (cap, Outcome((0, 1), "endless", None))
