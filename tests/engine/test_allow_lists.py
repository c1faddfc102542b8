"""A shortcut must be told about every rule, and stands aside until it has been."""

from dataclasses import dataclass, fields

import pytest

from war import Game, Rules
from war.engine.allow_list import AllowList
from war.engine.options import OPTIONS, Choice, Switch, Whole
from war.engine.own_rules import HOOKS
from war.lab.fast import PLAYS_FAST
from war.lab.run.trial import Trial
from war.lab.stats.opening_war import COUNTABLE
from war.players import STRATEGIES, Onlooker, hint, play_out
from war.players.forecast import FORESEEABLE


def values_of(option, default):
    if isinstance(option, Switch):
        return False, True
    if isinstance(option, Choice):
        return option.values
    return (default, option.low, option.high) if isinstance(option, Whole) else (default,)


@pytest.mark.parametrize(
    "allow_list", [PLAYS_FAST, COUNTABLE, FORESEEABLE], ids=["lab.fast", "opening_war", "forecast"]
)
def test_every_value_of_every_field_is_accounted_for(allow_list):
    undecided = [
        (field.name, value)
        for field in fields(Rules)
        if field.name not in HOOKS
        for value in values_of(OPTIONS[field.name], field.default)
        if not allow_list.accounts_for(field.name, value)
    ]
    assert undecided == [], "add each to this shortcut's `also`, if it plays them, or its `never`"


@dataclass(frozen=True)
class LaterRules(Rules):
    twist: bool = False


def with_a_twist(**options):
    rules = LaterRules(**options)
    object.__setattr__(rules, "twist", True)
    return rules


def test_a_new_field_is_allowed_only_when_it_is_off_or_listed():
    assert AllowList().allows(LaterRules())
    assert not AllowList().allows(with_a_twist())
    assert not AllowList().accounts_for("twist", True)
    assert AllowList(also={"twist": (False, True)}).allows(with_a_twist())
    assert not AllowList(never={"peace": (True,)}).allows(Rules(peace=True))


def test_under_a_new_rule_the_lab_goes_by_the_engine():
    trial = Trial.checked(with_a_twist(ranks="9TJQKA"))
    assert trial.fast_path is None
    assert trial.opening_war is None
    assert trial.play(0, range(10)) == Trial.checked(Rules(ranks="9TJQKA")).play(0, range(10))


def test_under_a_new_rule_sharp_plays_as_steady_and_the_hint_gives_no_odds():
    rules = with_a_twist(prisoners=True, round_limit=80)
    sharp, steady = Game(rules, 1), Game(rules, 1)
    play_out(sharp, [STRATEGIES["sharp"]] * 2)
    play_out(steady, [STRATEGIES["steady"]] * 2)
    assert sharp.record == steady.record

    game = Game(rules, hands=["AS 3S", "2H 4H"], seed=1)
    onlooker = Onlooker(rules, game.piles, given=True)
    onlooker.watch(game.play_round())
    assert hint(onlooker.view(0)).reason in ("Play the Ace.", "Flip from your deck.")
