"""Files leave the page: as downloads, or through the share sheet of an app on the Home Screen."""

from io import BytesIO
from time import strftime

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.visitor import wait_until_ready
from tests.classroom.pupils import TABLES, result
from war import Rules, game_rows, simulate
from war.classroom.records.result_links import write_result
from war.saves import MemoryStorage, Store

pytestmark = pytest.mark.filterwarnings("ignore:Workbook contains no default style")

# The sheet opens only while a click is being handled, and stays open until the test ends it.
_HOME_SCREEN = """
Object.defineProperties(navigator, { standalone: { value: true }, maxTouchPoints: { value: 5 } });
navigator.share = (data) => new Promise((resolve, reject) => {
  if (window.event?.type !== "click") throw new DOMException("No press.", "NotAllowedError");
  window.sheet = { data, share: resolve, cancel: () => reject(new DOMException("", "AbortError")) };
});"""
_SHARED_BYTES = "async () => [...new Uint8Array(await sheet.data.files[0].arrayBuffer())]"


def rows_of(content):
    return list(load_workbook(BytesIO(content)).active.values)


def downloaded(player, name):
    with player.page.expect_download() as download:
        player.button(name).first.click()
    return download.value.path().read_bytes()


def test_workbooks_have_typed_cells_and_are_made_offline(new_page, host):
    page, began = new_page(service_workers="allow"), strftime("%Y-%m-%d")
    link = write_result(result("=6e2", task=TABLES._replace(name="3/4")))
    player = Player(page, f"{host.url}war/", link)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    host.stop()
    page.reload()
    wait_until_ready(page)

    _, pupil = load_workbook(BytesIO(downloaded(player, "Spreadsheet"))).active.rows
    assert [(cell.value, cell.data_type) for cell in pupil[:2]] == [("=6e2", "s"), ("3/4", "s")]
    assert pupil[3].value.isoformat() in (
        f"{day}T00:00:00" for day in (began, strftime("%Y-%m-%d"))
    )
    assert [cell.value for cell in pupil[4:7]] == [2, 3, 0]
    expect(page.locator("#class")).to_contain_text("Handed to your browser to save: war-3-4.xlsx")

    player.paste("lab=own&ranks=2345A&games=100&seed=7")
    expect(page.locator("#lab-results")).to_have_attribute("data-state", "done", timeout=60_000)
    rules = Rules(ranks="2345A")
    estimates = {row[1]: row[4] for row in rows_of(downloaded(player, "Spreadsheet"))}
    assert estimates["Mean rounds"] == simulate(rules, 100, 7).mean_rounds
    _, *games = rows_of(downloaded(player, "Spreadsheet of each game"))
    expected = [(row["seed"], row["rounds"], row["strength_0"]) for row in game_rows(rules, 100, 7)]
    assert [(game[1], game[2], game[7]) for game in games] == expected


def test_an_app_on_the_home_screen_shares_within_a_press(page, site_url):
    downloads = []
    page.on("download", lambda download: downloads.append(download))  # noqa: PLW0108 (no built-in)
    page.add_init_script(_HOME_SCREEN)
    teacher, keeping = (
        Player(page, site_url, write_result(result())),
        page.locator("#class-keeping"),
    )
    expect(keeping).to_contain_text("1 result is in no file yet")
    teacher.press("Paste links").page.fill("#class-chat", write_result(result("valueOf", 2)))
    teacher.press("Save and finish").page.evaluate("sheet.cancel()")
    expect(keeping).to_contain_text("Cancelled")
    expect(keeping).to_contain_text("2 results are in no file yet")

    teacher.press("Save the class’s file").page.evaluate("sheet.share()")
    expect(keeping).to_contain_text("Every result has been put in a file.Shared: war-class-20")
    text = bytes(page.evaluate(_SHARED_BYTES)).decode()
    assert Store(MemoryStorage(), "/").import_file(text).class_results == 2

    teacher.press("Spreadsheet").page.wait_for_selector("#file-ready[open]")
    teacher.press("Close")
    expect(page.locator(".class-note").first).to_contain_text("Cancelled")
    teacher.press("Spreadsheet").page.wait_for_selector("#file-ready[open]")
    teacher.press("Save or share").page.evaluate("sheet.share()")
    expect(page.locator(".class-note").first).to_contain_text("Shared: war-Oak-class-Monday.xlsx")
    _, *pupils = rows_of(bytes(page.evaluate(_SHARED_BYTES)))
    assert [row[0] for row in pupils] == ["Ada", "valueOf"]
    assert not downloads


@pytest.mark.soak
def test_a_library_that_did_not_come_is_asked_for_again(page, site_url, visitors):
    visitors.expect_errors("Failed to load resource")
    page.route("**/write-excel-file.js", lambda route: route.abort(), times=1)
    teacher = Player(page, site_url, write_result(result())).press("Spreadsheet")
    expect(page.locator(".class-note").first).to_contain_text("That has not loaded yet")
    assert rows_of(downloaded(teacher, "Spreadsheet"))[1][0] == "Ada"
