import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, Player
from war import Game, Rules, link


def shortest_game(rules, at_least):
    """A whole game that is quick to click through."""

    def length(seed):
        game = Game(rules, seed)
        while game.outcome is None and game.rounds < 200:
            game.play_round()
        return game.rounds if game.rounds >= at_least else 200

    return Game(rules, min(range(150), key=length))


@pytest.mark.parametrize(
    ("rules", "motion"),
    [
        (Rules(), "no-preference"),
        (Rules.preset("battle", ranks="2JQKA", players=3, underdog=True, automatic=True), "reduce"),
        (Rules(score="product", ranks="23456", face_down=1, reshuffle=True), "reduce"),
    ],
    ids=["classic", "twists", "product"],
)
def test_the_screen_agrees_with_the_engine_after_every_round(new_page, site_url, rules, motion):
    game = shortest_game(rules, at_least=12)
    player = Player(new_page(reduced_motion=motion), site_url, link.write_deal(game.record))
    player.agrees_with(game)
    while game.outcome is None:
        player.play_round_beside(game)
    assert game.wars
    expect(player.ending().get_by_role("img", name="The lead over time")).to_be_visible()
    player.press("Play again")
    assert player.screen()["rounds"] == 0
    assert player.game().seed != game.seed


def test_the_page_opens_on_classic_and_flips_by_button_pile_and_keyboard(new_page, site_url):
    player = Player(new_page(viewport=PHONE, touch=True, reduced_motion="reduce"), site_url)
    page = player.page
    assert player.game().rules == Rules()
    expect(page.locator('[data-seat="1"]')).to_contain_text("Computer")
    player.paste("seed=0")
    game = Game(seed=0)
    for flip in (
        player.button("Flip").tap,
        page.locator('[data-seat="0"] .deck').tap,
        lambda: (page.locator("#flip").blur(), page.keyboard.press("Space")),
        lambda: page.keyboard.press("Enter"),
        lambda: (page.locator("#flip").focus(), page.keyboard.press("Space")),
    ):
        player.play_round_beside(game, flip)
    page.locator('[data-seat="1"] .deck').tap()
    player.agrees_with(game)


def test_a_war_is_staged_and_its_hidden_cards_give_nothing_away(page, site_url):
    player = Player(page, site_url, "hands=7S2S3S4SKSAS,7H2H3H4H9H5C").flip()
    expect(page.locator("#ribbon")).to_have_text("War!")
    backs = page.locator(".stake .card")
    assert len({back.evaluate("card => card.outerHTML") for back in backs.all()}) == 1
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
    assert player.says("Player 2 chooses").screen()["rounds"] == 2


def test_autoplay_plays_pauses_and_finishes(page, site_url):
    player = Player(page, site_url, "seed=0&round_limit=40")
    player.press("Autoplay")
    page.wait_for_function("() => +document.querySelector('[data-round]').dataset.round >= 2")
    player.press("Pause").rest()
    expect(player.button("Autoplay")).to_be_visible()
    page.get_by_label("Speed").select_option("10")
    player.press("Autoplay")
    page.wait_for_selector("[data-outcome]")
    player.ending()
    player.agrees_with(player.game())
    assert player.screen()["rounds"] == 40


def test_finish_now_can_be_undone_and_new_game_asks_first(new_page, site_url):
    player = Player(new_page(reduced_motion="reduce"), site_url, "hands=KS2S,9H3H").flip()
    expect(player.press("Finish now").ending()).to_contain_text("You have the most: 3 cards.")
    player.press("Undo the ending", "New game")
    expect(player.page.get_by_role("dialog")).to_contain_text("Leave the game")
    player.press("Keep playing")
    assert player.screen()["counts"] == [3, 1]
    player.press("New game", "Deal")
    assert player.screen()["counts"] == [26, 26]


def test_the_page_answers_while_skipping_a_hundred_thousand_rounds(page, site_url):
    player = Player(page, site_url, "hands=4S2S,3H5H&pickup=seat&round_limit=100000")
    player.press("Skip to end", "Stop")
    assert 0 < player.screen()["rounds"] < 100_000
    player.press("Skip to end")
    page.wait_for_selector('[data-outcome="round-limit"]', timeout=240_000)
    assert player.screen()["rounds"] == 100_000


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
