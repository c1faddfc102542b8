"""Retakes the README's picture: python -m scripts.screenshot, with the test tools installed."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser import chromium
from tests.browser.host import Host
from war.site import CHECKOUT
from war.site.build import build_site

HEIGHT = 480
SHOTS = (
    ("seed=0&round=59", 1280, 800),
    ("little&seed=5&round=6", 360, 640),
    ("rules=tactics&seed=1", 360, 640),
)


def picture_of(browser: Browser, url: str, width: int, height: int) -> str:
    page = browser.new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
    page.goto(url)
    page.wait_for_selector("html[data-offline=ready]")
    page.wait_for_selector("#toast", state="hidden")
    source = f"data:image/png;base64,{base64.b64encode(page.screenshot()).decode()}"
    return f'<img src="{source}" height="{HEIGHT}">'


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder))
        browser = chromium.launch(playwright)
        with Host({"/": Path(folder)}) as host:
            shots = [picture_of(browser, f"{host.url}#{link}", *size) for link, *size in SHOTS]
        page = browser.new_page(viewport={"width": 1600, "height": 600})
        page.set_content(f'<p style="display:inline-flex;gap:8px">{"".join(shots)}</p>')
        page.locator("p").screenshot(path=CHECKOUT / "docs/table.jpg", quality=92)


if __name__ == "__main__":
    main()
