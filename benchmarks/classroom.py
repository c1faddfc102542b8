"""Times the teacher's page with 40 pupils and 50 tasks: python -m benchmarks.classroom SITE

Ten times as much is more than a browser will store, so that is timed here, with no browser.
"""

import gc
import sys
from pathlib import Path
from time import process_time

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.host import Host
from tests.browser.visitor import open_game
from tests.classroom.pupils import TABLES, whole_class
from tests.visit import Visit
from war.classroom.records.class_lists import Audience, new_class
from war.classroom.records.pasted_names import Listed
from war.classroom.records.result_links import write_result
from war.saves import MemoryStorage, Store

_FILL = "(saved) => Object.entries(saved).forEach((entry) => localStorage.setItem(...entry))"
_TIME = """(selector) => {
  const start = performance.now();
  document.querySelector(`dialog[open] ${selector}`).click();
  document.body.offsetHeight;
  return performance.now() - start;
}"""
_OPEN = '[data-intent="class"]'


def a_year(pupils: int = 40, tasks: int = 50) -> MemoryStorage:
    """Makes a year's results, in which everybody hands in every task."""
    storage, names = MemoryStorage(), [f"Pupil{number}" for number in range(pupils)]
    book = Store(storage, "/war/").classbook
    listed = (Listed(f"{name} Smith", "ABC"[number % 3]) for number, name in enumerate(names))
    book.classes.keep(class_list := new_class("Oak").with_names(listed))
    for number in range(tasks):
        task = TABLES._replace(id=f"{number:08x}", seed=None)
        book.set_task(task, Audience(class_list.id))
        for name, result in zip(names, whole_class(task, pupils), strict=True):
            book.take(result._replace(name=name))
    return storage


def seconds_to_open(storage: MemoryStorage) -> float:
    def once() -> float:
        gc.collect()
        start = process_time()
        Visit("class", storage)  # type: ignore[no-untyped-call]
        return process_time() - start

    return min(once() for _ in range(3))


def time_the_page(site: Path, saved: dict[str, str]) -> None:
    with sync_playwright() as playwright, Host({"/war/": site}) as host:
        browser = chromium.launch(playwright)
        page = browser.new_context(service_workers="block", locale="en-US").new_page()
        open_game(page, f"{host.url}war/").evaluate(_FILL, saved)

        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def seconds_busy() -> float:
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

        def press(selector: str, words: str = "") -> None:
            before, milliseconds = seconds_busy(), page.evaluate(_TIME, selector)
            if words:
                busy = 1000 * (seconds_busy() - before)
                print(f"{words}: {milliseconds:.0f} ms, with {busy:.0f} ms of processor time")

        def open_the_class(words: str) -> None:
            for name in ("More", "Everything else"):
                page.get_by_role("button", name=name).dispatch_event("click")
            press(_OPEN, words)

        open_the_class("Open the class page, for the first time")
        press('[data-intent="close"]')
        open_the_class("Open it again")
        press('[data-intent="download"]', "Describe the spreadsheet of all tasks")
        press('[data-intent="keep"]', "Save the class's file")
        for selector, words in (
            (".class-table tbody button", "Open a pupil"),
            (".class-table thead button", "Open a task"),
            ('[data-value$="sheets"]', "Lay out a sheet for each pupil"),
        ):
            press(selector, words)
            page.go_back()
            page.wait_for_selector("#class-overview")
        press('[data-value$="paste"]')
        page.fill("#class-chat", " ".join(map(write_result, whole_class())))
        press('[data-intent="take"]', "Take 40 pasted results")


def main(site: Path) -> None:
    usual = a_year()
    print(f"Stored: {usual.size:,} characters")
    time_the_page(site, usual.values)
    seconds = seconds_to_open(usual)
    for words, more in (("tasks", a_year(tasks=500)), ("pupils", a_year(pupils=400))):
        print(f"Ten times the {words}: {seconds_to_open(more) / seconds:.1f} times as long")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
