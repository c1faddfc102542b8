"""A hand under a real pointer and keyboard: dragging, focus, motion, fit and access."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, Player
from tests.browser.test_access import faults_of
from tests.browser.test_fit import check_every_size

# Owl holds only low cards, so it is always your lead.
EASY = "rules=tactics&hands=9STSJSQSKSASACKC,2H3H4H5H6H2D3D4D"
WAR = "rules=tactics&hand=7&hands=9STS2S3S4S5S6S7S8S2C,9H9D9H9D9H9D9H2H3H4H"

_INDICES_HIDDEN = """() => [...document.querySelectorAll(".held")].filter((card) => {
  const index = [...card.querySelectorAll("text")].find((text) => text.getClientRects().length);
  const { x, y, width, height } = index.getBoundingClientRect();
  const isSeen = (at) => document.elementFromPoint(at, y + height / 2)?.closest(".held") === card;
  return height < 16 || !isSeen(x + width * .2) || !isSeen(x + width * .8);
}).map((card) => card.id)"""


def my_turn(player, rounds):
    player.page.wait_for_selector(f"#app:has([data-round='{rounds}']) [data-can-play] .held")
    return player.screen()["showings"][0]


def drag(player, name, up):
    card, mouse = player.button(name), player.page.mouse
    card.hover()
    box = card.bounding_box()
    mouse.down()
    mouse.move(box["x"] + box["width"] / 2 + 30, box["y"] + box["height"] / 2 - up, steps=3)
    mouse.up()


def test_a_card_is_played_by_tap_drag_or_key(page, site_url):
    player = Player(page, site_url, EASY)
    moving = page.evaluate("""() => {
      document.querySelector("#held-QS-0").click();
      const moving = document.getAnimations().filter((a) => a.constructor === Animation);
      return moving.map((a) => a.effect.target.closest(".held, .card").innerHTML.includes("QS"));
    }""")
    assert moving == [True]
    assert my_turn(player, 1) == ["QS"]
    drag(player, "King of spades", up=0)
    expect(page.locator("#app")).to_have_attribute("data-step", "collect")
    drag(player, "Jack of spades", up=150)
    assert my_turn(player, 2) == ["JS"]
    for key in ("ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    expect(player.button("10 of spades")).to_be_focused()
    page.keyboard.press("Enter")
    assert my_turn(player, 3) == ["TS"]
    expect(page.locator("#flip")).to_be_focused()


@pytest.mark.soak
def test_a_full_hand_is_readable_and_accessible_at_every_size(new_page, site_url, axe_source):
    player = Player(new_page(reduced_motion="reduce"), site_url, WAR)
    page = player.page
    my_turn(player, 0)
    check_every_size(player)
    page.set_viewport_size({"width": 320, "height": 568})
    page.wait_for_function(f"!({_INDICES_HIDDEN})().length")
    page.evaluate(axe_source)
    assert not faults_of(page)
    assert not faults_of(player.press("Yet to play").page)
    player.press("Close", "Flip")
    expect(page.locator("#ribbon")).to_have_text("War!")
    check_every_size(player)
    page.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
    player.paste("rules=tactics&facing&seed=1&card_limit=40&mode=who").press("Dismiss")
    assert not faults_of(page)
    check_every_size(player.press("Flip"))
    player.press("Flip", "Flip", "Flip")
    expect(player.button("War")).to_be_visible()
    check_every_size(player)
