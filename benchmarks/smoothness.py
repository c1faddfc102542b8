"""Times presses, counts dropped frames and weighs memory: python -m benchmarks.smoothness

smoothness.js says what each probe sees. Frames are those of the page's own thread, which is the
harsh count: a browser can keep a card moving through a frame that this thread misses.
"""

import argparse
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from tests.browser import chromium
from tests.browser.host import Host
from tests.browser.visitor import Visitors, open_game
from war.site.build import build_site

PROBES = Path(__file__).with_suffix(".js")
PHONE = (390, 844)
LONG_GAME = "#decks=4&seed=1"
EIGHT_SEATS = "#rules=battle&players=8&decks=4&ties=best&seed=1"
LONG_EXPERIMENT = "#lab=length&games=1000000"
# The long game takes more playing on than a round allows, so the meter never rests.
WITH_THE_METER = "Two seats, with the meter working"
SLOWED = "Two seats, processor slowed four times"
ROUNDS_A_GAME = 100
SHORT_GAMES = f"#round_limit={ROUNDS_A_GAME}&seed=1"
# One card that slides for ever and one button that starts another: the least that any page costs.
BARE_PAGE = """<!doctype html>
<button id="flip" onclick="this.nextElementSibling.animate(
  { transform: ['translateX(300px)', 'none'] }, { duration: 440, delay: -16 })">Flip</button>
<div class="card"></div><div class="card" style="animation: slide 1s infinite"></div>
<style>
  .card { width: 150px; height: 210px; background: red }
  @keyframes slide { to { transform: translateX(200px) } }
</style>
"""


