"""Opens pages as a visitor would, and notes everything that a page should never do."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Page, expect

PATIENCE_MS = 60_000
QUIET_DEAL = "#seed=2"


def open_game(page: Page, url: str) -> Page:
    """Go to an address, and wait until a press would play."""
    page.goto(url)
    return wait_until_ready(page)


def wait_until_ready(page: Page) -> Page:
    page.wait_for_selector("html[data-ready], html[data-trouble]", state="attached")
    assert page.locator("html").get_attribute("data-trouble") is None, "the game did not start"
    return page


def play_a_round(page: Page) -> None:
    """Play the first round of a deal that does not begin with a war, such as QUIET_DEAL."""
    page.get_by_role("button", name=re.compile(r"^Flip")).first.click()
    expect(page.locator("[data-round]")).to_have_attribute("data-round", "1")


class Visitors:
    """Makes browser contexts that share nothing, and watches them all."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._contexts: list[BrowserContext] = []
        self._problems: list[str] = []
        self._expected: list[str] = []

    def new_page(self, *, viewport=(1280, 720), touch=False, service_workers="block", **options):
        """A blank page in a context of its own. Other options go to Playwright's new_context."""
        if not isinstance(viewport, dict):
            viewport = {"width": viewport[0], "height": viewport[1]}
        options.setdefault("has_touch", touch)
        context = self._browser.new_context(
            viewport=viewport, service_workers=service_workers, **options
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self._problems.append(f"page error: {event.error}"))
        context.on("request", lambda request: self._on_request(request.url))
        self._contexts.append(context)
        return context.new_page()

    def expect_errors(self, *patterns: str) -> None:
        """Let errors that match these regular expressions pass, in a test that causes them."""
        self._expected += patterns

    def close(self) -> list[str]:
        """Close everything, and return the problems that were not expected."""
        problems = [
            problem
            for problem in self._problems
            if not any(re.search(pattern, problem) for pattern in self._expected)
        ]
        for context in self._contexts:
            context.close()
        return problems

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self._problems.append(f"console error: {message.text} ({message.location['url']})")

    def _on_request(self, url: str) -> None:
        parts = urlsplit(url)
        if parts.scheme in {"http", "https"} and parts.hostname != "127.0.0.1":
            self._problems.append(f"outside request: {url}")
