"""Opens pages as a visitor would, and notes everything that a page should never do."""

import re
from pathlib import Path
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Page, WebSocket, expect

from tests.browser.in_python import RUN_PYTHON

PATIENCE_MS = 60_000
QUIET_DEAL = "#seed=2"
IN_TROUBLE = "html[data-trouble]:not([data-trouble=stalled])"
UNHURRIED = Path(__file__).with_name("unhurried.js")
RESTARTS: WeakKeyDictionary[Page, str] = WeakKeyDictionary()
"""The pages whose Python is waiting to start the game again, and the site that each has loaded."""


def as_size(viewport):
    if isinstance(viewport, dict):
        return viewport
    return {"width": viewport[0], "height": viewport[1]}


def open_game(page: Page, url: str) -> Page:
    """Go to an address, and wait until a press would play."""
    if RESTARTS.get(page) == re.split("[?#]", url)[0]:
        del RESTARTS[page]
        page.evaluate("(url) => warRestart.start(url)", url)
    else:
        page.goto(url)
    return wait_until_ready(page)


def wait_until_ready(page: Page) -> Page:
    """Also waits for the extras, so that a dialog opens in the very press that asks for it."""
    page.wait_for_selector(f"html[data-ready][data-extras], {IN_TROUBLE}", state="attached")
    assert not page.locator(IN_TROUBLE).count(), "the game did not start"
    return page


def play_a_round(page: Page) -> None:
    """Play the first round of a deal that does not begin with a war, such as QUIET_DEAL."""
    page.get_by_role("button", name=re.compile(r"^Flip")).first.click()
    expect(page.locator("[data-round]")).to_have_attribute("data-round", "1")


def run_python(page: Page, code: str):
    """Run code in the page's own Python, and return the value of its last line."""
    return page.evaluate(RUN_PYTHON, [code, PATIENCE_MS])


class Visitors:
    """Makes browser contexts that share nothing, and watches them all."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._contexts: list[BrowserContext] = []
        self._problems: list[str] = []
        self._expected: list[str] = []
        self._relays: set[str] = set()

    def new_page(self, *, viewport=(1280, 720), touch=False, lasting=False, **options):
        """A blank page in a context of its own. Other options go to Playwright's new_context."""
        options = {"has_touch": touch, "service_workers": "block", "locale": "en-US"} | options
        # The manual's relay, on loopback, signs its own certificate.
        context = self._browser.new_context(
            viewport=as_size(viewport), ignore_https_errors=True, **options
        )
        context.add_init_script(path=UNHURRIED)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self._problems.append(f"page error: {event.error}"))
        context.on("request", lambda request: self._on_request(request.url))
        context.on("page", lambda page: page.on("websocket", self._on_websocket))
        if not lasting:
            self._contexts.append(context)
        return context.new_page()

    def expect_errors(self, *patterns: str) -> None:
        """Let errors that match these regular expressions pass, in a test that causes them."""
        self._expected += patterns

    def allow_relays(self, *addresses: str) -> None:
        """Let this test's pages open WebSockets to exactly these addresses."""
        self._relays.update(addresses)

    def expect_outage(self, address: str) -> None:
        """Chromium itself logs each failed connection, in a test that stops this relay."""
        self.expect_errors(f"^console error: WebSocket connection to '{re.escape(address)}' failed")

    def close(self) -> list[str]:
        """Close all but the lasting pages, and hand over the problems that were not expected."""
        problems = [
            problem
            for problem in self._problems
            if not any(re.search(pattern, problem) for pattern in self._expected)
        ]
        while self._contexts:
            self._contexts.pop().close()
        self._problems, self._expected, self._relays = [], [], set()
        return problems

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self._problems.append(f"console error: {message.text} ({message.location['url']})")

    def _on_websocket(self, socket: WebSocket) -> None:
        if socket.url not in self._relays:
            self._problems.append(f"outside request: {socket.url}")

    def _on_request(self, url: str) -> None:
        parts = urlsplit(url)
        if parts.scheme in {"http", "https"} and parts.hostname != "127.0.0.1":
            self._problems.append(f"outside request: {url}")
