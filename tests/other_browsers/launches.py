"""How to start each browser, or what to install."""

import shutil
from collections.abc import Callable
from pathlib import Path

from tests.other_browsers.webdriver import DriverError, Launch

WINDOW = (1400, 1200)


def _program(advice: str, *names: str) -> str:
    for path in filter(None, map(shutil.which, names)):
        return path
    raise DriverError(f"{names[0]} is not on the PATH. {advice}")


def firefox() -> Launch:
    binary = _program("On Debian: apt-get install firefox-esr", "firefox", "firefox-esr")
    driver = _program(
        "Get it from conda-forge, Homebrew or https://github.com/mozilla/geckodriver/releases",
        "geckodriver",
    )
    options = {
        "binary": binary,
        "args": ["-headless"],
        "env": {"MOZ_HEADLESS_WIDTH": str(WINDOW[0]), "MOZ_HEADLESS_HEIGHT": str(WINDOW[1])},
    }
    return Launch([driver], {"moz:firefoxOptions": options})


def webkit() -> Launch:
    advice = "On Debian or Ubuntu: apt-get install webkit2gtk-driver xvfb xauth"
    driver, screen = _program(advice, "WebKitWebDriver"), _program(advice, "xvfb-run")
    installed = Path("/usr").glob("lib*/**/webkit*gtk-*/MiniBrowser")
    size = "x".join(map(str, WINDOW))
    options = {
        "binary": _program(advice, "MiniBrowser", *map(str, installed)),
        "args": ["--automation"],
    }
    on_a_screen = [screen, "--auto-servernum", f"--server-args=-screen 0 {size}x24"]
    # Painting through an imitation GPU is so slow that it starves the lab's workers.
    on_the_cpu = ["env", "WEBKIT_SKIA_ENABLE_CPU_RENDERING=1"]
    command = [*on_a_screen, *on_the_cpu, driver]
    # Its driver always opens a private window.
    capabilities = {"webkitgtk:browserOptions": options}
    return Launch(command, capabilities, has_http_cache=False)


LAUNCHES: dict[str, Callable[[], Launch]] = {"firefox": firefox, "webkit": webkit}
