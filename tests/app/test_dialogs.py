"""The dialogs about the game on the table."""

import pytest

from tests.device import SITE
from tests.visit import Visit
from war import link


@pytest.mark.parametrize(
    ("kind", "fragment"),
    [
        ("These rules", "v=1&rules=classic"),
        ("This deal", "v=1&rules=classic&seed=2"),
        ("This moment", "seed=2&round=1"),
    ],
)
def test_share_gives_one_link_as_text_as_a_code_and_to_the_clipboard(kind, fragment):
    visit = Visit("seed=2").flip().press("Share").fill(kind).press("Copy link")
    address = visit.field("The link")["value"]
    assert address.startswith(SITE)
    assert address.endswith(fragment)
    assert visit.screen.select_one("war-code")["data-link"] == address
    assert (visit.device.sharing.copied, visit.text("#share-status")) == ([address], "Copied.")


def test_names_are_shared_only_when_asked_for_and_stay_text():
    visit = Visit("seed=2&names=%3Cb%3Eann").press("Share")
    assert "names" not in visit.field("The link")["value"]
    shared = link.read_link(visit.fill("Include names").field("The link")["value"])
    name = visit.press("Close").table.select_one('[data-seat="0"] .name')
    assert (name.text, name.b) == (shared.seating.players[0].name, None)


def test_history_turns_its_pages_and_opens_a_round():
    visit = Visit("seed=42&round=30").press("History")
    assert visit.text("li:first-child b, li:last-child b") == "30 6"
    assert visit.press("Earlier").text("li:first-child b, li:last-child b") == "5 1"
    assert visit.press("3").text("#round-words") == "Round 3 of 30"


def test_a_bad_link_is_refused_with_its_cause():
    visit = Visit("players=9")
    assert (visit.dialog, "players" in visit.text(".remark")) == ("refusal", True)
    assert visit.press("OK").dialog is None
