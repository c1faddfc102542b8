import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, Player
from war import Game, Rules, link
from war.table.tiles import GAME_TILES


@pytest.fixture
def player(new_page, site_url):
    return Player(new_page(viewport=PHONE, reduced_motion="reduce"), site_url)


def seat(player, seats):
    player.page.get_by_role("radio", name=str(seats), exact=True).check()


def deal_and_play_out(player):
    """Deals, flips a few times, skips to the end, and returns the game that was played."""
    player.page.get_by_label("Deal number").fill("1 234")
    player.press("Deal").flip(3)
    if not player.screen()["outcome"]:
        player.press("Skip to end")
    player.ending()
    game = player.game()
    player.agrees_with(game)
    assert game.seed == 1234
    return game


@pytest.mark.parametrize(("seats", "crowd"), [(2, {}), (4, {"decks": 2}), (8, {"decks": 4})])
def test_each_tile_and_each_switch_plays_to_its_end(player, seats, crowd):
    crowd = {"players": seats, **crowd, **({"ties": "best"} if crowd else {})}
    for tile in GAME_TILES.values():
        seat(player.press("New game", tile.label), seats)
        assert deal_and_play_out(player).rules == tile.rules.replace(**crowd)
    for switch in ("Peace", "Automatic", "Underdog", "Prisoners"):
        rules = Rules(round_limit=40, **{switch.lower(): True}, **crowd)
        player.press("New game", "Quick").page.get_by_role("switch", name=switch).check()
        expect(player.page.locator("#setup-name")).to_have_text(rules.name)
        assert deal_and_play_out(player).rules == rules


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


def test_more_rules_can_all_be_set_and_are_remembered(player):
    page = player.press("New game").page
    page.get_by_text("More rules").click()
    page.get_by_role("switch", name="Jokers").check()
    for label, value in {
        "Decks": "3",
        "Face-down cards": "1",
        "Too few for a war": "last-card",
        "What starts a war": "best",
        "Pick-up order": "winner-last",
        "Score": "sum",
    }.items():
        page.get_by_label(label).select_option(value)
    expect(page.get_by_role("switch", name="Jokers")).to_be_disabled()
    for switch in ("Reshuffle", "One pass"):
        page.get_by_role("switch", name=switch).check()
    expect(page.get_by_label("Won cards go")).to_be_disabled()
    page.get_by_role("checkbox", name="King").uncheck()
    page.get_by_label("Time limit").fill("600")
    page.get_by_label("Round limit").fill("0")
    page.get_by_label("Round limit").blur()
    player.press("Deal")
    expect(page.get_by_text("Round limit must be a whole number from 1")).to_be_in_viewport()
    expect(page.get_by_label("Round limit")).to_be_focused()
    page.get_by_label("Round limit").fill("1,000")
    player.press("Deal")
    wanted = link.read_link(
        "decks=3&face_down=1&short=last-card&ties=best&pickup=winner-last&score=sum&reshuffle"
        "&one_pass&ranks=23456789TJQA&time_limit=600&round_limit=1000"
    ).record.rules
    assert player.game().rules == wanted
    page.reload()
    page.wait_for_selector("html[data-ready]")
    assert player.paste("seed=1").press("New game", "Deal").game().rules == wanted


def test_a_big_table_is_suited_visibly_and_reversibly(player):
    seat(player.press("New game"), 7)
    page = player.page
    expect(page.locator("#setup-crowd")).to_contain_text("4 decks")
    expect(page.locator("#setup-warning")).to_be_hidden()
    page.get_by_role("switch", name="Suit a big table").uncheck()
    expect(page.locator("#setup-warning")).to_contain_text("within three rounds")
    assert player.press("Deal").game().rules == Rules(players=7)
    expect(page.locator("#set-aside")).to_have_text("3 set aside")


def test_prisoners_are_chosen_by_button_pile_or_key_with_a_hint(player):
    page = player.paste("rules=battle&prisoners&pickup=seat&hands=KSQS5S6S,3H9H4H2H7H&round=1").page
    player.says("costs 1 more card").press("Hint").says("Hint: ")
    player.press("Play prisoner").rest().says("Your lost prisoner costs a Queen too.")
    assert 0 in player.game().record.prisoners(1)
    for choose in (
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
        player.paste("seed=1").paste(both).says("Player 1 chooses in secret")
        player.press(choice).says("Player 2 chooses in secret")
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
    expect(player.page.locator("#skip[data-offered]")).to_be_visible()
