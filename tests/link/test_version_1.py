"""Links that are out in the world. Add to version_1.jsonl, but never change a line of it."""

import json
from pathlib import Path

import pytest

from war import Game, Rules
from war.engine.seating import Player, Seating
from war.link import fields, read_link

LINES = Path(__file__).with_name("version_1.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["link"][:40])
def test_a_released_link_opens_the_same_game(case):
    moment = read_link(case["link"])
    players, mode, facing = case["company"]
    assert moment.seating == Seating(tuple(Player(*player) for player in players), mode, facing)
    assert (moment.step, moment.elapsed) == (case["step"], case["elapsed"])
    assert list(moment.led) == case.get("led", [])
    assert moment.record.rules == Rules(**case["rules"])
    assert moment.record.choices.hex() == case["choices"]
    game = Game.from_record(moment.record)
    while "round" not in fields(case["link"]) and game.outcome is None:
        game.play_round()
    assert (game.rounds, game.wars) == (case["rounds"], case["wars"])
    assert [" ".join(hand) for hand in game.hands] == case["hands"]
    assert (game.outcome and [list(game.outcome.winners), game.outcome.reason]) == case["outcome"]
