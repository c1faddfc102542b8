"""Playing from two devices. tests/together has all that needs no browser."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.player import PHONE, Player
from tests.browser.test_access import faults_of
from tests.browser.together import device, flip_together, invite, join
from tests.browser.visitor import wait_until_ready
from war import Game, link


def notice(player):
    return player.page.locator("#notices")


def test_on_a_call_with_no_relay(new_page, site_url, axe_source):
    ann = Player(new_page(viewport=PHONE, reduced_motion="reduce"), site_url, "rules=classic")
    ann.page.evaluate(axe_source)
    ann.press("More", "Play together")
    ann.page.get_by_label("Game", exact=True).select_option("little")
    ann.page.get_by_role("textbox", name="Your name").press_sequentially("<b>Ann")
    ann.press("Change the animal: Owl", "Panda")
    assert faults_of(ann.page) == []
    ann.press("Invite")
    expect(ann.page.get_by_role("img", name="QR code of the link")).to_be_visible()
    assert faults_of(ann.page) == []
    address = ann.page.get_by_role("textbox", name="The link").input_value()

    bob = ann.press("To the table").paste(address.partition("#")[2])
    expect(bob.page.get_by_text("has invited you to play Little ones.")).to_be_visible()
    assert faults_of(bob.page) == []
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
    bob.page.click("#one-round")
    expect(bob.page.locator("#round-reached")).to_have_text("2")
    bob.rest().agrees_with(Game.from_record(replace(link.read_link(address).record, rounds=2)))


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
    bob.page.click("#pictures [data-value=red-heart]")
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
