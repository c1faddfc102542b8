"""One browser on the site, as the tour uses it."""

from tests.browser import agreement
from tests.other_browsers.webdriver import Browser, until

_ALARM = "An error on purpose"
_RELOAD = """() => {
  document.documentElement.removeAttribute("data-ready");
  setTimeout(() => location.reload());
}"""
_READ_TEXT = """(selector) => {
  const { value, textContent } = document.querySelector(selector);
  return value || textContent;
}"""


class Device:
    def __init__(self, browser: Browser, url: str) -> None:
        self.browser, self._url = browser, url

    def open(self, link: str) -> None:
        self.browser.go("about:blank")
        self.browser.go(self._url + link)
        self.wait_until_ready()

    def reload(self) -> None:
        """Not by the driver's own command, which in Firefox passes over every cache."""
        self.browser.run(_RELOAD)
        self.wait_until_ready()

    def wait_until_ready(self) -> None:
        self.browser.wait_for("html[data-ready], html[data-trouble]:not([data-trouble=stalled])")
        assert self.browser.has("html[data-ready]"), "the game did not start"

    def click(self, *controls: str) -> None:
        for control in controls:
            self.browser.wait_for(control)
            self.browser.click(control)

    def flip(self) -> agreement.Screen:
        self.click("#flip")
        self.browser.wait_for(agreement.AT_REST)
        return self.screen()

    def screen(self) -> agreement.Screen:
        screen: agreement.Screen = self.browser.run(agreement.READ_SCREEN)
        return screen

    def text(self, selector: str) -> str:
        self.browser.wait_for(selector)
        return str(self.browser.run(_READ_TEXT, selector))

    def link_shown(self) -> str:
        return "#" + self.text("dialog[open] .link-text").partition("#")[2]

    def check_for_errors(self) -> None:
        """Ends with two errors of its own, which show that errors are heard."""
        self.browser.run("(alarm) => spy.raiseAlarms(alarm)", _ALARM)
        until("the alarms", lambda: sum(_ALARM in error for error in self._errors()) == 2)
        errors = [error for error in self._errors() if _ALARM not in error]
        assert not errors, "\n".join(errors)

    def _errors(self) -> list[str]:
        return list(self.browser.run("() => spy.errors()"))


def in_the_menu(intent: str) -> tuple[str, str]:
    return "#more", in_the_dialog(intent)


def in_the_dialog(intent: str) -> str:
    return f"dialog[open] [data-intent={intent}]"
