import json
from pathlib import Path

import pytest

from tests.strategies import play_out
from war import Game, Rules


def cases(name):
    files = sorted((Path(__file__).parent / "cases").glob(f"*{name}"))
    lines = [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    return [json.loads(line) for line in lines]


def result(game):
    outcome = game.outcome
    seen = {
        "rounds": game.rounds,
        "wars": game.wars,
        "winners": outcome and list(outcome.winners),
        "reason": outcome and outcome.reason,
        "cycle": outcome and outcome.cycle,
    }
    if not game.on_table:
        seen["hands"] = [" ".join(map(str, hand)) for hand in game.hands]
    return seen


@pytest.mark.parametrize("case", cases("corners.jsonl"), ids=lambda case: case["name"])
def test_corner(case):
    game = Game(Rules(**case["rules"]), hands=[hand.split() for hand in case["hands"]])
    for prisoners in case.get("play", ()):
        game.play_round(prisoners=prisoners)
    for cards in case.get("cards", ()):
        game.play_round(cards={int(seat): card for seat, card in cards.items()})
    assert result(game) == case["expect"]


@pytest.mark.parametrize("case", cases("seeded.jsonl"), ids=lambda case: str(case["seed"]))
def test_seeded_game(case):
    game = play_out(Game(Rules(**case["rules"]), seed=case["seed"]))
    assert result(game) == case["expect"]
    if game.rules.hand:
        assert result(Game.from_record(game.record)) == case["expect"]
