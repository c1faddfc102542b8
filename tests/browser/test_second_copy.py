"""Saves beside other tabs, and beside another project on the same host."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.visitor import open_game
from tests.classroom.pupils import SUMS, TABLES, whole_class
from war.classroom.records.result_links import write_result
from war.saves import MemoryStorage, Store

SAVES = "Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith('war:')))"
COPY = """(scope) => new Promise((resolve) => {
  indexedDB.open(`war:${scope}:`).onsuccess = ({ target: { result: database } }) => {
    const store = database.transaction("saves").objectStore("saves");
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    values.onsuccess = () =>
      resolve(Object.fromEntries(keys.result.map((key, n) => [key, values.result[n]])));
    database.close();
  };
})"""
FILL = """() => {
  for (let size = 1 << 22, n = 0; size >= 1; n++) {
    try { localStorage.setItem(`f${n}`, "x".repeat(size)); } catch { size = Math.floor(size / 2); }
  }
}"""


@pytest.fixture
def scope(site_url):
    return urlsplit(site_url).path


@pytest.fixture
def neighbour(visitors, site_url):
    visitors.expect_errors("favicon.ico")
    page = visitors.new_page(reduced_motion="reduce")
    page.goto(f"{site_url}licences.txt")
    return page


@pytest.fixture
def released(neighbour, scope):
    """A teacher's saves, as a release with no second copy left them."""
    storage = MemoryStorage()
    store = Store(storage, scope)
    store.set("theme", "dark")
    for each in (*whole_class(TABLES, 3), *whole_class(SUMS, 2)):
        store.classbook.take(each)
    neighbour.evaluate("(saves) => { Object.assign(localStorage, saves) }", storage.values)
    return storage.values


def saves_of(page):
    return page.evaluate(SAVES)


def without_python(neighbour, site_url):
    """A tab that runs only the storage, so that a test can act between two of its steps."""
    tab = neighbour.context.new_page()
    tab.goto(f"{site_url}licences.txt")
    tab.evaluate("async () => (await import('./static/storage.js')).ready")
    return tab


def test_a_clearing_loses_nothing_and_brings_back_nothing(neighbour, released, site_url, scope):
    teacher = Player(neighbour.context.new_page(), site_url, f"class={SUMS.id}")
    assert released.items() <= neighbour.evaluate(COPY, scope).items()
    teacher.press("Delete this task")
    teacher.page.locator("#class-question [data-intent=delete]").click()
    kept = saves_of(teacher.page)
    assert f"war:{scope}:1:task:{SUMS.id}" in released.keys() - kept.keys()

    neighbour.evaluate("localStorage.clear()")
    neighbour.wait_for_function("(scope) => `war-copied:${scope}` in localStorage", arg=scope)
    assert saves_of(neighbour) == kept

    teacher.page.close()
    neighbour.evaluate("localStorage.clear()")
    page = neighbour.context.new_page()
    page.goto(f"{site_url}#class", wait_until="commit")
    expect(page.locator("#class")).to_contain_text(TABLES.name, timeout=60_000)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert kept.items() <= saves_of(page).items()

    page.keyboard.press("Escape")
    page.get_by_role("button", name="More").click()
    for name in ("Settings", "Delete all saved data", "Delete"):
        page.get_by_role("button", name=name, exact=True).click()
    page.wait_for_function("() => localStorage.length === 0")
    assert neighbour.evaluate(COPY, scope) == {}


def test_no_tab_reads_or_writes_until_the_saves_are_back(neighbour, released, site_url, scope):
    first, second = (without_python(neighbour, site_url) for _ in range(2))
    gone, changed, *_ = released
    first.evaluate("(key) => warStorage.remove(key)", gone)
    with pytest.raises(Exception, match="being restored"):
        second.evaluate(
            "(key) => { warStorage.set(key, 'new'); localStorage.clear(); warStorage.get(key) }",
            changed,
        )
    second.wait_for_function("(scope) => `war-copied:${scope}` in localStorage", arg=scope)
    wanted = {key: value for key, value in released.items() if key != gone} | {changed: "new"}
    assert saves_of(second) == second.evaluate(COPY, scope) == wanted


def test_changes_made_while_the_copy_is_read_outlast_a_clearing(neighbour, released, site_url):
    without_python(neighbour, site_url).close()
    gone, changed, *_ = released
    neighbour.evaluate(
        """async ([gone, changed]) => {
          await import("./static/storage.js");
          warStorage.remove(gone);
          warStorage.set(changed, "new");
          localStorage.clear();
        }""",
        [gone, changed],
    )
    neighbour.wait_for_function("() => localStorage.length > 0")
    wanted = {key: value for key, value in released.items() if key != gone} | {changed: "new"}
    assert saves_of(neighbour) == wanted


def test_saves_with_no_room_to_come_back_are_read_from_the_copy(neighbour, released, site_url):
    without_python(neighbour, site_url).close()
    neighbour.evaluate(f"() => {{ localStorage.clear(); ({FILL})() }}")
    tab = without_python(neighbour, site_url)
    assert saves_of(tab) != released
    assert {key: tab.evaluate("(key) => warStorage.get(key)", key) for key in released} == released
    neighbour.evaluate("localStorage.removeItem('f0')")
    tab.wait_for_function(f"(count) => Object.keys({SAVES}).length === count", arg=len(released))
    assert saves_of(tab) == released


@pytest.mark.soak
def test_the_class_page_uses_new_room_and_redraws_once_for_a_burst(neighbour, site_url, scope):
    neighbour.evaluate(FILL)
    waiting = write_result(whole_class(SUMS, 1)[0])
    page = open_game(neighbour.context.new_page(), f"{site_url}#{waiting}")
    expect(page.locator("#class")).to_contain_text("blocked or full")
    neighbour.evaluate("localStorage.clear()")
    neighbour.wait_for_function("() => Object.keys(localStorage).join().includes(':taken:')")
    expect(page.locator("#class")).not_to_contain_text("blocked or full")

    page.get_by_role("button", name="Back").click()
    page.evaluate("""() => {
      window.redraws = 0;
      new MutationObserver((changes) => (redraws += changes.length))
        .observe(document.querySelector("#class .sheet-body"), { childList: true });
    }""")
    storage = MemoryStorage()
    book = Store(storage, scope).classbook
    for each in whole_class(TABLES, 500):
        book.take(each)
    neighbour.evaluate(f"() => {{ Object.assign(localStorage, {json.dumps(storage.values)}) }}")
    expect(page.locator("#class")).to_contain_text("500")
    assert page.evaluate("redraws") < 25
