"""Play the game in Firefox and in WebKit, and save screenshots to compare by eye.

Needs no Python package. It says which browser, driver or broker to install if one is missing.

The tour is in tests/other_browsers/. Its relay is Mosquitto behind Caddy, on loopback with TLS.
WebKit's driver allows no HTTP cache, so there the first offline save fetches some small files a
second time.
"""

import argparse
import signal
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - this is where an old Python is told so
    sys.exit("War needs Python 3.11 or newer: https://www.python.org/downloads/")

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.browser.host import Host
from tests.browser.relays import copy_with_relays
from tests.mosquitto import Mosquitto
from tests.other_browsers.album import take_screenshots
from tests.other_browsers.launches import LAUNCHES
from tests.other_browsers.spy import spied_on
from tests.other_browsers.tour import Tour
from tests.other_browsers.webdriver import DriverError, started
from war.site.build import build_site

CHECKOUT = Path(__file__).resolve().parents[1]
FRAME = CHECKOUT / "tests/other_browsers/frame"


def passes(check: Callable[[], None]) -> bool:
    title = check.__name__.replace("_", " ")
    try:
        check()
    except (AssertionError, DriverError, OSError) as error:
        print(f"  FAILED  {title}: {error}", flush=True)
        return False
    print(f"  ok      {title}", flush=True)
    return True


def try_browser(name: str, site: Path, broker: Mosquitto, screenshots: Path) -> bool:
    def save_screenshots() -> None:
        with broker:
            take_screenshots(browser, host.url, screenshots / name)

    try:
        launch = LAUNCHES[name]()
        folders = {"/war/": site, "/frame/": FRAME}
        with Host(folders) as host, Host(folders) as other_host, started(launch) as browser:
            print(f"{name} {browser.version}", flush=True)
            tour = Tour(browser, host, other_host, launch, broker)
            results = [passes(each) for each in (*tour.checks, save_screenshots, tour.log_no_error)]
    except (DriverError, OSError) as error:
        print(f"{name} could not be tried: {error}")
        return False
    return all(results)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=LAUNCHES, help="one browser instead of both")
    parser.add_argument("--site", type=Path, help="a site that is already built")
    parser.add_argument(
        "--screenshots", type=Path, default=CHECKOUT / ".cache/screenshots", metavar="FOLDER"
    )
    args = parser.parse_args()
    # Leaving by an exception closes the browser, which has a process group of its own.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    site = args.site or CHECKOUT / ".cache/site"
    if not args.site:
        build_site(site)
    names = [args.only] if args.only else list(LAUNCHES)
    broker = Mosquitto()
    with (
        tempfile.TemporaryDirectory() as scratch,
        spied_on(copy_with_relays(site, Path(scratch), broker.url)) as copy,
    ):
        failed = [name for name in names if not try_browser(name, copy, broker, args.screenshots)]
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nEvery check passed.")
    print(f"Screenshots are in {args.screenshots}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
