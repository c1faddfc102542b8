import pytest

from tests.browser.player import PHONE, Player


@pytest.fixture
def player(new_page, site_url):
    return Player(new_page(viewport=PHONE, reduced_motion="reduce"), site_url)


@pytest.mark.soak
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
