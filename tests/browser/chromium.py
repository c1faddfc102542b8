"""Finds a Chromium to test with. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
UNWANTED_FEATURES = (
    # Each new context would load these unseen pages, at a third of the cost of starting the game.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "PreloadTopChromeWebUI"),
    # This list replaces Playwright's, which has these to keep the browser steady and off the web.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    *("AimEnabled", "HttpsUpgrades", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PreconnectToSearch"),
)
# With no graphics card, emulating one takes twice as long as drawing without.
FLAGS = ["--disable-gpu", f"--disable-features={','.join(UNWANTED_FEATURES)}"]
ADVICE = (
    "Install Chromium or Chrome, and put it on the PATH or name it in WAR_CHROMIUM. "
    "`python3 scripts/test.py`, with no arguments, tries to install one."
)


def find(playwright: Playwright) -> str | None:
    if chosen := os.environ.get("WAR_CHROMIUM"):
        if path := shutil.which(chosen):
            return path
        raise FileNotFoundError(f"WAR_CHROMIUM is {chosen}, which is not a program.")
    on_path = next(filter(None, map(shutil.which, NAMES)), None)
    playwrights_own = playwright.chromium.executable_path
    return on_path or (playwrights_own if Path(playwrights_own).exists() else None)


def program(playwright: Playwright) -> str:
    if path := find(playwright):
        return path
    raise FileNotFoundError(f"No Chromium was found. {ADVICE}")


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=program(playwright), args=[*FLAGS, *flags])


def slow_down(page: Page) -> None:
    """Makes the page's thread four times slower, as on a school Chromebook."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})


def install() -> None:
    """Try Playwright's own build, and then the system's package."""
    playwrights = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if subprocess.call(playwrights) != 0 and shutil.which("apt-get"):
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        subprocess.call([*apt, "update"])
        subprocess.call([*apt, "install", "--yes", "--no-install-recommends", "chromium"])


if __name__ == "__main__":
    with sync_playwright() as driver:
        try:
            if not find(driver):
                install()
            print(f"Testing with {program(driver)}")
        except FileNotFoundError as error:
            sys.exit(str(error))
