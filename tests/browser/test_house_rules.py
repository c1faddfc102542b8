import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, Player
from war import Game, Rules


@pytest.fixture
def player(new_page, site_url):
    return Player(new_page(viewport=PHONE, reduced_motion="reduce"), site_url)


ENDINGS = {
    "all-cards": ("KS", "9H", ""),
    "short": ("AS2S3S4S5S", "AH", ""),
    "stalemate": ("7S", "7H", ""),
    "round-limit": ("KS2S", "9H3H", "&round_limit=1"),
    "one-pass": ("KS2S", "9H3H", "&one_pass"),
    "endless": ("4S2S", "3H5H", "&pickup=seat"),
    "time-limit": ("KS2S", "9H3H", "&time_limit=10&round=0&elapsed=9"),
}


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_each_ending_is_reached_by_clicks(player, seats):
    for reason, (first, second, rule) in ENDINGS.items():
        # The other seats hold one card that loses; the endless pair is the one they leave behind.
        hands = ",".join([first, second, *["2C"] * (seats - 2)])
        if reason == "endless" and seats > 2:
            hands = endless_hands(seats)
        player.paste(f"hands={hands}&ties=best{rule}")
        while not player.screen()["outcome"] and reason != "time-limit":
            player.flip()
        if reason == "time-limit":
            player.flip()
        player.ending()
        assert player.screen()["outcome"] == reason
        player.agrees_with(player.game())


def endless_hands(seats):
    for seed in range(5000):
        hands = [hand[:2] for hand in Game(Rules(players=seats), seed).hands]
        game = Game(Rules(players=seats, ties="best", pickup="seat"), hands=hands)
        while game.outcome is None and game.rounds < 20:
            game.play_round()
        if game.outcome and game.outcome.reason == "endless":
            return ",".join(map("".join, hands))
    raise AssertionError("no short endless deal")


def test_prisoners_are_chosen_by_button_pile_or_key_with_a_hint(player):
    page = player.paste("rules=battle&prisoners&pickup=seat&hands=KSQS5S6S,3H9H4H2H7H&round=1").page
    player.says("costs 1 more card").press("Hint").says("Hint: ")
    player.press("Play prisoner").rest().says("Your lost prisoner costs the Queen too.")
    assert 0 in player.game().record.prisoners(1)
    for choose in (
        page.locator("[data-next-prisoner]").click,
        page.locator('[data-seat="0"] .discard').click,
        lambda: page.keyboard.press("p"),
    ):
        player.paste("seed=1").paste("rules=battle&prisoners&hands=KSQS5S,3H9H4H&round=1")
        choose()
        assert 0 in player.rest().game().record.prisoners(1)


def test_a_secret_choice_leaves_no_trace_on_the_screen(player):
    both = "rules=battle&prisoners&hands=KS2S5S6S,3H9H4H7H&seats=person,person&round=2"
    trace = "() => document.querySelector('#app').outerHTML + document.activeElement.id"
    seen = []
    for choice in ("Play prisoner", "Flip"):
        player.paste("seed=1").paste(both).says("Fox chooses in secret")
        player.press(choice).says("Owl chooses in secret")
        seen.append(player.page.evaluate(trace))
    assert seen[0] == seen[1]


def test_the_clock_stops_while_paused_hidden_or_behind_a_dialog(new_page, site_url):
    page = new_page(reduced_motion="reduce")
    player = Player(page, site_url, "seed=0&time_limit=600")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    page.click("#flip")

    def clock_moves():
        before = page.locator("#clock-time").inner_text()
        page.clock.run_for(3000)
        return page.locator("#clock-time").inner_text() != before

    def set_hidden(hidden):
        page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    assert clock_moves()
    set_hidden(True)
    assert not clock_moves()
    set_hidden(False)
    page.click("#clock")
    assert not clock_moves()
    page.click("#clock")
    assert clock_moves()
    player.press("How to play")
    assert not clock_moves()


def test_how_to_play_and_history_follow_the_game(player):
    page = player.paste("peace&underdog&seed=0&round=30").press("How to play").page
    expect(page.get_by_role("dialog")).to_contain_text("The lowest card wins")
    expect(page.get_by_role("img", name="Jack of spades")).to_be_visible()
    player.press("Close", "More", "History", "Earlier")
    expect(page.locator(".past-round")).to_have_count(5)
    page.locator(".past-round").first.click()
    assert player.screen()["rounds"] == 5


def test_with_no_person_left_the_game_offers_to_skip(player):
    player.paste("hands=2S,9H3H4H,KD5D6D").flip().says("Skip to the end?")
    expect(player.page.locator('[data-seat="0"]')).to_contain_text("Out")
    expect(player.page.locator("#skip")).to_be_visible()
