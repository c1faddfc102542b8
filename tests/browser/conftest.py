"""Fixtures that drive the built site in Chromium.

A test fails if any of its pages logs an error, throws one, or asks anything of another host.
"""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.host import Host
from tests.browser.visitor import PATIENCE_MS, Visitors
from tests.browser.warm import WarmPages
from tests.pseudo_language import write_pseudo_language
from war.site import node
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
def visitors(all_visitors):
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
    """The folder of the site in the pseudo-language. tests.browser.leftovers checks its screens."""
    folder = tmp_path_factory.mktemp("pseudo")
    build_site(folder / "site", language=write_pseudo_language(folder / "pseudo.po"))
    return folder / "site"
