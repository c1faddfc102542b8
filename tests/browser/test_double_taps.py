"""The second half of a double tap never presses something that the first has brought up."""

from pathlib import Path

import pytest

from tests.browser.visitor import open_game, run_python
from war.classroom.records.tasks import new_task

CRAWL = Path(__file__).with_name("double_taps.js").read_text("utf-8")
NOTE_INTENTS = """
import js
from war.app.app import App
press = App.press
def noted(app, intent, *inside, **how):
    js.acted.push(f"{intent.action.name} {intent.text}")
    press(app, intent, *inside, **how)
App.press = noted
"""
NOTE_TAPS = """window.acted = [];
addEventListener("pointerdown", () => (window.lastTapAt = performance.now()), true)"""
# These reload the page, or leave it for the system or a worker.
LEFT_OUT = ["use-language", "language", "print", "export", "import", "lab", "unusual", "scan"]
LINKS = (
    "seed=2",
    "hands=KS,9H&round=1",
    "level=fractions-6&seed=1",
    "little&seed=1",
    "rules=tactics&seed=1",
    new_task("Oak", "times-7", 1).link,
)


@pytest.mark.parametrize(
    ("depth", "each"), [(3, False), pytest.param(6, True, marks=pytest.mark.soak)]
)
def test_every_control_is_double_tapped(cold_page, relay_site_url, depth, each):
    """The short run tries one control of each kind on a screen, and the soak all of them."""
    page = cold_page
    page.set_viewport_size({"width": 390, "height": 720})
    page.emulate_media(reduced_motion="reduce")
    open_game(page, relay_site_url).evaluate(NOTE_TAPS)
    run_python(page, NOTE_INTENTS)
    options = {"depth": depth, "each": each, "leftOut": LEFT_OUT}
    found = [page.evaluate(CRAWL, {"link": link, **options}) for link in LINKS]
    assert [fault for crawl in found for fault in crawl["faults"]] == []
    assert sum(crawl["taps"] for crawl in found) > 60
    assert sum(crawl["landedElsewhere"] for crawl in found) > 10
