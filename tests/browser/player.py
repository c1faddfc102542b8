"""Plays the built site as a person would, beside the engine in native Python."""

import re

from playwright.sync_api import expect

from tests.browser.agreement import AT_REST
from tests.browser.visitor import open_game
from war import Game, link
from war.engine.events import Flipped

PHONE, SIDEWAYS, DESKTOP = (360, 640), (844, 390), (1280, 800)

_IN_THE_MENU = ("New game", "How to play", "Share", "Autoplay", "Skip to end", "Finish now", "Mute")
_SCREEN = """() => ({
  rounds: +document.querySelector("[data-round]").dataset.round,
  counts: [...document.querySelectorAll("[data-seat]")].map((seat) => +seat.dataset.count),
  showings: [...document.querySelectorAll("[data-seat] .showing")].map(
    (showing) => [...showing.children].map((card) => card.dataset.card)),
  outcome: document.querySelector("[data-outcome]")?.dataset.outcome ?? null,
})"""

_PASTE = """(fragment) => new Promise((resolve) => {
  addEventListener("hashchange", () => setTimeout(resolve), { once: true });
  location.hash = fragment;
})"""


class Player:
    def __init__(self, page, site_url, fragment=""):
        self.page = open_game(page, site_url + (f"#{fragment}" if fragment else ""))
        self.site_url = site_url

    def button(self, name):
        if isinstance(name, str):
            name = re.compile(rf"^{re.escape(name)}")
        dialogs = self.page.locator("dialog[open]")
        return (dialogs.last if dialogs.count() else self.page).get_by_role("button", name=name)

    def press(self, *names):
        """Goes through the menu for whatever is not on the table."""
        for name in names:
            if name in _IN_THE_MENU and not self.button(name).count():
                self.page.locator("#more:visible, #adults:visible").dispatch_event("click")
            if self.page.locator("#menu[open]").count() and not self.button(name).count():
                self.button("Everything else").click()
            self.button(name).click()
        return self

    def flip(self, times=1):
        for _ in range(times):
            self.page.click("#flip")
            self.rest()
        return self

    def flip_now(self):
        """A flip that will wait for an answer, and so never comes to rest by itself."""
        self.page.click("#flip")
        return self

    def rest(self):
        self.page.wait_for_selector(AT_REST)
        return self

    def paste(self, fragment):
        """Puts a link into the open tab's address bar."""
        self.page.evaluate(_PASTE, fragment)
        self.page.wait_for_selector("html[data-ready]")
        return self

    def screen(self):
        return self.page.evaluate(_SCREEN)

    def says(self, words):
        expect(self.page.locator("#sentences")).to_contain_text(words)
        return self

    def ending(self):
        expect(self.page.locator("#ending")).to_be_visible()
        return self.page.locator("#ending")

    def figures(self):
        self.ending()
        return self.press("Figures").ending()

    def shared_link(self, kind="This moment"):
        self.press("Share")
        self.page.get_by_role("radio", name=kind).check()
        address = self.page.get_by_role("textbox", name="The link").input_value()
        self.press("Close")
        return address

    def game(self):
        """The game on the table, rebuilt natively from the link that the page shares."""
        return Game.from_record(link.read_link(self.shared_link()).record)

    def play_round_beside(self, game, flip=None):
        """One press for the round and one for each war; then the screen must be the engine's."""
        wars, events = game.wars, game.play_round()
        for _ in range(1 + game.wars - wars):
            (flip or self.flip)()
        showings = {event.seat: list(event.cards) for event in events if isinstance(event, Flipped)}
        self.rest().agrees_with(game)
        assert self.screen()["showings"] == [showings.get(s, []) for s in range(len(game.hands))]

    def agrees_with(self, game):
        screen = self.screen()
        assert (screen["rounds"], screen["counts"], screen["outcome"]) == (
            game.rounds,
            [len(hand) for hand in game.hands],
            game.outcome and game.outcome.reason,
        )
