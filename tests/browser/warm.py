"""Starting Python is most of a short test's time, so one started page serves test after test.

Between tests restart.js resets it, and `open_game` imports the game afresh. A test still pays for a
real start when it:

- reloads, calls `goto`, or opens a second page or tab;
- calls `add_init_script`, `route`, `on` or the like;
- passes an option besides the viewport, touch, permissions and emulated media; or
- follows a test that replaced a built-in function, held a key down or started a worker.
"""

from pathlib import Path

from playwright.sync_api import Error, Page

from tests.browser.visitor import RESTARTS, Visitors, as_size

RESTART = Path(__file__).with_name("restart.js")
MEDIA = {
    "reduced_motion": "no-preference",
    "color_scheme": "light",
    "forced_colors": "none",
    "contrast": "no-preference",
    "media": "null",
}
CAN_BE_CHANGED = {"viewport", "touch", "permissions", *MEDIA}
# What these do would outlast the test, or miss a start that loads nothing.
LASTING_CHANGES = (
    *("add_init_script", "expose_binding", "expose_function", "new_cdp_session", "on", "once"),
    *("route", "set_content", "set_default_timeout", "set_offline"),
)


class WarmPages:
    """Keeps one page with touch and one without. A page that a test has changed is not kept."""

    def __init__(self, visitors: Visitors, site_url: str) -> None:
        self._visitors = visitors
        self._site_url = site_url
        self._idle: dict[bool, Page] = {}
        self._lent: list[tuple[bool, Page]] = []
        self._changed: set[Page] = set()

    def lend(self, **options) -> Page:
        if options.keys() <= CAN_BE_CHANGED:
            return self._lend(**options)
        return self._visitors.new_page(**options)

    def take_back(self) -> None:
        while self._lent:
            touch, page = self._lent.pop(0)
            if touch not in self._idle and page not in self._changed and self._stop(page):
                self._idle[touch] = page
            else:
                page.context.close()
        self._changed.clear()

    def _lend(self, *, viewport=(1280, 720), touch=False, permissions=(), **media) -> Page:
        page = self._idle.pop(touch, None) or self._make(touch)
        self._lent.append((touch, page))
        page.set_viewport_size(as_size(viewport))
        page.emulate_media(**MEDIA | media)
        page.context.clear_permissions()
        if permissions:
            page.context.grant_permissions(permissions)
        return page

    def _make(self, touch: bool) -> Page:
        page = self._visitors.new_page(touch=touch, lasting=True)
        page.add_init_script(path=RESTART)
        self._blank_before(page, page, "goto", is_lasting=False)
        for owner in (page, page.context):
            for name in LASTING_CHANGES:
                if hasattr(owner, name):
                    self._blank_before(page, owner, name, is_lasting=True)
        return page

    def _blank_before(self, page: Page, owner: object, name: str, *, is_lasting: bool) -> None:
        method = getattr(owner, name)

        def on_a_blank_page(*arguments, **options):
            if is_lasting:
                self._changed.add(page)
            if RESTARTS.pop(page, None):
                page.goto("about:blank")
            return method(*arguments, **options)

        setattr(owner, name, on_a_blank_page)

    def _stop(self, page: Page) -> bool:
        if page in RESTARTS:
            return True
        try:
            for tab in set(page.context.pages) - {page}:
                tab.close()
            if not page.url.startswith(self._site_url):
                return False
            if not page.evaluate("window.warRestart?.stop()"):
                return False
            page.mouse.move(-1, -1)
            devtools = page.context.new_cdp_session(page)
            devtools.send("Page.resetNavigationHistory")
            devtools.detach()
        except Error:  # The test closed the page, or left it loading.
            return False
        RESTARTS[page] = self._site_url
        return True
