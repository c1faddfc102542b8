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
    page.wait_for_selector("#meter[data-state=done]")
    expect(page.locator("#meter-figure")).to_have_text(figure)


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


def test_from_the_meter_to_the_turning_point_and_the_lab(phone, site_url, axe_source):
    page, player = phone, Player(phone, site_url, f"{LINK}&round=4")
    page.evaluate(axe_source)
    assert (page.locator("#meter").count(), page.workers) == (0, [])
    places, controls = page.evaluate(_PLACES), page.get_by_role("button").count()
    player.press("More", "Show the chance meter")
    meter_reads(page, my_chance(play_out(Game(RULES, 42), 4)))
    expect(page.locator("#meter")).to_contain_text("If hands were shuffled")
    assert (page.evaluate(_PLACES), page.get_by_role("button").count()) == (places, controls)
    assert faults(page) == []

    # The engine has already given this war to seat 0, and the game with it.
    hands = ["7S 2S 3S 4S KS", "7H 2H 3H 4H 9H"]
    player.paste("hands=7S2S3S4SKS,7H2H3H4H9H").flip()
    meter_reads(page, my_chance(Game(hands=hands)))

    for fragment in ("prisoners&seed=1", "little&seed=1"):
        player.paste(fragment)
        expect(page.locator("#meter")).to_be_hidden()
        page.locator("#more:visible, #adults:visible").dispatch_event("click")
        expect(page.locator("#menu")).not_to_contain_text("meter")
        expect(page.locator("#menu")).not_to_contain_text("Study")
        player.press("Close")

    player.paste(LINK).press("Skip to end").figures()
    page.wait_for_selector("#chance-story[data-state=done]")
    assert faults(page) == []
    turn = int(player.button("Turning point").get_attribute("data-value"))
    expect(page.locator("#chance-words")).to_contain_text(f"The turning point was round {turn}:")
    assert f"The turning point was round {turn}:" in exported(player)
    game = play_out(Game(RULES, 42), turn)
    player.press("Turning point")
    meter_reads(page, my_chance(game))
    assert (player.screen()["rounds"], faults(page)) == (turn, [])

    player.press("Previous round", "More", "Study this position")
    page.wait_for_selector("#lab-position[data-state=done]")
    game = play_out(Game(RULES, 42), turn - 1)
    expect(page.locator("#lab-position")).to_contain_text(
        f"Your chance: {chances(game, 10_000)[0]:.1%}"
    )
    assert faults(page) == []
    assert "10,000 games from seed 0." in exported(player)
    assert "lab=position" in page.url
    player.press("Open on the table").rest().agrees_with(game)

    player.paste("lab=position&seed=42&round=999")
    expect(page.locator("#lab-refusal")).to_contain_text("ends after round 273")


@pytest.mark.soak
def test_the_meter_is_remembered_and_a_position_survives_a_reload(phone, site_url):
    player = Player(phone, site_url, "seed=42&round=40").press("More", "Show the chance meter")
    player.press("More", "Study this position")
    phone.reload()
    phone.wait_for_selector("#lab-position[data-state=done]")
    expect(phone.locator("#lab-position")).to_contain_text("After round 40")
    player.press("To the table")
    meter_reads(phone, my_chance(play_out(Game(seed=42), 40)))


@pytest.mark.soak
def test_a_worker_that_cannot_be_fetched_is_owned_up_to_and_tried_again(phone, host, visitors):
    visitors.expect_errors("Failed to load resource", "worker failed")
    host.like_pages = False  # So that the browser keeps no copy.
    player = Player(phone, f"{host.url}war/", LINK)
    host.cut_short.add("outlook_worker")
    player.press("More", "Show the chance meter")
    expect(phone.locator("#meter")).to_contain_text("Could not start")
    player.press("More", "Study this position")
    expect(phone.locator("#lab-position")).to_contain_text("could not be worked out")
    host.cut_short.clear()
    player.press("Try again")
    phone.wait_for_selector("#lab-position[data-state=done]")
    player.press("To the table", "More", "Hide the chance", "More", "Show the chance")
    meter_reads(phone, my_chance(Game(RULES, 42)))
