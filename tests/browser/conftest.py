"""Fixtures that drive the built site in Chromium.

A test fails if any of its pages logs an error, throws one, or asks anything of another host.
"""

import contextlib
import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.host import Host
from tests.browser.relays import copy_with_relays
from tests.browser.visitor import PATIENCE_MS, Visitors
from tests.browser.warm import WarmPages
from tests.mosquitto import Mosquitto
from tests.pseudo_language import write_pseudo_language
from war.site import node
from war.site.broker import Broker
from war.site.build import build_site

expect.set_options(timeout=PATIENCE_MS / 2)


@pytest.fixture(scope="session")
def site_url(site_folder):
    """The site's address, under a sub-path and ending in a slash."""
    with Host({"/games/war/": site_folder}) as host:
        yield f"{host.url}games/war/"


@pytest.fixture
def host(site_folder):
    """A host of the test's own, to watch or upset. The site is at host.url + "war/"."""
    with Host({"/war/": site_folder}) as started:
        yield started


@pytest.fixture
def new_broker(running):
    kinds = {"aedes": Broker, "mosquitto": Mosquitto}
    name = os.environ.get("WAR_BROKER", "").strip().lower() or "aedes"
    assert name in kinds, f"WAR_BROKER must be {' or '.join(kinds)}"
    return lambda: running.enter_context(kinds[name]())


@pytest.fixture
def broker(new_broker):
    """A relay on loopback. After stop(), start() brings it back empty, at the same broker.url."""
    return new_broker()


@pytest.fixture
def relay_host(site_folder, tmp_path_factory, visitors, running):
    """Makes hosts whose site, at host.url + "war/", names these brokers: relay_host(one, two)."""

    def serve(*brokers, site=site_folder):
        addresses = [broker.url for broker in brokers]
        visitors.allow_relays(*addresses)
        folder = copy_with_relays(site, tmp_path_factory.mktemp("relay-site"), *addresses)
        return running.enter_context(Host({"/war/": folder}))

    return serve


@pytest.fixture
def relay_site_url(broker, relay_host):
    """The address of a site that names `broker`. Open it in pages from visitors.new_page()."""
    return f"{relay_host(broker).url}war/"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch(playwright)


@pytest.fixture(scope="session")
def all_visitors(browser):
    return Visitors(browser)


@pytest.fixture
def running():
    """Servers to stop once the test's pages have closed, so that none of them sees an outage."""
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def visitors(all_visitors, running):
    yield all_visitors
    problems = all_visitors.close()
    assert not problems, "\n".join(problems)


@pytest.fixture(scope="session")
def warm_pages(all_visitors, site_url):
    return WarmPages(all_visitors, site_url)


@pytest.fixture
def new_page(warm_pages, visitors):
    """Makes pages: new_page(viewport=(320, 568), touch=True, reduced_motion="reduce").

    Where it can, open_game then starts the game anew in a Python that is already running.
    """
    yield warm_pages.lend
    warm_pages.take_back()


@pytest.fixture
def cold_page(visitors):
    """A page that has loaded nothing, for tests of loading itself."""
    return visitors.new_page()


@pytest.fixture
def page(new_page):
    """A page with service workers blocked. Use open_game(page, site_url + "#seed=1")."""
    return new_page()


@pytest.fixture(scope="session")
def axe_source():
    """axe-core, to pass to page.evaluate: the page's policy forbids adding it as a script."""
    return (node.package("axe-core") / "axe.min.js").read_text("utf-8")


@pytest.fixture(scope="session")
def pseudo_site(tmp_path_factory):
    """The folder of a site that has the pseudo-language, for a page whose locale is en-XA."""
    folder = tmp_path_factory.mktemp("pseudo")
    write_pseudo_language(folder / "en_XA.po")
    build_site(folder / "site", catalogues=folder)
    return folder / "site"
