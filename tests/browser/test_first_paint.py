"""Before Python starts, the page shows the game that it will open."""

from playwright.sync_api import expect

from tests.browser.visitor import wait_until_ready

SHOWN = """() => ({
  title: document.querySelector("#title").textContent,
  isLocked: document.querySelector("#adults").checkVisibility(),
  seats: [...document.querySelectorAll("[data-seat]")].map((seat) => [
    seat.querySelector(".face-now use").getAttribute("href"),
    seat.querySelector(".name").textContent,
    ...["x", "y"].map((side) => seat.querySelector(".deck").getBoundingClientRect()[side]),
  ]),
})"""


def before_python(host, page):
    host.let_through.clear()
    host.held_back.add("runtime/game.")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{host.url}war/", wait_until="domcontentloaded")


def test_a_child_picks_an_animal_while_it_loads_and_is_shown_that_game_tomorrow(host, cold_page):
    page = cold_page
    before_python(host, page)
    page.get_by_role("button", name="Cat").click()
    expect(page.get_by_role("button", name="Cat")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Little ones").click()
    host.let_through.set()
    wait_until_ready(page).click("#flip")
    expect(page.locator("#app[data-mode=little][data-asks]")).to_be_attached()
    today = page.evaluate(SHOWN)

    page.goto("about:blank")
    before_python(host, page)
    tomorrow = page.evaluate(SHOWN)
    expect(page.locator("#offer")).to_be_hidden()
    host.let_through.set()
    assert (tomorrow["title"], tomorrow["isLocked"]) == (today["title"], True)
    assert tomorrow["seats"][0][0].endswith("#cat-calm")
    for (face, name, *deck), (face_then, name_then, *deck_then) in zip(
        tomorrow["seats"], today["seats"], strict=True
    ):
        assert (face.rpartition("-")[0], name) == (face_then.rpartition("-")[0], name_then)
        assert all(abs(now - then) < 3 for now, then in zip(deck, deck_then, strict=True))
