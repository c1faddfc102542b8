"""The menu is short, and a long game offers to finish soon."""

import pytest

from tests.visit import Visit
from war import link
from war.ui import intents

LONG = "seed=42"


def controls(visit):
    return visit.screen.select("button, select, a")


@pytest.mark.parametrize(
    "address",
    [
        "seed=2",
        "little",
        "little&prisoners=1&time_limit=60&seed=1&round=3",
        "prisoners=1&time_limit=60&seed=1&round=6",
        "level=times-7",
        "seed=1&seat=2",
        "hands=KS,9H&round=1",
    ],
)
@pytest.mark.parametrize("is_autoplaying", [False, True])
def test_no_page_has_more_than_twelve_controls(address, is_autoplaying):
    visit = Visit(address)
    visit.device.offline.installable = True
    if is_autoplaying:
        visit.act(intents.AUTOPLAY())
    assert 8 <= len(controls(visit.act(intents.MENU()))) <= 12
    assert 10 <= len(controls(visit.press("Everything else"))) <= 12
    assert "New game" in visit.press("Back").buttons()


def test_it_has_the_tool_that_a_phone_has_no_room_for():
    assert "Mute" not in Visit("seed=2").act(intents.MENU()).buttons()
    assert "Mute" in Visit("little").act(intents.MENU()).buttons()
    timed = Visit("prisoners=1&time_limit=60&seed=1&round=6").act(intents.MENU())
    assert "Start the clock" in timed.buttons()


def test_a_button_closes_it_and_a_field_does_not():
    visit = Visit("seed=2").act(intents.AUTOPLAY()).act(intents.MENU()).fill("Autoplay speed", "4×")
    assert (visit.dialog, visit.session.settings["speed"]) == ("menu", "4")
    assert visit.press("Finish now").dialog is None
    assert visit.view.outcome == "time-limit"


def play_to(visit, rounds):
    while visit.view.rounds < rounds and not visit.view.outcome:
        visit.flip()
    return visit


def test_a_game_that_passes_a_hundred_rounds_can_finish_ten_later_and_the_next_is_whole():
    visit = play_to(Visit(LONG), 99)
    assert not visit.text(".notice")
    hands = play_to(visit, 100).session.table.game.hands
    assert visit.press("10 more rounds").session.table.game.hands == hands
    visit = play_to(visit.flip().reload(), 200)
    assert (visit.view.rounds, visit.view.outcome) == (110, "round-limit")
    assert visit.session.store.statistics().games == 1
    assert visit.press("Play again").session.table.game.rules == link.read_link(LONG).record.rules


def test_the_offer_is_made_once():
    visit = play_to(Visit(LONG), 100).press("Dismiss")
    assert not visit.reload().text(".notice")
    assert not play_to(Visit(LONG), 105).text(".notice")


@pytest.mark.parametrize("more", ["round_limit=108", "time_limit=600", "seat=2"])
def test_a_game_with_an_end_in_sight_or_other_devices_gets_no_offer(more):
    visit = Visit(f"{LONG}&{more}")
    assert play_to(visit, 100).view.rounds == 100
    assert "long game" not in visit.table.text
