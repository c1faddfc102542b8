"""Export and Import, Statistics, Settings and Share, with real storage and real files."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.leftovers import HEAR_SPEECH
from tests.browser.player import Player
from tests.browser.visitor import wait_until_ready
from tests.saves.examples import WIN, game
from tests.saves.test_transfer import SAMPLE
from war.engine import seating
from war.saves import MemoryStorage, Store

LONG_NAME = "W" * seating.MAX_NAME_LENGTH

_WAKE_LOCK = """
window.locks = [];
navigator.wakeLock.request = async () => {
  if (window.batteryIsLow) throw new DOMException("", "NotAllowedError");
  locks.push({ released: false, async release() { this.released = true } });
  return locks.at(-1);
}"""


@pytest.fixture
def page(new_page):
    return new_page(viewport=(320, 568), reduced_motion="reduce")


def choose(player, text):
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": text.encode()})
    return expect(player.page.locator("#transfer [role=status]"))


def test_a_file_is_imported_and_exported_again(page, site_url):
    player = Player(page, site_url, "seed=0").flip(2).press("More", "Settings", "Export and Import")
    choose(player, SAMPLE).to_contain_text("Imported: 2 saved games, 4 results")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    choose(player, SAMPLE).to_contain_text("nothing new")

    with page.expect_download() as download:
        player.press("Export")
    assert download.value.suggested_filename.startswith("war-saves-20")
    elsewhere = Store(MemoryStorage(), "/")
    elsewhere.import_file(download.value.path().read_text("ascii"))
    assert sorted(saved.moment.record.rounds for saved in elsewhere.games()) == [2, 9, 260]
    player.press("Close", "More", "Saved games", "Resume")
    expect(page.locator("[data-round]")).to_have_attribute("data-round", "260")


def test_a_long_name_fits_the_statistics_and_a_gift_changes_the_cards(page, site_url):
    player = Player(page, site_url, "seed=0").press("More", "Settings")
    store, seats = Store(MemoryStorage(), "/"), (seating.Player("person", LONG_NAME), WIN.seats[1])
    for slot in "ab":
        store.count_result(game(slot), WIN._replace(seats=seats, reason="time-limit", rounds=1234))
    choose(player.press("Export and Import"), store.export_file()).to_contain_text("2 stickers")

    body = player.press("Close", "More", "Statistics").page.locator("#statistics .sheet-body")
    expect(body.locator("bdi").last).to_have_text(LONG_NAME)
    assert body.evaluate("(body) => body.scrollWidth <= body.clientWidth")
    player.press("Close", "More", "Settings")
    page.get_by_role("radio", name="Rainbow").check()
    expect(page.locator("html")).to_have_attribute("data-back", "rainbow")


def test_a_child_switches_by_face_and_comes_back_to_their_own_table(page, site_url):
    player = Player(page, site_url, "seed=0").flip()
    player.press("More", "Character", "New player", "Frog", "Next")
    page.locator('#players [data-value="little"]').click()
    page.get_by_role("button", name="More, for grown-ups").press("Enter")
    player.press("Settings")
    page.get_by_role("radio", name="Purple").check()
    page.reload()
    wait_until_ready(page)
    expect(page.locator("html")).to_have_attribute("data-felt", "purple")
    page.locator("#who").click()
    page.locator('#players .toy:has([href*="#fox-"])').click()
    expect(page.locator("[data-round]")).to_have_attribute("data-round", "1")
    expect(page.locator("html")).to_have_attribute("data-felt", "green")


@pytest.mark.soak
def test_a_deeply_nested_save_is_kept_aside_and_a_big_code_keeps_the_screen_on(page, site_url):
    deep = "[" * 9999
    names = ("setting:felt", "game:a", "totals", "stickers", "result:a")
    saves = json.dumps({f"war:/games/war/:1:{name}": deep for name in names})
    page.add_init_script(f"if (!localStorage.length) Object.assign(localStorage, {saves})")
    page.add_init_script(_WAKE_LOCK)
    player = Player(page, site_url)
    expect(page.locator("#notices")).to_contain_text("kept aside")
    player.press("More", "Statistics", "Close", "More", "Settings", "Close")
    kept = page.evaluate("Object.entries(localStorage)")
    assert sum(":aside:" in key and text == deep for key, text in kept) == len(names)

    shared = player.shared_link("This deal")
    player.press("Share", "Big code")
    page.wait_for_function("() => locks.length === 1")
    come_back = "locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))"
    page.evaluate(come_back)
    page.wait_for_function("() => locks.length === 2 && !locks[1].released")
    player.press("Close")
    page.wait_for_function("() => locks[1].released")
    page.evaluate("window.batteryIsLow = true")
    player.press("Share", "Big code", "Small code", "Close")

    page.reload()
    wait_until_ready(page)
    assert player.shared_link("This deal") == shared


@pytest.mark.soak
def test_an_ipad_is_told_of_its_silent_switch_and_has_its_speech_unlocked(new_page, site_url):
    page = new_page(touch=True, reduced_motion="reduce")
    page.add_init_script(f"{HEAR_SPEECH} navigator.standalone = false")
    player = Player(page, site_url, "seed=2").press("More", "Settings")
    expect(page.get_by_role("dialog")).to_contain_text("silent switch")
    page.get_by_role("radio", name="Always").check()
    player.press("Close").flip(2)
    unlocking, *sentences = page.evaluate("heardSpeech")
    assert unlocking == ""
    assert len(sentences) >= 2
    assert all(sentences)
