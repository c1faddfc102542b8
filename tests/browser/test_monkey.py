"""Rough handling. For thousands of steps: python -m tests.browser.monkey"""

import pytest

from tests.browser import agreement
from tests.browser.monkey import GAME_LINKS, WAR_LINKS, Monkey
from tests.browser.visitor import open_game
from war import link


@pytest.mark.parametrize("steps", [60, pytest.param(400, marks=pytest.mark.soak)])
def test_the_screen_agrees_with_the_engine_whatever_is_pressed(page, site_url, steps):
    monkey = Monkey(page, seed=1)
    monkey.play(site_url, steps=steps)
    assert monkey.checked.total() > steps / 2
    assert len(monkey.pressed) > 5


@pytest.mark.parametrize("fragment", GAME_LINKS + WAR_LINKS)
def test_the_monkeys_games_are_not_refused(fragment):
    assert link.read_link(fragment).record.rules.players >= 2


def test_the_monkey_would_notice_a_wrong_screen(page, site_url):
    open_game(page, f"{site_url}#seed=2&round=3")

    def check():
        screen = page.evaluate(agreement.READ_SCREEN)
        agreement.check(screen, agreement.saved_record(screen))

    check()
    page.locator(".showing .card").first.evaluate("(card) => card.remove()")
    with pytest.raises(AssertionError, match="cards on the table"):
        check()
