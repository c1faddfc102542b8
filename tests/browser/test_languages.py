"""One site in several languages: choosing, fetching and changing."""

import re

import pytest
from playwright.sync_api import expect

from scripts import catalogues
from tests.browser.host import Host
from tests.browser.visitor import open_game, run_python, wait_until_ready

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(
  window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } })"""
NOTE_ENGLISH_FRAMES = """window.englishFrames = 0;
(function look() {
  const isSeen = document.getElementById("flip")?.checkVisibility({ visibilityProperty: true });
  englishFrames += document.title === "War" || Boolean(isSeen && flip.innerText === "Flip");
  requestAnimationFrame(look);
})()"""


@pytest.fixture
def host(site_folder):
    with Host({"/": site_folder}) as started:
        yield started


def in_spanish(message, context=None):
    return catalogues.read(catalogues.FOLDER / "es.po").get(message, context).string


def pick(page, name):
    page.click("#more")
    page.click("#menu [data-intent=language]")
    page.locator("#language").get_by_role("button", name=name).click()


def ready_in(page, tag):
    page.wait_for_selector(f"html[lang={tag}][data-ready]", state="attached")


def deal(page):
    slot = page.evaluate("(history.state.bookmark ?? history.state).split(' ')[0]")
    return slot, page.get_attribute("[data-round]", "data-round")


def test_the_link_and_then_the_device_choose(visitors, host):
    page = visitors.new_page()
    page.route("**/runtime/**", lambda route: None)
    page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['fi', 'ar-EG']})")
    for number, (link, tag) in enumerate(
        {
            "": "ar",
            "#lang=ES": "es",
            "&lang=es_mx#seed=1": "es",
            "&lang=ar#seed=1%26lang%3Des-MX": "es",
            "#lang=fi": "en",
            "#lang=": "en",
            "#names=slang=es": "ar",
        }.items()
    ):
        page.goto(f"{host.url}?_={number}{link}", wait_until="domcontentloaded")
        expect(page).to_have_title({"ar": "حرب", "es": "Guerra", "en": "War"}[tag])
        direction = "rtl" if tag == "ar" else "ltr"
        expect(page.locator(f"html[lang={tag}][dir={direction}]")).to_be_attached()


@pytest.mark.soak
def test_only_one_language_is_fetched_and_the_rest_are_kept_for_offline(visitors, host):
    page = visitors.new_page(locale="es-MX", service_workers="allow")
    page.add_init_script(NOTE_ENGLISH_FRAMES)
    host.held_back.add("sw.js")
    open_game(page, host.url)
    assert page.evaluate("englishFrames") == 0
    expect(page.locator("#flip")).to_have_text(in_spanish("Flip", "the main button"))
    paths = [path for path, _ in host.downloads]
    tags = [file.stem for file in catalogues.present()]
    assert [tag for path in paths for tag in tags if f"/{tag}." in path] == ["es", "es"]

    host.let_through.set()
    page.wait_for_selector("html[data-offline=ready]", state="attached")
    assert sum("/es." in path for path, _ in host.downloads) == 2
    host.stop()
    unplayed = deal(page)
    pick(page, "العربية")
    ready_in(page, "ar")
    assert deal(page) == unplayed
    assert page.evaluate("warLanguage.saved('language')") == "ar"


@pytest.mark.soak
def test_a_choice_is_remembered_and_a_link_lasts_only_for_its_visit(visitors, host):
    page = open_game(visitors.new_page(locale="ar"), host.url + "#lang=en&seed=2")
    page.click("#flip")
    expect(page.locator("[data-round]")).to_have_attribute("data-round", "1")
    played = deal(page)
    pick(page, "Español")
    ready_in(page, "es")
    assert deal(page) == played
    for link, title in (("?_=1#lang=ar", "حرب"), ("?_=2", "Guerra")):
        page.goto(host.url + link)
        assert wait_until_ready(page).title() == title


@pytest.mark.soak
def test_with_no_storage_a_link_lasts_and_a_change_keeps_the_game(visitors, host):
    page = visitors.new_page()
    page.add_init_script(BLOCK_STORAGE)
    open_game(page, host.url + "#seed=2")
    page.click("#flip")
    expect(page.locator("[data-round]")).to_have_attribute("data-round", "1")
    played = deal(page)
    page.evaluate("location.hash = 'lang=es'")
    ready_in(page, "es")
    assert deal(page) == played
    page.evaluate("history.replaceState(history.state, '', location.pathname)")
    page.reload()
    assert wait_until_ready(page).title() == "Guerra"


@pytest.mark.soak
def test_spanish_lists_and_typed_hands(visitors, host):
    page = open_game(visitors.new_page(locale="es"), f"{host.url}#lab=four-aces&games=100")
    listed = run_python(page, "from war.text import all_of\nall_of(['Ana', 'Isabel'])")
    assert listed == "Ana e Isabel"
    page.wait_for_selector("#lab-results[data-state=done]")
    page.click("#lab [data-intent=design]")
    expect(page.locator("#lab-hand-1")).to_have_value("el resto")
    page.fill("#lab-hand-0", "K K")
    page.click("#lab-design [data-intent=run]")
    expect(page).to_have_url(re.compile("hands=k,k/rest&"))


@pytest.mark.soak
def test_a_worker_has_the_pages_language(visitors, host):
    page = open_game(visitors.new_page(locale="es"), host.url)
    script = "from war.text import say\ndef ask(): return say('Settings')\n__export__ = ['ask']"
    page.context.route("**/ask.py", lambda route: route.fulfill(body=script))
    code = """
from pyscript import create_named_worker
from war.web.devices.language import worker_settings
await (await create_named_worker("ask.py", "ask", worker_settings())).ask()"""
    assert run_python(page, code) == in_spanish("Settings")


@pytest.mark.soak
@pytest.mark.parametrize("lost", ["languages/es.", "runtime/es."])
def test_a_language_that_does_not_come_leaves_the_game_in_english(visitors, host, lost):
    visitors.expect_errors("Failed to load resource")
    host.cut_short.add(lost)
    page = open_game(visitors.new_page(locale="es"), host.url)
    expect(page.locator("html[lang=en] #flip")).to_have_text("Flip")
    expect(page.locator("#notices")).to_contain_text("Your language could not be downloaded")
