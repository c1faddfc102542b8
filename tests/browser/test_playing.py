import re

import pytest
from playwright.sync_api import expect

from tests.app.test_playing import shortest_game
from tests.browser.player import PHONE, Player
from war import Game, Rules, link


def drag(page, selector, by=(-20, -90)):
    box = page.locator(selector).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + by[0], y + by[1], steps=2)
    page.mouse.up()


@pytest.mark.parametrize(
    ("rules", "at_least"),
    [(Rules(ranks="2JQKA", face_down=1), 5), pytest.param(Rules(), 12, marks=pytest.mark.soak)],
)
def test_the_screen_agrees_with_the_engine_after_every_round(page, site_url, rules, at_least):
    game = shortest_game(rules, at_least)
    player = Player(page, site_url, link.write_deal(game.record))
    player.agrees_with(game)
    while game.outcome is None:
        player.play_round_beside(game)
    assert game.wars
    expect(player.figures().get_by_role("img", name="The lead over time")).to_be_visible()
    player.press("Play again")
    assert player.screen()["rounds"] == 0
    assert player.game().seed != game.seed


def test_the_page_opens_on_classic_and_flips_by_button_pile_and_keyboard(new_page, site_url):
    player = Player(new_page(viewport=PHONE, touch=True, reduced_motion="reduce"), site_url)
    page = player.page
    assert player.game().rules == Rules()
    expect(page.locator('[data-seat="1"]')).to_contain_text("Owl")
    player.paste("seed=0")
    game = Game(seed=0)
    for flip in (
        player.button("Flip").tap,
        page.locator('[data-seat="0"] .deck').tap,
        lambda: (page.locator("#flip").blur(), page.keyboard.press("Space")),
        lambda: page.keyboard.press("Enter"),
        lambda: drag(page, '[data-seat="0"] .deck'),
        lambda: (page.locator("#flip").focus(), page.keyboard.press("Space")),
    ):
        player.play_round_beside(game, flip)
    page.locator('[data-seat="1"] .deck').tap()
    drag(page, '[data-seat="1"] .deck')
    player.agrees_with(game)


def test_a_war_is_staged_and_its_hidden_cards_give_nothing_away(page, site_url):
    player = Player(page, site_url, "hands=7S2S3S4SKSAS,7H2H3H4H9H5C").flip()
    expect(page.locator("#ribbon")).to_have_text("War!")
    backs = page.locator(".stake .card")
    but_for_its_place = 'card => card.outerHTML.replace(/ style="[^"]*"/, \'\')'
    assert len({back.evaluate(but_for_its_place) for back in backs.all()}) == 1
    expect(page.locator("#pot-count")).to_have_text("6")
    spread = player.press("6 cards in the pot").page.get_by_role("dialog")
    expect(spread.get_by_role("img", name="Face-down card")).to_have_count(6)
    player.press("Close")
    assert (backs.count(), page.locator("[data-card]").count()) == (6, 2)
    assert player.screen()["counts"] == [2, 2]
    player.flip().says("Your King beats the 9. You win 10 cards.")
    expect(page.locator("[data-seat] [data-card]")).to_have_count(10)
    expect(page.locator('[data-seat="0"] .crown')).to_be_visible()


def test_a_key_that_is_leant_on_chooses_for_one_player_only(new_page, site_url):
    both = "prisoners&pickup=seat&hands=KS2S5S6S,3H9H4H7H&seats=person,person&round=2"
    player = Player(new_page(reduced_motion="reduce"), site_url, both)
    for _ in range(3):
        player.page.keyboard.down("p")
    assert player.says("Owl chooses").screen()["rounds"] == 2


@pytest.mark.soak
def test_autoplay_plays_pauses_and_finishes(page, site_url):
    player = Player(page, site_url, "seed=0&round_limit=12")
    player.press("Autoplay")
    page.wait_for_function("() => +document.querySelector('[data-round]').dataset.round >= 2")
    player.press("Pause").rest()
    expect(player.button("Autoplay")).to_be_visible()
    page.get_by_label("Speed", exact=True).select_option("10")
    player.press("Autoplay")
    page.wait_for_selector("[data-outcome]")
    player.ending()
    player.agrees_with(player.game())
    assert player.screen()["rounds"] == 12


def test_a_phone_has_three_controls_at_most_and_a_wide_table_keeps_the_pace(new_page, site_url):
    player = Player(new_page(viewport=PHONE, reduced_motion="reduce"), site_url)
    controls = player.page.locator("#app :is(button, select):not(#flip, .pick, #notices *):visible")
    expect(controls).to_have_count(3 + 10)  # A first visit has Little ones, and ten animals.
    for rules in ("time_limit=60", "prisoners&time_limit=60&mode=who", "one_pass&round_limit=9"):
        player.paste(rules)
        assert controls.count() <= 3
        if not player.button("Mute").count():
            expect(player.press("More").button(re.compile("Mute|the clock"))).to_be_visible()
            player.press("Close")
    player.page.set_viewport_size({"width": 900, "height": 430})
    for name in ("Autoplay", "Skip to end"):
        expect(player.button(name)).to_be_visible()


def test_a_long_opening_shows_at_once_and_can_be_left(new_page, site_url):
    player = Player(new_page(reduced_motion="reduce"), site_url)
    page = player.page
    for leave in (("Cancel",), ("New game", "Classic", "Deal")):
        page.evaluate("location.hash = 'decks=4&face_down=0&pickup=seat&seed=1&round=61000'")
        expect(page.locator("#loading")).to_contain_text("Finding your place")
        player.press(*leave).page.wait_for_selector("html[data-ready]")
        assert player.screen()["counts"] == [26, 26]


@pytest.mark.parametrize("rounds", [6_000, pytest.param(100_000, marks=pytest.mark.soak)])
def test_the_page_answers_while_skipping_a_long_game(page, site_url, rounds):
    player = Player(page, site_url, f"hands=4S2S,3H5H&pickup=seat&round_limit={rounds}")
    player.press("Skip to end", "Stop")
    assert 0 < player.screen()["rounds"] < rounds
    player.press("Skip to end")
    page.wait_for_selector('[data-outcome="round-limit"]', timeout=240_000)
    assert player.screen()["rounds"] == rounds


def test_a_fault_shows_a_way_back_to_the_saved_game(page, site_url, visitors):
    visitors.expect_errors("Traceback")
    player = Player(page, site_url, "seed=0").flip(2)
    before = player.screen()
    page.evaluate("() => { Element.prototype.setAttribute = () => { throw Error('broken') } }")
    page.click("#flip")
    expect(page.locator("#crash")).to_be_visible()
    expect(page.locator("body")).not_to_contain_text(re.compile("Traceback|broken"))
    with page.expect_navigation():
        player.press("Back to the saved game")
    page.wait_for_selector("html[data-ready]")
    assert player.screen() == before
