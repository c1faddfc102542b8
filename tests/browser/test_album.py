"""The sticker album on the built site."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.player import Player

# How the album is reached is the table's business: any control with this intent opens it.
_OPEN = """() => {
  const control = document.createElement("button");
  control.dataset.intent = "album";
  document.querySelector("#app").append(control);
  control.click();
  control.remove();
}"""


def open_album(player, games):
    key = f"war:{urlsplit(player.site_url).path}:1:stickers"
    saved = json.dumps({"unnamed": games, "games": []})
    player.page.evaluate("([key, saved]) => localStorage.setItem(key, saved)", [key, saved])
    player.page.evaluate(_OPEN)
    album = player.page.locator("#album")
    expect(album).to_have_css("opacity", "1")
    return album


def test_album_shows_what_was_earned_and_a_tap_puts_a_gift_to_use(new_page, site_url, axe_source):
    page = new_page(viewport=(320, 568), reduced_motion="reduce")
    player = Player(page, site_url, "seed=1")
    album = open_album(player, 5)
    expect(album).to_contain_text("5 of 36 stickers")
    expect(album.locator(".is-to-come")).to_have_count(31)
    gifts = album.locator("[aria-pressed]")
    expect(gifts).to_have_count(2)

    for gift in gifts.all():
        gift.click()
        expect(gift).to_have_attribute("aria-pressed", "true")
    looks = "[document.documentElement.dataset.back, document.documentElement.dataset.felt]"
    assert page.evaluate(looks) == ["rainbow", "meadow"]
    gifts.first.click()
    expect(gifts.first).to_have_attribute("aria-pressed", "false")
    assert page.evaluate(looks) == ["red", "meadow"]

    player.press("Close")
    open_album(player, 36 + 14)
    expect(album.locator(".slot-count")).to_have_text(["×2"] * 14)
    expect(album.locator(".is-newest")).to_contain_text("Ice cream")
    expect(album.locator(".is-newest")).to_be_in_viewport()
    assert album.locator(".sheet-body").evaluate("(e) => e.scrollWidth <= e.clientWidth")
    page.evaluate(axe_source)
    assert page.evaluate("axe.run('#album', { preload: false })")["violations"] == []
