"""Plays one game on a built site in a real browser: python -m scripts.try_site FOLDER

Publishing runs this in place of the tests. It reads no sentence, so a fork may change them all.
"""

import sys
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.browser import chromium
from tests.browser.host import Host
from war import Game, link

GAME = "seed=0&round_limit=20"
AT_REST = "[data-outcome], #app:is([data-step=deal], [data-step=war], [data-step=collect])"
COUNTS = "(seats) => seats.map((seat) => +seat.dataset.count)"
STARTED = "html[data-ready][data-extras], html[data-trouble]:not([data-trouble=stalled])"


def faults_in_a_game(page: Page, address: str) -> list[str]:
    """What went wrong while the page played a game beside the engine, and opened its menu."""
    faults: list[str] = []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda said: faults.append(said.text) if said.type == "error" else None)
    page.goto(f"{address}#{GAME}")
    page.wait_for_selector(STARTED, state="attached")
    if not page.locator("html[data-ready][data-extras=ready]").count():
        return ["The game did not start.", *faults]
    game = Game.from_record(link.read_link(GAME))
    while game.outcome is None:
        game.play_round()
    for _ in range(game.rounds + game.wars):
        if faults:
            return faults
        page.locator("#flip").dispatch_event("click")
        page.wait_for_selector(AT_REST, state="attached")
    counts = page.eval_on_selector_all("[data-seat]", COUNTS)
    if counts != [len(hand) for hand in game.hands]:
        faults.append(f"The page ended with {counts} cards, which is not what the rules say.")
    page.locator("#more").dispatch_event("click")
    return faults if page.locator("dialog#menu[open]").count() else ["No menu opened.", *faults]


def main(folder: Path) -> None:
    with Host({"/war/": folder}) as host, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(reduced_motion="reduce", locale="en")
        page.set_default_timeout(60_000)
        faults = faults_in_a_game(page, f"{host.url}war/")
    if faults:
        sys.exit("\n".join(["The site does not play:", *faults]))
    print("The site plays.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
