"""Inviting and joining, as people would."""

from playwright.sync_api import expect

from tests.browser.player import PHONE, Player
from tests.browser.visitor import Visitors


def device(visitors: Visitors, address: str, **options: str) -> Player:
    site_url, _, fragment = address.partition("#")
    return Player(visitors.new_page(viewport=PHONE, **options), site_url, fragment)


def invite(player: Player, name: str = "") -> str:
    """The link, with the dialog left open."""
    player.page.locator("#more:visible, #adults:visible").dispatch_event("click")
    player.press("Play together")
    player.page.get_by_role("textbox", name="Your name").fill(name)
    player.press("Invite")
    return player.page.get_by_role("textbox", name="The link").input_value()


def join(guest: Player) -> Player:
    guest.page.click("[data-intent=accept]")
    expect(guest.page.locator("#react")).to_be_visible()
    return guest


def flip_together(*players):
    for player in players:
        player.rest()
    before = [player.page.locator("#words").inner_text() for player in players]
    for player in players:
        player.page.click("#flip")
    for player, words in zip(players, before, strict=True):
        expect(player.page.locator("#words")).not_to_have_text(words, use_inner_text=True)
        player.rest()
