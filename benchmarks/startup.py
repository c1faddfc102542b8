"""Times the site's start against a stock PyScript page: python -m benchmarks.startup

The stock page is the same pinned PyScript and Pyodide, unmodified, running one line of Python.
The two take turns, each in a new browser profile, both served gzipped as by GitHub Pages.
"""

import argparse
import shutil
import statistics
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from tests.browser import chromium
from tests.browser.host import Host, gzipped
from war.site import node
from war.site.build import build_site

STOCK_PAGE = """<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js" offline></script>
<p>Loading</p>
<script type="py">import js; js.document.documentElement.setAttribute("data-ready", "")</script>
"""
STOPWATCH = """
window.timeToReady = new Promise((resolve, reject) => {
  setTimeout(reject, 120_000, new Error("The page was not ready in two minutes"));
  const whenSet = (name, then) =>
    new MutationObserver(then).observe(document, { subtree: true, attributeFilter: [name] });
  whenSet("data-ready", () => {
    resolve(performance.now());
    window.pathsBeforeReady ??= ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .map(({ name }) => new URL(name).pathname);
  });
  whenSet("data-trouble", () => reject(new Error("The page could not start")));
});
window.timeToPaint = new Promise((resolve) => {
  new PerformanceObserver((list) => {
    for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
  }).observe({ type: "paint", buffered: true });
});
"""
STAY_MS = 3000  # Chromium stores a page's compiled code only a few seconds after running it.
SLOW_LINE = {"latency": 80, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8}

Figures = dict[str, float]


@dataclass(frozen=True)
class Row:
    title: str
    ours: str
    stock: str
    target: float | None


ROWS = (
    Row("Table painted, against stock's ready (ms)", "painted", "first", 0.1),
    Row("First visit, on loopback (ms)", "first", "first", 0.42),
    Row("First visit, 10 Mbit/s and 80 ms (ms)", "slow", "slow", 0.52),
    Row("First visit, processor slowed four times (ms)", "slowed", "slowed", None),
    Row("Return visit (ms)", "return", "return", 0.38),
    Row("Downloaded before ready (kB)", "kB", "kB", 4.35 / 6.44),
)


def build_stock(folder: Path) -> None:
    shutil.copytree(node.package("@pyscript/core") / "dist", folder / "pyscript")
    shutil.copytree(node.package("pyodide"), folder / "pyscript/pyodide")
    (folder / "index.html").write_text(STOCK_PAGE, encoding="utf-8")


def new_profile(playwright: Playwright, folder: str, *, offline_play: bool) -> BrowserContext:
    """A profile on disk, because a private window keeps no compiled code for a return visit."""
    profile = playwright.chromium.launch_persistent_context(
        folder,
        executable_path=chromium.program(playwright),
        args=chromium.FLAGS,
        service_workers="allow" if offline_play else "block",
    )
    profile.set_default_timeout(120_000)
    profile.add_init_script(STOPWATCH)
    profile.pages[0].wait_for_timeout(1500)  # A new browser is busy for a moment.
    return profile


def time_to_ready(page: Page, url: str) -> float:
    # Waiting for a selector would put Playwright's own script to work in the page being timed.
    page.goto(url, wait_until="commit")
    return float(page.evaluate("timeToReady"))


def first_and_return_visits(playwright: Playwright, url: str) -> Figures:
    with (
        tempfile.TemporaryDirectory() as folder,
        new_profile(playwright, folder, offline_play=True) as profile,
    ):
        page = profile.new_page()
        figures = {"first": time_to_ready(page, url), "painted": page.evaluate("timeToPaint")}
        page.wait_for_selector("html:not([data-offline=saving])", state="attached")
        page.wait_for_timeout(STAY_MS)
        page.close()
        return figures | {"return": time_to_ready(profile.new_page(), url)}


def slow_visit(playwright: Playwright, url: str, host: Host) -> Figures:
    with (
        tempfile.TemporaryDirectory() as folder,
        new_profile(playwright, folder, offline_play=False) as profile,
    ):
        page = profile.new_page()
        devtools = profile.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_LINE})
        host.downloads.clear()
        milliseconds = time_to_ready(page, url)
        early = page.evaluate("pathsBeforeReady")
        size = sum(each.size for each in host.downloads if each.path in early)
        return {"slow": milliseconds, "kB": size / 1000}


def slowed_visit(playwright: Playwright, url: str) -> Figures:
    with (
        tempfile.TemporaryDirectory() as folder,
        new_profile(playwright, folder, offline_play=False) as profile,
    ):
        page = profile.new_page()
        chromium.slow_down(page)
        return {"slowed": time_to_ready(page, url)}


def measure(sites: dict[str, Path], runs: int) -> dict[str, Figures]:
    """Each site's median figures."""
    samples: dict[str, dict[str, list[float]]] = {path: defaultdict(list) for path in sites}
    for folder in sites.values():  # The host should not be timed compressing.
        for file in folder.rglob("*.*"):
            if file.is_file() and file.suffix != ".map":
                gzipped(file.read_bytes())
    with Host(sites) as host, sync_playwright() as playwright:
        for _ in range(runs):
            for path in sites:
                url = host.url + path.lstrip("/")
                visits = first_and_return_visits(playwright, url)
                visits |= slow_visit(playwright, url, host) | slowed_visit(playwright, url)
                for name, value in visits.items():
                    samples[path][name].append(value)
    return {
        path: {name: statistics.median(values) for name, values in figures.items()}
        for path, figures in samples.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="default: %(default)s")
    parser.add_argument("--site", type=Path, help="a site that is already built")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be at least 1")
    with tempfile.TemporaryDirectory() as scratch:
        site = args.site or Path(scratch, "war")
        if not args.site:
            build_site(site)
        build_stock(Path(scratch, "stock"))
        page_size = len(gzipped((site / "index.html").read_bytes()))
        medians = measure({"/war/": site, "/stock/": Path(scratch, "stock")}, args.runs)

    print(f"| Median of {args.runs} | War | Stock | Ratio | Target |\n|---|--:|--:|--:|--:|")
    for row in ROWS:
        ours, stock = medians["/war/"][row.ours], medians["/stock/"][row.stock]
        target = f"{row.target:.2f}" if row.target else ""
        print(f"| {row.title} | {ours:.0f} | {stock:.0f} | {ours / stock:.2f} | {target} |")
    print(f"\nThe table is painted from index.html: {page_size / 1000:.1f} kB gzipped.")


if __name__ == "__main__":
    main()
