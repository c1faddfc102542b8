"""Nothing is clipped, covered or scrolled, at any size, in the most crowded moments."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, SIDEWAYS, Player

SIZES = [(320, 568), PHONE, (568, 320), (640, 400), SIDEWAYS, (768, 1024), DESKTOP, (1920, 1080)]
EVERYTHING = "rules=battle&peace&automatic&underdog&prisoners&time_limit=7200&round_limit=9999"
NAMES = ["<img src=x onerror=alert(1)>", "W" * 40, "محمد عبد الرحمن", "小明" * 20]

_FAULTS = Path(__file__).with_name("misfits.js").read_text("utf-8")


@pytest.fixture
def player(new_page, site_url):
    return Player(new_page(reduced_motion="reduce"), site_url)


def check_every_size(player):
    faults = {}
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        faults[width, height] = player.page.evaluate(_FAULTS)[:5]
    assert {size: found for size, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    ("rules", "tied_cards"),
    [("rules=classic", 12), (EVERYTHING, 9), ("rules=battle&score=sum", 13)],
)
def test_a_triple_war_fits(player, rules, tied_cards):
    for seats in (2, 3, 4, 5, 8):
        hands = ",".join("TH" * tied_cards + last * 4 for last in ["QS", *["KD"] * (seats - 1)])
        check_every_size(player.paste(f"{rules}&hands={hands}"))
        expect(player.flip(3).page.locator("#ribbon")).to_have_text("Triple war!")
        check_every_size(player)
        check_every_size(player.flip())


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


def test_any_name_stays_text_and_fits(player):
    page = player.press("New game", "Prisoners").page
    page.get_by_role("radio", name="4", exact=True).check()
    for seat, name in enumerate(NAMES, start=1):
        page.get_by_label(f"Name of player {seat}").fill(name)
        page.get_by_label(f"Player {seat} is").select_option("person")
    page.get_by_label("Deal number").fill("2")
    player.press("Deal")
    expect(page.locator(".seat .name")).to_have_text(NAMES)
    for _ in range(4):
        check_every_size(player.flip(2))
    expect(player.press("Finish now").ending()).to_contain_text(NAMES[0])
    player.press("More", "History")
    assert page.locator("img").count() == 0


def test_the_check_notices_a_covered_card(player):
    player.paste("seed=0").flip()
    player.page.evaluate("document.querySelector('.showing').style.translate = '-60%'")
    assert any("covers" in fault for fault in player.page.evaluate(_FAULTS))
