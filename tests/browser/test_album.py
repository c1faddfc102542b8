"""The stickers' scenes and album on the built site: dragging, layout and access."""

import json
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    """The finger rests before it lifts: after a fling, Chromium makes no click of the next tap."""
    screen, now = page.context.new_cdp_session(page), time.time()
    way = [(start[0], start[1] + (end[1] - start[1]) * share) for share in (0, 0.2, 0.6)]
    for kind, (x, y) in zip(("Start", "Move", "Move", "Move"), (*way, end), strict=True):
        touch = {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": y}]}
        screen.send("Input.dispatchTouchEvent", {**touch, "timestamp": now - 0.2})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_sticker_is_chosen_placed_moved_and_found_in_the_album(new_page, site_url, axe_source):
    page = new_page(viewport=(320, 568), touch=True, reduced_motion="reduce")
    player = Player(page, site_url, "little&hands=9S,2H")
    key = f"war:{urlsplit(site_url).path}:1:stickers"
    saved = json.dumps({"unnamed": 36 + 13, "games": []})
    page.evaluate("([key, saved]) => localStorage.setItem(key, saved)", [key, saved])
    player.flip_now().press("You won", "Ice cream")
    expect(page.locator("#scenes")).to_have_css("opacity", "1")

    ice_cream, placed = player.button("Ice cream"), page.locator(".stage .sticker")
    drag(page, centre(ice_cream), (200, 200))
    expect(placed).to_have_count(1)
    assert centre(ice_cream) == pytest.approx((200, 200), abs=5)
    placed_at = ice_cream.get_attribute("style")
    page.touchscreen.tap(100, 150)
    expect(ice_cream).not_to_have_attribute("style", placed_at)
    assert centre(ice_cream) == pytest.approx((100, 150), abs=5)
    ice_cream.press("ArrowRight")
    expect(ice_cream).to_be_focused()
    assert centre(ice_cream)[0] > 125
    page.evaluate(axe_source)
    assert page.evaluate("axe.run('#scenes', { preload: false })")["violations"] == []
    drag(page, centre(ice_cream), (130, 540))
    expect(placed).to_have_count(0)

    album = player.press("Sticker album").page.locator("#album")
    expect(album).to_have_css("opacity", "1")
    expect(album.locator(".is-newest")).to_be_in_viewport()
    assert album.locator(".sheet-body").evaluate("(e) => e.scrollWidth <= e.clientWidth")
    assert page.evaluate("axe.run('#album', { preload: false })")["violations"] == []
    player.press("Rainbow")
    expect(page.locator("html")).to_have_attribute("data-back", "rainbow")
