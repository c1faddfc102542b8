"""Times a million classic games in the page's lab: python -m benchmarks.page_lab

Once with the workers that the lab chooses, and once with the browser claiming a single core.
"""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from tests.browser import chromium
from tests.browser.host import Host
from tests.browser.visitor import Visitors, open_game
from war.lab.questions.experiment import PAGE_GAMES
from war.site.build import build_site

ONE_CORE = "Object.defineProperty(Navigator.prototype, 'hardwareConcurrency', { get: () => 1 })"
FIRST_RESULTS = "#lab-results .lab-answer"
AT_REST = "#lab-results:is([data-state=done], [data-state=failed])"


def time_a_run(page: Page, url: str, games: int) -> str:
    open_game(page, url)
    started = perf_counter()
    page.evaluate("(link) => { location.hash = link }", f"lab=length&games={games}")
    page.wait_for_selector(f"{FIRST_RESULTS}, {AT_REST}", state="attached", timeout=0)
    first = perf_counter() - started
    state = page.wait_for_selector(AT_REST, state="attached", timeout=0)
    seconds, workers = perf_counter() - started, len(page.workers)
    assert state, "the lab has gone"
    assert state.get_attribute("data-state") == "done", "the lab could not start"
    page.close()
    return f"| {workers} | {first:.1f} s | {seconds:.0f} s | {games / seconds:,.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000, help="default: %(default)s")
    parser.add_argument("--site", type=Path, help="a site that is already built")
    args = parser.parse_args()
    if not PAGE_GAMES.low <= args.games <= PAGE_GAMES.high:
        parser.error(f"games must be {PAGE_GAMES.accepts}")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = args.site or Path(scratch, "war")
        if not args.site:
            build_site(site)
        browser = chromium.launch(playwright)
        print(f"Chromium {browser.version}, {args.games:,} games\n")
        print("| Workers | First results | All the games | Games a second |\n|---|--:|--:|--:|")
        visitors = Visitors(browser)
        new_page: Callable[[], Page] = visitors.new_page
        with Host({"/war/": site}) as host:
            for claims_one_core in (True, False):
                page = new_page()
                if claims_one_core:
                    page.add_init_script(ONE_CORE)
                print(time_a_run(page, f"{host.url}war/", args.games), flush=True)
            if problems := visitors.close():
                raise SystemExit("\n".join(problems))


if __name__ == "__main__":
    main()
