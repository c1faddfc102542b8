"""Playing from two devices. tests/together has the protocol's many cases, with no browser."""

import re

from playwright.sync_api import expect

from tests.browser.player import PHONE, Player
from tests.browser.test_access import faults_of
from tests.browser.together import device, flip_together, invite, join
from tests.browser.visitor import open_game, wait_until_ready
from war import Game, link


def notice(player):
    return player.page.locator("#notices")


def test_on_a_call_with_no_relay(new_page, site_url, axe_source):
    ann = Player(new_page(viewport=PHONE, reduced_motion="reduce"), site_url, "prisoners")
    ann.page.evaluate(axe_source)
    ann.press("More", "Play together")
    expect(ann.page.locator("#invite-note")).to_contain_text("Prisoners cannot be played on a call")
    expect(ann.page.get_by_role("radio", name="Live")).to_be_hidden()
    ann.page.get_by_label("Game", exact=True).select_option("quick")
    ann.page.get_by_role("textbox", name="Your name").fill("<b>Ann")
    assert faults_of(ann.page) == []
    ann.press("Invite")
    expect(ann.page.get_by_role("img", name="QR code of the link")).to_be_visible()
    assert faults_of(ann.page) == []
    address = ann.page.get_by_role("textbox", name="The link").input_value()

    bob = ann.press("To the table").paste(address.partition("#")[2])
    mine, theirs = (bob.page.locator(f'[data-seat="{seat}"] .name') for seat in (1, 0))
    assert (mine.inner_text(), theirs.inner_text()) == ("You", "<b>Ann")
    assert mine.bounding_box()["y"] > theirs.bounding_box()["y"]
    bob.page.click("#catch-up")
    bob.page.keyboard.type("x\n")
    expect(bob.page.get_by_role("alert")).to_contain_text("Type the number")
    assert faults_of(bob.page) == []
    bob.page.get_by_role("textbox").fill(" 1 ")
    bob.page.keyboard.press("Enter")
    expect(bob.page.locator("#round-reached")).to_have_text("1")
    game = Game.from_record(link.read_link(address).record)
    game.play_round()
    bob.rest().agrees_with(game)


def test_a_live_game_from_the_invitation_to_playing_again(visitors, broker, relay_host, axe_source):
    host = relay_host(broker)
    ann = device(visitors, f"{host.url}war/#rules=battle&prisoners", reduced_motion="reduce")
    address = invite(ann, "Ann")
    assert "ann" not in address.partition("#")[2]

    host.downloads.clear()
    bob = device(visitors, address, locale="es-MX", reduced_motion="reduce")
    expect(bob.page.locator("#join footer")).to_contain_text("127.0.0.1")
    bob.page.evaluate(axe_source)
    assert faults_of(bob.page) == []
    assert not [path for path, _ in host.downloads if "mqtt" in path]
    join(bob)
    expect(ann.page.locator("#together")).to_be_hidden()
    expect(bob.page.locator('[data-seat="0"] .name')).to_have_text("Ann")

    ann.page.click("#flip")
    ann.says("Waiting for Owl.")
    expect(bob.page.locator("[data-awaited]")).to_have_attribute("data-seat", "1")
    bob.page.click("#react")
    assert faults_of(bob.page) == []
    bob.page.click("#reactions [data-value=red-heart]")
    expect(ann.page.locator("[data-reaction=red-heart]")).to_be_attached()

    ann.page.reload()
    wait_until_ready(ann.page)
    bob.page.click("#flip")
    for player in (ann, bob):
        expect(player.page.locator("[data-step=deal]")).to_have_count(0)
    assert ann.rest().screen() == bob.rest().screen()

    visitors.expect_outage(broker.url)
    broker.stop()
    broker.start()
    ann.press("Finish now")
    notice(bob).locator("[data-intent=finish]").click()
    for player in (ann, bob):
        player.ending()
    assert ann.screen() == bob.screen()
    bob.page.click("#ending [data-intent=play-again]")
    expect(notice(ann)).to_contain_text("Owl would like to play again.")
    notice(ann).get_by_role("button", name="Play again").click()
    bob.page.wait_for_selector("[data-step=deal]")
    ann.page.wait_for_selector("[data-step=deal]")
    flip_together(ann, bob)
    assert ann.screen() == bob.screen()

    ann.press("New game", "Deal")
    notice(bob).locator("[data-intent=stand-in]").click()
    expect(bob.page.locator('[data-seat="0"] .note')).to_have_text("Máquina")


def test_two_windows_of_one_browser_then_a_relay_that_is_gone(visitors, broker, relay_site_url):
    ann = device(visitors, relay_site_url, reduced_motion="reduce")
    address = invite(ann)
    bob = Player(ann.page.context.new_page(), *address.split("#"))
    expect(bob.button("Back to my seat")).to_be_visible()
    join(bob)
    expect(ann.page.locator("#together")).to_be_hidden()
    flip_together(ann, bob)

    visitors.expect_outage(broker.url)
    broker.stop()
    expect(notice(bob)).to_contain_text("The relay cannot be reached.")
    bob.press("Play on a call", "Play on a call")
    expect(bob.page.locator("#catch-up")).to_have_text(re.compile("Round 1"))
    expect(bob.page.locator('[data-seat="1"] .name')).to_have_text("You")


def test_a_site_with_no_relay_refuses_a_live_link(page, site_url):
    open_game(page, f"{site_url}#seed=1&together={'0' * 32}")
    expect(page.locator("dialog[open]")).to_contain_text("This site has no relay")
