"""The chance meter, the chance over time and Study this position, with their real worker."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.test_access import _AXE, _SIDEWAYS_SCROLL, _SMALL_TARGETS
from tests.browser.visitor import as_size
from tests.strategies import play_out
from war import Game, Rules, chances
from war.lab.win_chance.meter import whole_percent

RULES, LINK = Rules(round_limit=12), "seed=42&round_limit=12"
_PLACES = """() => [...document.querySelectorAll("#felt, .deck, #talk, #flip, #more")]
  .map((each) => JSON.stringify(each.getBoundingClientRect()))"""


def my_chance(game):
    return whole_percent(chances(game)[0])


def meter_reads(page, figure):
    page.wait_for_selector("#win-chance-meter[data-state=done]")
    expect(page.locator("#win-chance-meter b")).to_have_text(figure)


def faults(page):
    return [f for check in (_AXE, _SMALL_TARGETS, _SIDEWAYS_SCROLL) for f in page.evaluate(check)]


def exported(player):
    with player.page.expect_download() as saving:
        player.press("SVG")
    return saving.value.path().read_text("utf-8")


@pytest.fixture
def phone(cold_page):
    cold_page.set_viewport_size(as_size((320, 568)))
    cold_page.emulate_media(reduced_motion="reduce")
    return cold_page


@pytest.mark.soak
def test_from_the_meter_to_the_turning_point_and_the_lab(phone, site_url, axe_source):
    page, player = phone, Player(phone, site_url, f"{LINK}&round=4")
    page.evaluate(axe_source)
    assert page.workers == []
    places = page.evaluate(_PLACES)
    player.press("More", "Replay", "Chance meter", "Back to game")
    meter_reads(page, my_chance(play_out(Game(RULES, 42), 4)))
    assert (page.evaluate(_PLACES), faults(page)) == (places, [])

    player.press("Skip to end").figures()
    page.wait_for_selector("#win-chance-figure[data-state=done]")
    assert faults(page) == []
    turn = int(player.button("Turning point").get_attribute("data-value"))
    assert f"The turning point was round {turn}:" in exported(player)
    game = play_out(Game(RULES, 42), turn)
    player.press("Turning point")
    meter_reads(page, my_chance(game))
    assert (player.screen()["rounds"], faults(page)) == (turn, [])

    page.click("#win-chance-meter")
    page.wait_for_selector("#lab-position[data-state=done]")
    assert faults(page) == []
    player.press("Open on the table").rest().agrees_with(game)
