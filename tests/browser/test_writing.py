"""Each language's letters, numbers and typeface, and Arabic from right to left."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import faults_of
from tests.browser.test_languages import BLOCK_STORAGE
from tests.browser.test_pseudo_language import Tour
from tests.browser.visitor import open_game

_FROM_THE_LEFT = """(element) => {
  const text = element.firstChild, range = new Range();
  const left = (at) => {
    range.setStart(text, at);
    range.setEnd(text, at + 1);
    return range.getBoundingClientRect().left;
  };
  const places = [...text.data.matchAll(/[^\\s\\p{Cf}]/gu)].map(({ index }) => index);
  return places.sort((a, b) => left(a) - left(b)).map((at) => text.data[at]).join("");
}"""
SUBTRACTION = "mode=maths&score=difference&ace=low&hands=2SQS3S3S,8H2H3H4H"


def arabic_page(visitors):
    return visitors.new_page(viewport=(320, 568), locale="ar", reduced_motion="reduce")


def left_of(page, selector):
    return page.locator(selector).bounding_box()["x"]


@pytest.mark.soak
@pytest.mark.parametrize(
    ("tag", "letter", "limit", "scripts"),
    [("fr", "D", "5\u202f000", {"latin"}), ("ru", "Д", "5\xa0000", {"latin", "cyrillic"})],
)
def test_letters_numbers_and_typefaces(visitors, site_url, tag, letter, limit, scripts):
    page, asked = visitors.new_page(locale=tag, reduced_motion="reduce"), []
    page.on("request", lambda request: asked.append(request.url))
    open_game(page, f"{site_url}#hands=QS2S,3H4H&round_limit=5000").click("#flip")
    expect(page.locator("[data-card=QS] text").first).to_have_text(letter)
    assert limit in page.text_content("#round-words")
    page.evaluate("document.fonts.ready")
    assert set(re.findall(r"(\w+)-\d+\.woff2", " ".join(asked))) == scripts


@pytest.mark.soak
def test_no_arabic_screen_has_a_violation(visitors, site_url, axe_source):
    page = open_game(arabic_page(visitors), site_url)
    tour, faults = Tour(page), {}
    page.evaluate(axe_source)

    def check(screen):
        page.wait_for_function("!document.querySelector('dialog[open]')?.style.opacity")
        if found := faults_of(page):
            faults[screen] = found

    tour.paste("hands=7S2S3S4SKS,7H2H3H4H9H").flip().reach("[data-step=war]")
    assert left_of(page, "[data-card='7S']") > left_of(page, "[data-card='7H']")
    check("war")
    tour.act("skip").reach("#ending [data-intent=play-again]").press("figures")
    check("figures")
    tour.paste(SUBTRACTION).flip().act("key", "1").act("key", "enter").reach(".slip")
    check("a slip")
    for sheet in ("menu", "settings", "rules", "new-game", "class"):
        tour.act(sheet).reach("dialog[open]")
        check(sheet)
        tour.close()
    tour.paste("lab=length&games=100").reach("#lab-results[data-state=done]")
    check("the lab")
    assert faults == {}


@pytest.mark.soak
def test_arabic_indic_digits_turn_a_sum_round_and_need_no_storage(visitors, site_url):
    page = arabic_page(visitors)
    page.add_init_script(BLOCK_STORAGE)
    tour, problem = Tour(open_game(page, f"{site_url}#{SUBTRACTION}")), page.locator("#problem")
    tour.flip().reach("#problem:not(:empty)")
    assert problem.evaluate(_FROM_THE_LEFT) == "12−2="

    tour.act("settings").page.click("#setting-indic")
    tour.reach("html[data-indic][data-ready]").flip().reach("#problem:not(:empty)")
    assert problem.evaluate(_FROM_THE_LEFT) == "=٢−١٢"
    assert left_of(page, "[data-card=QS]") > left_of(page, "[data-card='2S']")
    page.get_by_role("button", name="٢", exact=True).click()
    page.dispatch_event("body", "keydown", {"key": "٣"})
    expect(page.locator("#total")).to_have_value("٢٣")
