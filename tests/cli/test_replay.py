import json

import pytest

from tests.strategies import play_out
from war import Game, Rules
from war.cli.main import main
from war.engine.seating import Moment, Seating
from war.link import write_moment


@pytest.fixture
def replay(capsys):
    def run(link):
        assert main(["replay", link, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_a_deal_is_played_to_the_end(replay):
    game = play_out(Game(Rules.preset("battle", players=3), seed=42))
    told = replay("https://a.org/war/#rules=battle&players=3&seed=42")
    assert (told["seed"], told["rounds"], told["wars"]) == (42, game.rounds, game.wars)
    assert told["outcome"]["winners"] == list(game.outcome.winners)
    assert Rules(**told["rules"]) == game.rules


@pytest.mark.parametrize("rounds", [0, 30])
def test_a_moment_is_played_up_to_that_moment(replay, rounds):
    game = play_out(Game(Rules(prisoners=True), seed=7), rounds)
    told = replay(write_moment(Moment(game.record, Seating.usual(2))))
    assert (told["rounds"], told["outcome"]) == (rounds, None)
    assert told["hands"] == [list(hand) for hand in game.hands]
    assert told["counts"] == [len(hand) for hand in game.hands]


def test_a_link_with_no_seed_says_so_and_can_be_played_again(replay, capsys):
    told = replay("round_limit=20")
    assert told["fresh_deal"]
    assert replay(told["link"]) == told | {"fresh_deal": False}
    main(["replay", "round_limit=20"])
    assert "the link has no seed" in capsys.readouterr().out


def test_plain_output(capsys):
    main(["replay", "hands=5s2h2c2das,5h3h3c3dkd&names=ada&peace"])
    assert capsys.readouterr().out.splitlines() == [
        "Rules:   Peace (rules=classic&peace=1)",
        "Seed:    0 (the link gives the hands)",
        "Rounds:  1",
        "Wars:    1",
        "Cards:   Ada has 0, seat 1 has 10",
        "Outcome: seat 1 wins (all-cards: nobody else has a card)",
    ]


@pytest.mark.parametrize(
    ("link", "verdict"),
    [
        ("seed=1&round=3", "still being played"),
        ("seed=1&time_called", "a draw between seat 0 and seat 1 (time-limit"),
        ("hands=as2s,3hkh&pickup=seat", "repeating every"),
    ],
)
def test_verdicts(capsys, link, verdict):
    main(["replay", link])
    assert verdict in capsys.readouterr().out


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("hands=as,kd&round=40", "asks for round 40, but that game ends after round 1"),
        ("hands=as,kd&round=1&time_called", "already ended"),
        ("", "empty"),
        ("sead=1", "Did you mean seed or seat?"),
    ],
)
def test_a_bad_link_is_one_line(capsys, link, cause):
    assert main(["replay", link]) != 0
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
