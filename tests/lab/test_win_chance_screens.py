"""The meter, the chart over time and Study this position, as a visitor meets them."""

import pytest

from tests.lab.helpers import worked
from tests.strategies import play_out
from tests.visit import Visit
from war import Game, Rules, chances
from war.lab.win_chance import study
from war.lab.win_chance.meter import whole_percent
from war.ui import intents
from war.ui.actions import Entry

RULES, LINK = Rules(round_limit=6), "seed=42&round_limit=6"
METER_ON = intents.SET(Entry("meter", "on"))


@pytest.fixture(autouse=True)
def _short_studies(monkeypatch):
    monkeypatch.setattr(study, "STUDY_GAMES", 500)


def figure(visit):
    return worked(visit).text("#win-chance-meter b")


def my_chance(game):
    return whole_percent(chances(game)[0])


def test_the_meter_follows_the_rounds_collected_and_is_remembered():
    visit = Visit(f"{LINK}&round=4")
    assert (figure(visit), visit.device.workers.running) == ("", [])
    visit.press("Settings").fill("Chance meter").press("Close")
    assert visit.text("#win-chance-meter") == "Your chance … If hands were shuffled"
    assert figure(visit) == my_chance(play_out(Game(RULES, 42), 4))
    assert figure(visit.flip().reload()) == figure(visit) == my_chance(play_out(Game(RULES, 42), 5))
    # The engine has already given this war to seat 0, and the game with it.
    visit.paste("hands=7S2S3S4SKS,7H2H3H4H9H").flip()
    assert figure(visit) == my_chance(Game(hands=["7S 2S 3S 4S KS", "7H 2H 3H 4H 9H"]))


@pytest.mark.parametrize("link", ["prisoners&seed=1", "rules=tactics&seed=1", "little&seed=1"])
def test_it_is_hidden_beside_a_choice_and_from_little_ones(link):
    visit = Visit(link).act(METER_ON)
    assert visit.table.find(id="win-chance-meter").has_attr("hidden")
    assert ("Study this position" in visit.buttons(), visit.device.workers.running) == (False, [])


def test_from_the_figures_to_the_turning_point_and_its_study():
    visit = worked(Visit(LINK).press("Skip to end", "Figures"))
    turn = int(visit.screen.select_one(".win-chance-plot button")["data-value"])
    words = f"The turning point was round {turn}:"
    assert visit.text("#win-chance-words").startswith(words)
    assert words in visit.press("SVG of the chart").device.files.saved["war-win-chance.svg"]
    assert "war-win-chance.svg" in visit.text(".chart-export p")

    visit.press("Turning point", "Chance meter")
    assert (visit.view.rounds, figure(visit)) == (turn, my_chance(play_out(Game(RULES, 42), turn)))
    assert figure(visit.press("Chance meter")) == ""

    worked(visit.press("Previous round", "Study this position"))
    game = play_out(Game(RULES, 42), turn - 1)
    assert f"Your chance: {chances(game, 500)[0]:.1%}" in visit.text(".lab-answer")
    assert "500 games from seed 0." in visit.press("SVG").device.files.saved["war-position.svg"]
    assert "lab=position" in visit.address
    assert visit.press("Open on the table").session.table.game.hands == game.hands


def test_the_meter_opens_a_study_that_survives_a_reload():
    visit = Visit(f"{LINK}&round=4").act(METER_ON).press("Study this position")
    visit = worked(visit.reload())
    assert "After round 4" in visit.text("#lab-position[data-state=done]")
    assert visit.press("Back").text("h3") == "What would you like to know?"
    assert visit.press("To the table").view.rounds == 4


def test_a_position_past_the_end_is_refused():
    assert "ends after round 273" in worked("lab=position&seed=42&round=999").text("#lab-refusal")


def test_a_worker_that_cannot_start_is_owned_up_to_and_tried_again():
    visit = Visit(LINK)
    visit.device.workers.fail = True
    assert "Could not start" in worked(visit.act(METER_ON)).text("#win-chance-meter")
    assert "could not be worked out" in worked(visit.press("Study this position")).text()
    visit.device.workers.fail = False
    assert worked(visit.press("Try again")).text("#lab-position[data-state=done]")
    assert figure(visit.press("To the table").act(intents.SET(Entry("meter", "off")))) == ""
    assert figure(visit.act(METER_ON)) == my_chance(Game(RULES, 42))
