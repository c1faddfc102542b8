"""In hands that are typed wholly as numbers, 1 is the lowest: wherever they are typed."""

import json

import pytest

from war import Game, Rules, WarError
from war.cli.main import main
from war.lab.questions.links import read_experiment, write_experiment
from war.link import read_link, write_deal
from war.table.rulebook.asked_rules import AskedRules


def in_a_link(hands, ace, _):
    return read_link(f"hands={hands}" + (f"&ace={ace}" if ace else "")).record.rules.ace


def in_a_lab_link(hands, ace, _):
    return read_experiment(f"lab=own&hands={hands}" + (f"&ace={ace}" if ace else "")).rules.ace


def in_the_labs_form(hands, ace, _):
    asked = AskedRules(Rules())
    if ace:
        asked.change("ace", ace)
    return asked.for_hands(hands.split("/")).ace


def in_the_command(hands, ace, capsys):
    flags = [f"--hand={hand}" for hand in hands.split("/")] + (["--ace", ace] if ace else [])
    if main(["simulate", "--json", "--games=1", "--workers=1", *flags]):
        raise WarError(capsys.readouterr().err)
    return json.loads(capsys.readouterr().out)["rules"]["ace"]


everywhere = pytest.mark.parametrize(
    "ace_of", [in_a_link, in_a_lab_link, in_the_labs_form, in_the_command]
)


@everywhere
@pytest.mark.parametrize(
    ("hands", "given", "ace"),
    [
        ("1 2/3 4", None, "low"),
        ("13,12 and 5/[1, 10]", None, "low"),
        ("\uff11 \u0662/3 4", None, "low"),
        ("1 5/the rest", None, "low"),
        ("1 2/3 4", "high", "high"),
        ("1 2/14 4", "high", "high"),
        ("14 2/3 4", None, "high"),
        ("11 10/3 4", None, "high"),
        ("1 R D V/3 4", None, "high"),
        ("1 2/K 4", None, "high"),
        ("1s 2s/3s 4s", None, "high"),
    ],
)
def test_which_way_the_ace_goes(ace_of, hands, given, ace, capsys):
    assert ace_of(hands, given, capsys) == ace


@everywhere
@pytest.mark.parametrize("hands", ["1 14/3 4", "1 2/14 4"])
def test_a_1_beside_a_14_is_refused_by_name(ace_of, hands, capsys):
    with pytest.raises(WarError, match="both a 1 and a 14"):
        ace_of(hands, None, capsys)


def test_the_hand_with_the_1_loses_and_a_link_to_it_says_so():
    record = read_link("hands=1 2/3 4").record
    game = Game.from_record(read_link(write_deal(record)))
    while game.outcome is None:
        game.play_round()
    assert (game.rounds, game.outcome.winners) == (2, (1,))


def test_the_numbers_of_a_list_are_not_cards():
    assert AskedRules(Rules()).for_hands(["1. 14\n2. 5", "3 4"]).ace == "high"


def test_every_rule_set_of_an_experiment_has_its_1_lowest_unless_it_says_otherwise():
    experiment = read_experiment("lab=own&hands=1 2/3 4&vs_peace=1&vs2_rules=battle&vs3_ace=high")
    assert [rules.ace for rules in experiment.rule_sets] == ["low", "low", "low", "high"]
    assert read_experiment(write_experiment(experiment)).rule_sets == experiment.rule_sets


def test_links_that_the_first_release_wrote_for_those_hands_keep_their_high_ace():
    assert read_link("v=1&rules=classic&hands=as2s,3s4s&seed=0").record.rules == Rules()
    written = "v=1&lab=own&rules=classic&hands=a,2/3,4&shuffle_hands=0&games=100&seed=0"
    assert read_experiment(written).rules == Rules()
