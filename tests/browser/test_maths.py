"""A pupil at the table: each way to answer, and the stars, on screens of every size."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, Player
from tests.browser.pupil import answer, play_to_the_end
from tests.browser.test_access import _AXE
from tests.browser.test_fit import check_every_size

_CENTRES = """() => [...document.querySelectorAll(".pile, .plate, .showing .card")]
  .map((e) => e.getBoundingClientRect())
  .map((box) => [box.x + box.width / 2, box.y + box.height / 2].map(Math.round))"""
_WHEN_EACH_IS_SEEN = """async () => {
  const watch = { attributeFilter: ["data-asks"] };
  const asked = new Promise((done) => new MutationObserver(done).observe(app, watch));
  flip.click();
  await asked;
  const end = (selector) => Math.max(0, ...[...document.querySelectorAll(selector)]
    .flatMap((e) => e.getAnimations()).map((motion) => motion.effect.getComputedTiming().endTime));
  return [".showing .card", "#talk", "#controls"].map(end);
}"""


@pytest.fixture
def player(new_page, site_url):
    return Player(new_page(viewport=PHONE, touch=True, reduced_motion="reduce"), site_url)


def ask(player, fragment):
    player.paste(fragment).flip_now().page.wait_for_selector("[data-asks]")
    player.page.wait_for_function("() => document.querySelector('[href$=\"maths.css\"]').sheet")
    return player.page


def test_from_the_tile_to_stars_practice_and_the_printed_facts(player):
    page = player.press("New game", "Multiply").page
    page.get_by_role("radio", name="7 times table").check()
    player.press("Deal")
    expect(page.locator("h1")).to_have_text("7 times table")
    player.paste("level=times-7&seed=1&round_limit=3&names=Ada")
    asked = play_to_the_end(page, slips=[1])
    expect(player.ending()).to_contain_text(f"{asked - 1} of {asked} right first time.")
    expect(page.locator(".praise .is-won")).to_have_count(asked - 1)
    fact = page.locator(".to-practise li").inner_text()
    page.emulate_media(media="print")
    for words in ("Ada", page.evaluate("`${new Date().getFullYear()}`"), "7 times table", fact):
        expect(page.locator(".printout:visible")).to_contain_text(words)
    expect(page.locator("button:visible, .seat:visible")).to_have_count(0)
    page.emulate_media(media="screen")
    page.reload()
    page.wait_for_selector("html[data-ready]")
    player.press("New game", "Multiply")
    expect(page.locator("#setup-practice")).to_contain_text(fact.split(" = ")[0])
    player.press("Practise these").page.wait_for_selector("[data-step=deal]")
    assert play_to_the_end(page) == 3
    expect(player.ending()).to_contain_text("Every one right!")


def test_digits_go_to_their_places_by_tap_and_by_drag_and_nothing_moves_afterwards(player):
    page = ask(player, "level=hundreds&hands=3S8S5S4S9SAS,2H7HAH2H2H3H")
    boxes = page.locator("#boxes button")
    page.locator('[data-card="8S"]').tap()
    page.locator(".digits").get_by_text("3").drag_to(boxes.nth(2))
    expect(boxes).to_have_text(["8", "10s", "3"])
    page.locator(".digits").get_by_text("5").click()
    before = page.evaluate(_CENTRES)
    player.press("Check my answer").says("Your 853 beats the 721.")
    assert page.evaluate(_CENTRES) == before
    player.flip_now().page.locator('[data-card="9S"]').drag_to(page.locator('[data-card="4S"]'))
    expect(boxes).to_have_text(["9", "4", "1"])


def test_the_desk_turns_to_the_far_player_and_the_cards_stay_put(player):
    page = ask(player, "level=negatives-add&facing&hands=3H5H,2S9D")
    cards = page.locator(".showing .card")
    before = [card.bounding_box() for card in cards.all()]
    player.press("8", "Minus sign")
    expect(page.locator("#total")).to_have_value("−8")
    player.press("Check my answer")
    expect(page.locator("#problem")).to_have_text("2 + (−9) =")
    expect(page.locator("#controls")).to_have_css("rotate", "180deg")
    assert page.locator("#keypad").bounding_box()["y"] < before[0]["y"]
    assert [card.bounding_box() for card in cards.all()] == before
    player.press("Minus sign", "7", "Check my answer").says("−7 beats the −8")


def test_no_question_shows_until_its_cards_have_turned(new_page, site_url):
    page = Player(new_page(), site_url, "level=add-10&seed=3").page
    ends = page.evaluate(_WHEN_EACH_IS_SEEN)
    assert 0 < ends[0] <= min(ends[1:])


def screens(player):
    page = ask(player, "level=hundreds&hands=3S8S5S,2H7HAH")
    yield player.press("8")
    ask(player, "level=negatives-compare&hands=3H,2D")
    yield player.press("Equal")
    ask(player, "level=negatives-multiply&hands=3H5S,2D2S")
    yield answer(page, is_right=False)
    yield play_to_the_end(page)
    yield player.figures()
    yield player.press("New game", "Negatives")


def test_no_maths_screen_has_an_access_violation(player, axe_source):
    player.page.evaluate(axe_source)
    assert [fault for _ in screens(player) for fault in player.page.evaluate(_AXE)] == []


@pytest.mark.soak
@pytest.mark.parametrize(
    "fragment",
    [
        "level=negatives-subtract&hands=THTH,TDTD",
        "level=hundreds&hands=3S8S5S,2H7HAH",
        "level=fractions-10&hands=9STS,7HTH",
    ],
)
def test_each_desk_fits(player, fragment):
    for seats in ("", "&facing", "&seats=person,person"):
        page = ask(player, fragment + seats)
        if "facing" in seats:
            answer(page)
        check_every_size(player)


@pytest.mark.soak
def test_the_stars_fit(player):
    for more in ("", "&facing", "&seats=person,person,person,person&decks=2"):
        play_to_the_end(player.paste(f"level=hundreds&seed=3&round_limit=4{more}").page, range(9))
        player.page.set_viewport_size({"width": 844, "height": 390})
        player.button("Practise these").click(trial=True)
        check_every_size(player)


@pytest.mark.soak
@pytest.mark.parametrize("rules", ["score=hundreds", "score=fraction", "score=sum&negatives"])
def test_number_games_fit_at_the_ordinary_table(player, rules):
    for seats in (2, 8):
        check_every_size(
            player.paste(f"rules=battle&{rules}&players={seats}&decks=4&ties=best&seed=3").flip()
        )
