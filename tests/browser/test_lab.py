"""The lab with real workers, keys and files. tests/lab has all that needs no browser."""

import re
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.visitor import open_game, wait_until_ready
from war import Rules, simulate
from war.cli.main import main

SMALL_TARGETS = """() =>
    [...document.querySelectorAll("dialog[open] :is(button, input, select, summary)")]
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML)"""
OVERFLOW = "(body) => body.scrollWidth - body.clientWidth"
WAKE_LOCK = """navigator.wakeLock.request = async () => {
    window.isAwake = true;
    return { released: false, release() { window.isAwake = false; } };
}"""
AXE = """async () =>
    (await axe.run([...document.querySelectorAll("dialog[open]")].at(-1))).violations
    .map((violation) => [violation.id, violation.nodes.map((node) => node.html)])"""
COPIED = """async () => {
    const [item] = await navigator.clipboard.read();
    const image = await createImageBitmap(await item.getType("image/png"));
    return [image.width, image.height];
}"""


def button(page, name):
    return page.locator("dialog[open]").last.get_by_role("button", name=name)


def press(page, name):
    button(page, name).click()


def wait_for_state(page, state):
    expect(page.locator("#lab-results")).to_have_attribute("data-state", state)


def follow(page, fragment):
    page.evaluate("(fragment) => { location.hash = fragment; }", fragment)


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).first.click()
    return download.value.path().read_bytes()


def tab_to(page, name):
    target = button(page, name)
    for _ in range(40):
        page.keyboard.press("Tab")
        if target.evaluate("(control) => control === document.activeElement"):
            return
    raise AssertionError(f"Tab never reached {name}")


def assert_accessible(page):
    assert page.evaluate(AXE) == []
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.locator("dialog[open] .sheet-body").last.evaluate(OVERFLOW) == 0
    assert page.evaluate("Boolean(document.activeElement.closest('dialog')?.checkVisibility())")
    assert page.evaluate("document.activeElement.checkVisibility()")


def test_a_question_by_keyboard_to_its_files_and_back(new_page, site_url, capsys):
    page, asked_for = new_page(permissions=["clipboard-read", "clipboard-write"]), []
    page.on("request", lambda request: asked_for.append(request.url))
    page.add_init_script(WAKE_LOCK)
    player = Player(page, site_url, "seed=1")
    assert not [url for url in asked_for if "lab" in url.removeprefix(site_url)]

    player.press("More", "Odds lab")
    expect(page.locator("#lab-questions h3")).to_be_focused()
    assert not page.workers
    for name in ("How long does a game last?", "150 to 399"):
        tab_to(page, name)
        page.keyboard.press("Enter")
    expect(page.locator("#lab-results h3")).to_be_focused()

    wait_for_state(page, "playing")
    assert page.evaluate("window.isAwake")
    tab_to(page, "Change")
    button(page, "Stop").dispatch_event("click")  # Unlike a press, this leaves the focus alone.
    wait_for_state(page, "stopped")
    expect(button(page, "Change")).to_be_focused()
    assert not page.evaluate("window.isAwake")

    press(page, "Change")
    hand = page.get_by_label("Player 1’s hand")
    page.get_by_label("Type the hands").check()
    page.get_by_label("Games", exact=True).select_option("100")
    hand.fill("2 3 <img>")
    press(page, "Run")
    expect(hand).to_be_focused()
    expect(hand).to_have_accessible_description(re.compile("'<img>' is not a card"))
    hand.fill("A K")
    press(page, "Run")
    wait_for_state(page, "done")
    expect(page.locator("#lab > footer")).to_be_hidden()
    hands = ["--hand=A K", "--hand=the rest", "--shuffle-hands"]
    main(["simulate", "--per-game", "--games=100", "--workers=1", *hands])
    assert downloaded(page, "CSV of each game").decode() == capsys.readouterr().out
    assert struct.unpack(">II", downloaded(page, "PNG of the chart")[16:24]) == (1920, 1080)
    press(page, "Copy the chart")
    expect(page.locator(".chart-export p")).to_contain_text("Copied")
    assert page.evaluate(COPIED) == [1920, 1080]

    with page.workers[0].expect_event("close"):
        page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="More", exact=True)).to_be_focused()
    expect(page).not_to_have_url(re.compile("lab="))
    expect(page.locator("script[worker]")).to_have_count(0)


@pytest.mark.soak
def test_how_unusual_was_that_works_offline(new_page, site_url):
    page = new_page(service_workers="allow")
    rounds = simulate(Rules(ranks="9TJQKA"), games=1, seed=5).rounds
    player = Player(page, site_url, "ranks=9TJQKA&seed=5").press("Skip to end")
    page.wait_for_selector("html[data-offline=ready]", state="attached")
    page.context.set_offline(True)
    page.reload()
    wait_until_ready(page)
    player.figures()
    player.press("How unusual was that?")
    expect(page.locator(".lab-flag.is-yours")).to_have_text(f"Your game {rounds}")
    expect(page.locator(".lab-conditions")).to_contain_text("only 9 10 J Q K A")
    expect(page.locator(".lab-answer")).to_contain_text(f"Your game took {rounds} rounds")
    assert f"Your game {rounds}" in downloaded(page, "SVG of the chart").decode()


@pytest.mark.parametrize(
    ("trouble", "file", "state", "words"),
    [
        ("cut_short", "lab_worker", "failed", "could not start"),
        pytest.param("cut_short", ".wasm", "failed", "could not start", marks=pytest.mark.soak),
        pytest.param("held_back", ".wasm", "stalled", "not started yet", marks=pytest.mark.soak),
        pytest.param("held_back", "lab_worker", "stalled", "not started", marks=pytest.mark.soak),
    ],
)
def test_a_start_that_goes_wrong_says_so_and_can_be_tried_again(
    cold_page, host, visitors, trouble, file, state, words
):
    visitors.expect_errors("Failed to load resource", "MessageEvent")
    host.like_pages = False  # So that the browser keeps no copy for the workers.
    page = open_game(cold_page, f"{host.url}war/")
    getattr(host, trouble).add(file)
    follow(page, "lab=wars&games=100")
    wait_for_state(page, state)
    expect(page.locator("#lab-progress")).to_contain_text(words)
    expect(page.locator("#lab").get_by_role("status")).to_contain_text(words)
    getattr(host, trouble).clear()
    press(page, "Try again")
    wait_for_state(page, "done")


@pytest.mark.soak
def test_every_panel_is_accessible_on_the_smallest_phone(new_page, site_url, axe_source):
    page = new_page(viewport=(320, 568), touch=True, reduced_motion="reduce")
    open_game(page, f"{site_url}#lab=length&<i>=1")
    page.evaluate(axe_source)
    expect(page.locator("#lab-refusal")).to_contain_text("unknown setting, 'i'")
    expect(page.locator("#lab")).to_have_css("opacity", "1")
    assert_accessible(page)
    press(page, "Which prisoners")
    assert_accessible(page)

    follow(page, "lab=pickup&ranks=2345678&games=100")
    wait_for_state(page, "done")
    for summary in page.locator("#lab-results summary").all():
        summary.click()
    expect(page.get_by_role("table")).to_have_count(page.locator(".lab-chart").count())
    assert_accessible(page)
    page.evaluate("document.documentElement.dataset.theme = 'dark'")
    assert_accessible(page)

    press(page, "Change")
    page.get_by_label("Type the hands").check()
    page.locator("#lab-a summary").click()
    press(page, "Run")
    assert_accessible(page)
    press(page, "Back")
    expect(button(page, "Change")).to_be_focused()
