"""Links, replay and saves, in a real browser with real storage."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.visitor import wait_until_ready
from war import Game, Rules, link


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"])


def reload(player):
    player.page.reload()
    wait_until_ready(player.page)
    return player


def games_finished(player):
    player.press("More", "Statistics")
    count = player.page.locator("#statistics dd").first.inner_text()
    player.press("Close")
    return int(count)


@pytest.mark.soak
def test_the_three_links_open_in_another_browser(page, new_page, site_url):
    player = Player(page, site_url, "rules=battle&prisoners&seed=3&seats=person,easy&names=ana,bo")
    player.flip(12)
    rules, deal, moment = map(player.shared_link, ("These rules", "This deal", "This moment"))
    assert "names" not in rules + deal + moment
    assert "seed" not in rules
    assert link.read_link(deal).record == Game(Rules.preset("battle", prisoners=True), 3).record
    assert "choices" in moment
    friend = Player(new_page(), site_url, moment.partition("#")[2].upper() + ").")
    assert friend.screen() == player.screen()

    player.press("Share")
    page.get_by_role("switch", name="Include names").check()
    player.press("Copy link")
    expect(page.locator("#share-status")).to_have_text("Copied.")
    assert link.read_link(page.evaluate("navigator.clipboard.readText()")).seating.players[0].name
    player.press("Big code")
    assert page.get_by_role("img", name="QR code").bounding_box()["height"] > 500


def test_the_systems_share_sheet_is_used_where_there_is_one(page, site_url):
    page.add_init_script("navigator.share = async (data) => { window.sent = data.url }")
    Player(page, site_url, "seed=7").press("Share", "Send")
    assert page.evaluate("window.sent") == f"{site_url}#v=1&rules=classic&seed=7"


@pytest.mark.soak
def test_a_query_link_reloads_to_its_game_until_a_new_one_replaces_it(page, site_url):
    player = Player(page, f"{site_url}?Rules=Battle&amp;peace&fbclid=x").flip(4)
    before = player.screen()
    assert reload(player).screen() == before
    assert player.game().rules == Rules.preset("battle", peace=True)
    player.press("New game", "Classic", "Deal")
    assert page.url == site_url


def test_a_pasted_link_keeps_the_game_in_progress_and_back_returns_to_it(page, site_url):
    player = Player(page, site_url, "hands=7S2S3S4SKS,7H2H3H4H9H").flip()
    assert player.paste("players=3").screen()["counts"] == [17] * 3
    page.go_back()
    expect(page.locator("#ribbon")).to_have_text("War!")


def test_replay_steps_drags_and_plays_on(page, site_url):
    player = Player(page, site_url, "seed=0")
    record = player.press("Skip to end").game().record
    player.press("Figures", "Replay", "Next round", "Next round", "Previous round")
    player.agrees_with(Game.from_record(record.until(1)))
    chart = page.locator("#scrub").bounding_box()
    page.mouse.move(chart["x"] + 8, chart["y"] + 20)
    page.mouse.down()
    page.mouse.move(chart["x"] + chart["width"] / 2, chart["y"] + 20, steps=4)
    page.mouse.up()
    game = Game.from_record(record.until(player.screen()["rounds"]))
    assert 70 < game.rounds < 80
    player.agrees_with(game)
    page.wait_for_function("(rounds) => history.state.endsWith(` ${rounds}`)", arg=game.rounds)
    player.press("Play on from here").play_round_beside(game)
    player.press("Skip to end").ending()
    assert games_finished(player) == 1


@pytest.mark.parametrize(
    "breakage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw Error('blocked') } })",
        pytest.param(
            "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceeded') }",
            marks=pytest.mark.soak,
        ),
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_on_and_says_so(page, site_url, breakage):
    page.add_init_script(breakage)
    player = Player(page, site_url, "seed=0").flip(2)
    expect(page.locator("#notices")).to_contain_text("Not saving")
    expect(player.press("Skip to end").ending()).to_contain_text("Owl wins")
