"""docs/api.md is the list of public names."""

import inspect
import re
import subprocess
import sys
import warnings
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest

from war import Game, Rules, WarError, events, simulate
from war.link import read_link

TESTS = Path(__file__).parent
PAGE = (TESTS.parent / "docs/api.md").read_text("utf-8")
SECTIONS = dict(re.findall(r"## `(.+?)`\n(.*?)(?=## |$)", PAGE, re.DOTALL))


def table(module, heading="Name"):
    """Each row, as the names in each of its cells."""
    [rows] = re.findall(rf"^\| {heading} .*\n.*\n((?:\|.*\n)+)", SECTIONS[module], re.MULTILINE)
    cells = (row.split("|")[1:-1] for row in rows.splitlines())
    return [[re.findall(r"`(\w+)`", cell) for cell in row] for row in cells]


def declared(module, heading="Name"):
    return {name for row in table(module, heading) for name in row[0]}


@pytest.mark.parametrize("module", SECTIONS)
def test_every_declared_name_exists_and_explains_itself(module):
    for name in declared(module):
        thing = getattr(import_module(module), name)
        if inspect.isfunction(thing) or inspect.isclass(thing):
            # Given none, a dataclass or a named tuple makes its signature its docstring.
            assert thing.__doc__, name
            assert not thing.__doc__.startswith(f"{name}("), name


@pytest.mark.parametrize("module", ["war", "war.lab", "war.players"])
def test_nothing_is_exported_without_being_declared(module):
    assert declared(module) == set(import_module(module).__all__)


def test_every_event_is_declared_with_its_fields():
    listed = {name: names for [name], names, _ in table("war.events")}
    listed = {name: names for name, names in listed.items() if is_dataclass(getattr(events, name))}
    assert listed == {e.__name__: [f.name for f in fields(e)] for e in get_args(events.Event)}


def test_a_summary_has_every_declared_attribute():
    assert declared("war.lab", "Attribute") <= set(dir(simulate(games=1)))


def test_cards_and_events_come_with_the_package():
    code = "import war; war.events.Flipped, war.cards.RANKS"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=TESTS.parent, check=False).returncode == 0
    )


def test_strategies_without_prisoners_warn_the_caller():
    with pytest.warns(UserWarning, match="without prisoners") as caught:
        summary = simulate(games=3, strategies=["aces", "never"])
    assert caught[0].filename == __file__
    with warnings.catch_warnings(action="error"):
        assert summary == simulate(games=3)
        simulate(Rules(prisoners=True), 1, strategies=["aces", "never"])


@pytest.mark.parametrize(
    "name", ["rules", "seed", "rounds", "wars", "outcome", "set_aside", "hands"]
)
def test_a_game_cannot_be_made_to_disagree_with_its_record(name):
    game = Game(seed=1)
    with pytest.raises(AttributeError, match=name):
        setattr(game, name, None)
    assert game.record == Game(seed=1).record


def test_a_game_is_made_from_what_a_link_gives():
    moment = read_link("#rules=battle&seed=42&round=10")
    assert Game.from_record(moment).record == moment.record


@pytest.mark.parametrize("given", [None, "#seed=42", Rules()])
def test_anything_else_is_refused_as_a_record(given):
    with pytest.raises(WarError, match=r"needs game.record or read_link"):
        Game.from_record(given)
