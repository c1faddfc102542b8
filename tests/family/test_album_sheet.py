"""The sticker album's dialog."""

import json

from tests.visit import Visit
from war.saves import MemoryStorage


def storage_with(games):
    """An album as a release stored it."""
    storage = MemoryStorage()
    storage.set("war:/war/:1:stickers", json.dumps({"unnamed": games, "games": []}))
    return storage


def album_of(games):
    return Visit("#seed=1", storage_with(games)).press("Stickers")


def test_it_shows_what_was_earned_and_a_tap_puts_a_gift_to_use():
    visit = album_of(5)
    settings = visit.session.settings

    def pressed():
        return [gift["aria-pressed"] for gift in visit.screen.select("[aria-pressed]")]

    assert "5 of 36 stickers" in visit.text()
    assert len(visit.screen.select(".is-to-come")) == 31
    visit.press("Rainbow", "Sunflower")
    assert (settings["back"], settings["felt"], pressed()) == ("rainbow", "meadow", ["true"] * 2)
    visit.press("Rainbow")
    assert (settings["back"], settings["felt"], pressed()) == ("red", "meadow", ["false", "true"])


def test_a_full_album_counts_copies_and_marks_the_newest():
    visit = album_of(36 + 14)
    assert visit.text(".slot-count").split() == ["×2"] * 14
    assert "Ice cream" in visit.text(".has-newest .is-newest")
