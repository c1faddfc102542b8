"""What an ordinary table does without is fetched after the start, and may be slow or fail."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import QUIET_DEAL, open_game, play_a_round, run_python, wait_until_ready
from war.classroom.records.tasks import new_task

EXTRAS = "runtime/extras."
NOTE_FILES_BEFORE_READY = """new MutationObserver((_, observer) => {
  observer.disconnect();
  window.early = performance.getEntriesByType("resource").map(({ name }) => name);
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""
LINKS = (
    "level=times-7",
    "rules=battle&prisoners=1&seed=42&round=10",
    "seed=1&seat=2",
    new_task("Oak", "times-7", None).link,
    "lab=endless",
)
FIRST_FILES = r"characters\.svg|storage\.js|runtime/(py|stdlib\.|game\.)|fredoka|icons/|webmanifest"
LATER_MODULES = (
    r"war\.(lab|players|classroom|together\.(?!shared_games)|family\.new_game|app\.menu)"
)


@pytest.fixture
def page(host, cold_page):
    return cold_page


def test_a_whole_game_is_played_without_them_and_a_press_waits_for_them(host, page):
    host.held_back.add(EXTRAS)
    page.add_init_script(NOTE_FILES_BEFORE_READY)
    page.goto(f"{host.url}war/{QUIET_DEAL}", wait_until="commit")
    page.wait_for_selector("html[data-ready]", state="attached")
    assert [name for name in page.evaluate("early") if not re.search(FIRST_FILES, name)] == []
    play_a_round(page)
    page.get_by_role("button", name="Skip to end").click()
    expect(page.locator("#ending").get_by_role("button", name="Play again")).to_be_visible()
    modules = run_python(page, "import sys; ' '.join(sys.modules)")
    assert not re.search(LATER_MODULES, modules)

    page.get_by_role("button", name="New game").first.click()
    expect(page.locator("#loading-text")).to_have_text("Loading…")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("html[data-ready] [data-outcome]")).to_be_attached()
    page.get_by_role("button", name="New game").first.click()
    host.let_through.set()
    expect(page.locator("dialog#new-game")).to_be_visible()


@pytest.mark.soak
def test_each_link_that_needs_them_waits_and_survives_a_failed_download(host, page, visitors):
    visitors.expect_errors("Failed to load resource")
    host.cut_short.add(EXTRAS)
    for link in LINKS:
        page.goto(f"{host.url}war/#{link}")
        expect(page.locator("#loading-text")).to_contain_text("Check your connection")
        expect(page.locator("html[data-ready]")).to_have_count(0)
        assert page.url.endswith(link)
        if link != LINKS[-1]:
            page.get_by_role("button", name="Cancel").click()
            expect(page.locator("html[data-ready]")).to_be_attached()
    host.cut_short.clear()
    expect(page.locator("dialog#lab")).to_be_visible()


@pytest.mark.soak
def test_a_saved_game_that_needs_them_is_resumed_when_they_come(host, page):
    play_a_round(open_game(page, f"{host.url}war/#prisoners=1&seed=2"))
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.held_back.add(EXTRAS)
    page.reload()
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    host.let_through.set()
    expect(wait_until_ready(page).locator("[data-round]")).to_have_attribute("data-round", "1")
