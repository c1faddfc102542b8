"""The lab in a browser. What it finds is tested in tests/lab; here it has to reach the screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.visitor import open_game, wait_until_ready
from war import Rules, simulate
from war.lab.data.export import as_csv
from war.lab.questions.links import read_experiment

SMALL_TARGETS = """() => [...document.querySelectorAll("#lab :is(button, input, select, summary)")]
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML)"""
OVERFLOW = "(body) => body.scrollWidth - body.clientWidth"
WAKE_LOCK = """navigator.wakeLock.request = async () => {
    window.isAwake = true;
    return { released: false, release() { window.isAwake = false; } };
}"""
AXE = """async () => (await axe.run("#lab")).violations
    .map((violation) => [violation.id, violation.nodes.map((node) => node.html)])"""


def button(page, name):
    return page.locator("#lab").get_by_role("button", name=name)


def press(page, name):
    button(page, name).click()


def wait_for_state(page, state):
    expect(page.locator("#lab-results")).to_have_attribute("data-state", state)


def follow(page, fragment):
    page.evaluate("(fragment) => { location.hash = fragment; }", fragment)


def downloaded_csv(page):
    with page.expect_download() as download:
        press(page, "Download CSV")
    return download.value.path().read_text("utf-8-sig")


def expected_csv(link, games):
    experiment = read_experiment(link)
    summaries = [trial.play(experiment.seed, range(games)) for trial in experiment.trials.values()]
    return as_csv(experiment.series(summaries), experiment.seed)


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
    assert page.locator("#lab .sheet-body").evaluate(OVERFLOW) == 0
    assert page.evaluate("Boolean(document.activeElement.closest('#lab')?.checkVisibility())")
    assert page.evaluate("document.activeElement.checkVisibility()")


def test_a_question_by_keyboard_from_the_table_and_back(page, site_url):
    asked_for = []
    page.on("request", lambda request: asked_for.append(request.url))
    open_game(page, site_url)
    assert not [url for url in asked_for if "lab" in url.removeprefix(site_url)]

    page.get_by_role("button", name="More", exact=True).press("Enter")
    page.locator("dialog[open]").get_by_role("button", name="Odds lab").press("Enter")
    expect(page.locator("#lab-questions h3")).to_be_focused()
    assert not page.workers
    for name in ("How long does a game last?", "150 to 399"):
        tab_to(page, name)
        page.keyboard.press("Enter")
    expect(page.locator("#lab-results h3")).to_be_focused()

    wait_for_state(page, "playing")
    tab_to(page, "Change")
    button(page, "Stop").dispatch_event("click")  # Unlike a press, this leaves the focus alone.
    wait_for_state(page, "stopped")
    expect(button(page, "Change")).to_be_focused()
    expect(page.locator("#lab-verdict")).to_contain_text(re.compile("is right!|The games say"))
    expect(page.locator("#lab").get_by_role("status")).to_contain_text("Half end within")
    assert page.workers

    with page.workers[0].expect_event("close"):
        page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="More", exact=True)).to_be_focused()
    expect(page).to_have_url(site_url)
    expect(page.locator("script[worker]")).to_have_count(0)


def test_stop_leaves_exactly_a_shorter_run_and_it_can_carry_on(page, site_url):
    link = "lab=length&rules=battle&vs_peace=1&games=1000000&seed=3"
    page.add_init_script(WAKE_LOCK)
    open_game(page, f"{site_url}#{link}")
    expect(page.locator("#lab-progress")).to_contain_text(re.compile("(second|minute)s? left"))
    assert page.evaluate("window.isAwake")
    expect(page.locator('[data-topic="length"] rect').first).to_be_attached()
    press(page, "Stop")
    wait_for_state(page, "stopped")
    assert not page.evaluate("window.isAwake")
    stopped_at = page.locator("#lab-progress").inner_text()

    press(page, "Carry on")
    expect(page.locator("#lab-progress")).not_to_contain_text(
        stopped_at.split(" at ")[1].rstrip(".")
    )
    press(page, "Stop")
    wait_for_state(page, "stopped")
    expect(button(page, "Carry on")).to_be_focused()

    side_a = [line for line in downloaded_csv(page).splitlines() if line.startswith("A: ")]
    games = int(side_a[0].split(",")[3])
    alone = expected_csv("lab=length&rules=battle&seed=3", games).splitlines()[1:]
    assert [line.removeprefix("A: ") for line in side_a] == alone


def test_an_experiment_of_ones_own_has_a_link_and_opens_its_games(page, site_url):
    player = Player(page, site_url, "lab")
    press(page, "Make your own experiment")
    page.locator("#lab-a").get_by_role("button", name="Battle").click()
    page.locator("#lab-a").get_by_label("Peace").check()
    page.get_by_label("Type the hands").check()
    page.get_by_label("Games", exact=True).select_option("100")

    hand = page.get_by_label("Player 1’s hand")
    hand.fill("2 3 <img>")
    press(page, "Run")
    expect(hand).to_be_focused()
    expect(hand).to_have_accessible_description(re.compile("'<img>' is not a card"))
    hand.fill("2 2 2 2 2")
    press(page, "Run")
    expect(page.locator("#lab-mistake")).to_contain_text("too many of the 2 of spades")
    hand.fill("1 14")
    press(page, "Run")
    expect(page.locator("#lab-mistake")).to_contain_text("both a 1 and a 14")
    hand.fill("2♠\n2\n3h, 10")
    press(page, "Run")

    wait_for_state(page, "done")
    link = "v=1&lab=own&rules=battle&peace=1&hands=2s,2,3h,10/rest&shuffle_hands=1&games=100&seed=0"
    expect(page).to_have_url(f"{site_url}#{link}")
    assert downloaded_csv(page) == expected_csv(link, 100)
    press(page, "Share")
    expect(page.locator("#share-text")).to_have_value(f"{site_url}#{link}")
    page.keyboard.press("Escape")
    press(page, "New deals")
    expect(page).to_have_url(re.compile("seed=100$"))
    wait_for_state(page, "done")

    longest = read_experiment(link).trials[""].play(100, range(100)).longest
    press(page, "Longest")
    expect(page.locator("#lab")).to_be_hidden()
    expect(page.locator('[data-seat="0"]')).to_have_attribute("data-count", "4")
    player.press("Skip to end")
    expect(page.locator("[data-round]").first).to_have_attribute("data-round", str(longest.rounds))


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
    expect(page).to_have_url(re.compile("lab=length"))
    page.reload()
    expect(page.locator(".lab-flag.is-yours")).to_have_text(f"Your game {rounds}")
    expect(page.locator(".lab-conditions")).to_contain_text("only 9 10 J Q K A")
    expect(page.locator(".lab-answers").first).to_contain_text(f"Your game took {rounds} rounds")
    with page.expect_download() as download:
        button(page, "SVG of the chart").first.click()
    assert f"Your game {rounds}" in download.value.path().read_text("utf-8")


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


def test_every_panel_is_accessible_on_the_smallest_phone(new_page, site_url, axe_source):
    page = new_page(viewport=(320, 568), touch=True, reduced_motion="reduce")
    open_game(page, f"{site_url}#lab=length&<i>=1")
    page.evaluate(axe_source)
    expect(page.locator("#lab-refusal")).to_contain_text("unknown setting, 'i'")
    expect(page.locator("#lab")).to_have_css("opacity", "1")
    assert_accessible(page)
    press(page, "Which prisoners")
    assert_accessible(page)

    follow(page, "lab=endless&vs_players=8&vs_ties=best&vs_round_limit=50&games=100")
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
    expect(page.locator("#lab-results h3")).to_be_focused()