class Bench:
    def __init__(self, visitors: Visitors, url: str, args: argparse.Namespace) -> None:
        self._new_page: Callable[..., Page] = visitors.new_page
        self._url, self._args = url, args

    def presses(self) -> None:
        print("\n| Press (ms) | Moved, median | Moved, 95th | Drawn, median | Drawn, 95th |")
        print("|---|--:|--:|--:|--:|")
        links = {
            "A bare page": None,
            "From round 10": f"{LONG_GAME}&round=10",
            "From round 5,000": f"{LONG_GAME}&round=5000",
            "Eight seats": f"{EIGHT_SEATS}&round=10",
            "A hand, against Sharp": f"{LONG_GAME}&hand=5&seats=person,sharp&round=10",
            WITH_THE_METER: f"{LONG_GAME}&round=10",
            SLOWED: f"{LONG_GAME}&round=10",
        }
        for title, link in links.items():
            page = self._open(link, has_meter=title == WITH_THE_METER)
            if title == SLOWED:
                chromium.slow_down(page)
            times = [self._time_a_press(page) for _ in range(self._args.presses)]
            cells = [_median_and_95th([t[part] for t in times]) for part in ("moved", "drawn")]
            print(f"| {title} | {' | '.join(cells)} |", flush=True)
            page.close()
        print("\nTwo frames are 33.3 ms.")

    def frames(self) -> None:
        print("\n| | Frames dropped |\n|---|--:|")
        links = {
            "A bare page": None,
            "Autoplay for two": LONG_GAME,
            "Autoplay for eight": EIGHT_SEATS,
            WITH_THE_METER: LONG_GAME,
        }
        for title, link in links.items():
            page = self._open(link, has_meter=title == WITH_THE_METER)
            if link:
                page.click("#more")
                page.click("#menu [data-intent=autoplay]")
            self._count_frames(title, page, until="[data-outcome]")
        page = self._open(LONG_GAME)
        page.evaluate("(link) => probes.follow(link)", LONG_EXPERIMENT)
        page.wait_for_selector('[data-topic="length"] rect', state="attached")
        self._count_frames("A run in the lab", page, until="#lab-results:not([data-state=playing])")

    def memory(self) -> None:
        page, games = self._open(LONG_GAME), self._args.games
        weights = []
        played = 0
        for goal in (games // 10, games):
            page.evaluate("(link) => probes.follow(link)", SHORT_GAMES)
            # Some games end before their limit, so a few more make up the rounds.
            while played < goal or page.evaluate("probes.rounds") < goal * ROUNDS_A_GAME:
                page.evaluate("() => probes.playAGame()")
                played += 1
            # The same table both times, so that only what was left behind can differ.
            page.evaluate("(link) => probes.follow(link)", LONG_GAME)
            totals = {"Games": played, "Rounds": page.evaluate("probes.rounds")}
            weights.append(totals | _weigh(page))
        print("\n| | Early | Late | Change |\n|---|--:|--:|--:|")
        for name, early in weights[0].items():
            late = weights[1][name]
            print(f"| {name} | {early:,.0f} | {late:,.0f} | {late / early - 1:+.1%} |")
        page.close()

    def _open(self, link: str | None, *, has_meter: bool = False) -> Page:
        page = self._new_page(viewport=self._args.size)
        if link:
            open_game(page, self._url + link)
            assert not page.locator("dialog[open]").count(), f"{link} was refused"
        else:
            page.set_content(BARE_PAGE)
        if has_meter:
            page.click("#more")
            page.click('#menu [data-intent="settings"]')
            page.check("#setting-meter")
            page.keyboard.press("Escape")
            page.wait_for_selector('#win-chance-meter b:has-text("%")', timeout=120_000)
        page.evaluate(PROBES.read_text("utf-8"))
        page.wait_for_timeout(1000)  # The browser is still compiling for a moment.
        return page

    def _count_frames(self, title: str, page: Page, *, until: str) -> None:
        share = page.evaluate("(seconds) => probes.droppedFrames(seconds)", self._args.seconds)
        assert not page.locator(until).count(), f"{title} ended while being timed"
        print(f"| {title} | {share:.1%} |", flush=True)
        page.close()

    def _time_a_press(self, page: Page) -> dict[str, float]:
        page.evaluate("() => probes.awaitPress()")
        page.click("#flip")
        return dict(page.evaluate("() => probes.pressToMotion"))


def _median_and_95th(times: list[float]) -> str:
    worst = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return f"{statistics.median(times):.1f} | {worst:.1f}"


def _weigh(page: Page) -> dict[str, float]:
    devtools = page.context.new_cdp_session(page)
    # Each side lets go of the other's objects only in its own collection, so they take turns.
    for _ in range(3):
        python: dict[str, Any] = page.evaluate("() => probes.weighPython()")
        devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    return {
        "JavaScript heap (kB)": devtools.send("Runtime.getHeapUsage")["usedSize"] / 1000,
        "WebAssembly memory (kB)": python["bytes"] / 1000,
        "Python objects made since start-up": python["objects"],
        "DOM nodes, detached ones too": counters["nodes"],
        "Event listeners": counters["jsEventListeners"],
    }


PARTS: dict[str, Callable[[Bench], None]] = {
    "presses": Bench.presses,
    "frames": Bench.frames,
    "memory": Bench.memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="may be repeated")
    parser.add_argument("--presses", type=int, default=60, help="default: %(default)s")
    parser.add_argument("--seconds", type=int, default=30, help="of autoplay; default: %(default)s")
    parser.add_argument(
        "--games", type=int, default=200, help="of 100 rounds; default: %(default)s"
    )
    parser.add_argument("--size", type=int, nargs=2, default=PHONE, metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--site", type=Path, help="a site that is already built")
    args = parser.parse_args()
    if args.presses < 2 or args.seconds < 1 or args.games < 10:
        parser.error("it takes at least 2 presses, 1 second and 10 games")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = args.site or Path(scratch, "war")
        if not args.site:
            build_site(site)
        browser = chromium.launch(playwright)
        print(f"Chromium {browser.version}, {args.size[0]} × {args.size[1]}")
        visitors = Visitors(browser)
        with Host({"/war/": site}) as host:
            for name in args.only or PARTS:
                PARTS[name](Bench(visitors, f"{host.url}war/", args))
            if problems := visitors.close():
                raise SystemExit("\n".join(problems))


if __name__ == "__main__":
    main()
