"""A warm page must be as good as a new one, whatever the test before did to it."""

import pytest

from tests.browser.visitor import QUIET_DEAL, open_game, play_a_round

STATE = """() => ({
  page: document.body.outerHTML.replace(document.querySelector("#loading").innerHTML, ""),
  root: { ...document.documentElement.dataset, offline: null },
  saved: Object.keys(localStorage).filter((key) => !key.startsWith("war-copied:")).length,
  looks: [innerWidth, matchMedia("(prefers-reduced-motion)").matches],
})"""


@pytest.mark.soak
def test_nothing_of_one_visit_is_left_for_the_next(new_page, warm_pages, site_url):
    page = open_game(new_page(), site_url + QUIET_DEAL)
    first = page.evaluate(STATE)
    warm_pages.take_back()

    play_a_round(open_game(new_page(viewport=(320, 568), reduced_motion="reduce"), page.url))
    page.evaluate("document.querySelector('[data-intent=new-game]').click()")
    page.evaluate("localStorage.left = 'over'; location.hash = 'players=3'")
    page.wait_for_selector('[data-seat="2"]')
    warm_pages.take_back()

    assert open_game(new_page(), site_url + QUIET_DEAL) is page
    assert page.evaluate(STATE) == first
    assert page.evaluate("history.length") == 1
    play_a_round(page)


@pytest.mark.soak
@pytest.mark.parametrize(
    "tamper",
    [
        lambda page: page.add_init_script(""),
        lambda page: page.evaluate("() => { speechSynthesis.speak = () => {} }"),
    ],
    ids=["from-outside", "from-inside"],
)
def test_a_page_that_was_tampered_with_is_not_lent_again(page, warm_pages, site_url, tamper):
    tamper(open_game(page, site_url))
    warm_pages.take_back()
    assert page.is_closed()
