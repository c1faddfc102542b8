"""Only a game that was seen to come round again is said never to end."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from war import Game, Outcome, Rules
from war.cli.main import main
from war.lab.data.export import as_csv, as_json
from war.lab.questions.catalogue import QUESTIONS
from war.lab.questions.experiment import Experiment
from war.lab.questions.findings import TOPICS, worth_seeing
from war.lab.questions.unusual import HowUnusual

# Deal 9 meets the cap of 100,000 rounds, and would end 32,707 later.
RULES = Rules(decks=4, jokers=True, face_down=0, pickup="seat")
EXPERIMENT = Experiment("endless", RULES, seed=9)


@pytest.fixture(scope="module")
def capped():
    return EXPERIMENT.series([EXPERIMENT.trials[""].play(9, range(1))])


def assert_no_claim(words):
    assert "cut off" in words.lower()
    assert "never" not in words
    assert "was endless" not in words


def test_the_findings(capped):
    answers = [find(*capped).answer for find in TOPICS.values()]
    assert_no_claim(" ".join(map(" ".join, answers)))
    shares = {bar.label: bar.share.value for bar in TOPICS["endless"](*capped).chart.bars}
    assert (shares["Endless"], shares["Cut off"]) == (0, 1)
    assert worth_seeing(capped[0].summary) == [("Cut off", 9, "Still going at round 100,000")]
    assert QUESTIONS["endless"].verdict(0, capped) == "You guessed “None”."


def test_cycles_and_capped_games_are_counted_apart(capped):
    [series] = capped
    mixed = series._replace(summary=replace(series.summary, endless=4, cycles=3, cycle_seed=10))
    figure, sentence, _ = TOPICS["endless"](mixed).answer
    assert figure == "75.0% never end"
    assert "1 game was cut off at round 100,000" in sentence
    found = json.loads(json.dumps(as_json(mixed, 9)))
    assert (found["endless"], found["cycles"], found["capped"]) == (4, 3, 1)
    assert ",capped,,1,4," in as_csv([mixed], 9)


def test_how_unusual(capped):
    ended = Outcome((0,), "endless", cycle=None)
    game = SimpleNamespace(
        rules=RULES, record=Game(RULES).record, rounds=10**5, wars=1, outcome=ended
    )
    assert_no_claim(HowUnusual(game).finding(*capped).answer.sentence)


@pytest.mark.parametrize(
    "command",
    [
        "replay decks=4&jokers=1&face_down=0&pickup=seat&seed=9",
        "simulate --decks 4 --jokers --face-down 0 --pickup seat --seed 9 -n 1 --workers 1",
    ],
)
def test_the_command(capsys, command):
    assert main(command.split()) == 0
    assert_no_claim(capsys.readouterr().out)
