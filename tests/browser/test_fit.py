"""Nothing is clipped, covered or scrolled, at any size, in the most crowded moments."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.app.test_table_screen import WITH_ODD_NAMES
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS, Player
from tests.browser.visitor import wait_until_ready

SIZES = [(320, 568), PHONE, (568, 320), (640, 400), SIDEWAYS, (768, 1024), DESKTOP, (1920, 1080)]
EVERYTHING = "rules=battle&peace&automatic&underdog&prisoners&time_limit=7200&round_limit=9999"
# How many cards each seat needs for three wars in a row.
TIED = {"rules=classic": 12, EVERYTHING: 9, "rules=battle&score=sum": 13}

# The felt is fitted in the frame after a resize.
_SETTLED = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
_FAULTS = Path(__file__).with_name("misfits.js").read_text("utf-8")


@pytest.fixture
def player(new_page, site_url):
    return Player(new_page(reduced_motion="reduce"), site_url)


def check_every_size(player):
    faults = {}
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate(_SETTLED)
        faults[width, height] = player.page.evaluate(_FAULTS)[:5]
    assert not any(faults.values()), str({size: found for size, found in faults.items() if found})


def check_a_triple_war(player, rules, seats):
    hands = ",".join("TH" * TIED[rules] + last * 4 for last in ["QS", *["KD"] * (seats - 1)])
    check_every_size(player.paste(f"{rules}&hands={hands}"))
    expect(player.flip(3).page.locator("#ribbon")).to_have_text("Triple war!")
    check_every_size(player)
    check_every_size(player.flip())


@pytest.mark.soak
def test_a_triple_war_fits(player):
    check_a_triple_war(player, EVERYTHING, 8)
    check_a_triple_war(player, "rules=battle&score=sum", 2)


@pytest.mark.soak
@pytest.mark.parametrize("rules", TIED)
def test_a_triple_war_fits_any_number_of_seats(player, rules):
    for seats in (2, 3, 4, 5, 8):
        check_a_triple_war(player, rules, seats)


@pytest.mark.soak
def test_questions_replay_and_face_to_face_fit(player):
    player.paste(
        "hands=KSKH2S,9H9D3H&score=product&mode=maths&winnings=discard&one_pass"
    ).flip_now()
    for key in ("1", "Enter"):
        player.page.keyboard.press(key)
    check_every_size(player)
    player.paste("rules=battle&prisoners&hands=AS2S,3H4H&mode=who").flip_now().press("War")
    check_every_size(player)
    check_every_size(player.paste(f"{EVERYTHING}&facing&seed=3&round=6"))
    check_every_size(player.press("More", "Replay"))
    player.paste("rules=battle&prisoners&players=5&decks=3&ties=duel&seed=3&round=9")
    check_every_size(player.press("Play prisoner").rest())


@pytest.mark.soak
def test_little_ones_and_the_endings_fit(player):
    check_every_size(player.paste("little&seed=15").flip_now())
    player.paste("seed=1&players=8&decks=4&ties=best&round_limit=1&round=1").ending()
    expect(player.page.locator(".notice")).to_be_visible()
    check_every_size(player)
    player.paste(f"little&hands={'9S' * 20},{'2H' * 20}&round=19").flip_now().press("You won")
    expect(player.ending().locator(".is-choice")).to_be_visible()
    check_every_size(player)
    player.paste(f"hands=KS2S,9H3H&names={'W' * 40}").flip().press("Finish now").ending()
    check_every_size(player)


def test_any_name_fits(player):
    player.paste(WITH_ODD_NAMES)
    for _ in range(2):
        check_every_size(player.flip(4))


def test_nothing_at_the_edges_moves_or_changes_size_from_step_to_step(player):
    boxes = """() => [...document.querySelectorAll(".pile, .plate, #seats, #flip")]
      .map((e) => JSON.stringify(e.getBoundingClientRect()))"""
    # A stealing Jack shares its owner's place, so the two are smaller.
    widths = """() => [...document.querySelectorAll(".seat:not([data-has-stolen]) .showing .card")]
      .map((e) => e.offsetWidth)"""
    player.page.set_viewport_size({"width": 360, "height": 640})
    page = player.paste("rules=battle&underdog&hands=KS7S2SJS4S5S,9H7H2H3HAH5H").page
    at_the_deal, sizes = page.evaluate(boxes), set()
    for _ in range(4):
        assert player.flip().page.evaluate(boxes) == at_the_deal
        sizes.update(page.evaluate(widths))
    assert len(sizes) == 1
    assert sizes.pop() >= 140


@pytest.mark.soak
def test_the_first_paint_has_the_decks_where_python_puts_them(host, cold_page):
    def decks():
        for width, height in SIZES:
            cold_page.set_viewport_size({"width": width, "height": height})
            cold_page.evaluate(_SETTLED)
            for deck in cold_page.locator(".deck").all():
                yield from deck.bounding_box().values()

    host.held_back.add("stdlib.")
    cold_page.goto(f"{host.url}war/")
    painted = list(decks())
    host.let_through.set()
    wait_until_ready(cold_page)
    assert list(decks()) == pytest.approx(painted, abs=1.5)


def test_the_check_notices_a_covered_card(player):
    player.paste("seed=0").flip()
    player.page.evaluate("document.querySelector('.showing .card').style.translate = '60%'")
    assert any("covers" in fault for fault in player.page.evaluate(_FAULTS))
