"""Times the teacher's page with 50 tasks of 40 pupils: python -m benchmarks.classroom SITE"""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.host import Host
from tests.browser.visitor import open_game
from tests.classroom.pupils import TABLES, whole_class
from war.classroom.records.result_links import write_result
from war.saves import MemoryStorage, Store

_FILL = "(saved) => Object.entries(saved).forEach((entry) => localStorage.setItem(...entry))"
_TIME = """(intent) => {
  const start = performance.now();
  document.querySelector(`dialog[open] [data-intent="${intent}"]`).click();
  document.body.offsetHeight;
  return performance.now() - start;
}"""


def a_term() -> dict[str, str | None]:
    storage = MemoryStorage()
    book = Store(storage, "/war/").classbook
    for number in range(50):
        for result in whole_class(TABLES._replace(id=f"{number:08x}", seed=None)):
            book.take(result)
    keys = storage.keys()
    return {key: storage.get(key) for key in keys}


def main(site: Path) -> None:
    saved = a_term()
    size = sum(len(key) + len(value or "") for key, value in saved.items())
    print(f"Stored: {size:,} characters")
    with sync_playwright() as playwright, Host({"/war/": site}) as host:
        page = (
            chromium.launch(playwright)
            .new_context(service_workers="block", locale="en-US")
            .new_page()
        )
        open_game(page, f"{host.url}war/").evaluate(_FILL, saved)
        page.evaluate("location.hash = 'class'")
        page.wait_for_selector("#class[open]")

        def press(intent: str, words: str = "") -> None:
            milliseconds = page.evaluate(_TIME, intent)
            if words:
                print(f"{words}: {milliseconds:.0f} ms")

        press("open", "Open a task")
        press("paste")
        page.fill("#class-chat", " ".join(map(write_result, whole_class())))
        press("take", "Take 40 pasted results")
        press("back")
        press("back", "List the tasks")
        press("download", "Describe the spreadsheet of all tasks")
        press("keep", "Save the class's file")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
