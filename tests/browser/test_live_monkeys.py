"""Two monkeys share a live table. Whenever they are left alone, their tables must agree."""

import random
import time

import pytest

from tests.browser import agreement
from tests.browser.monkey import MOVES, Monkey
from tests.browser.player import Player
from tests.browser.together import invite
from tests.browser.visitor import PATIENCE_MS, wait_until_ready

GAMES = (
    "ranks=KA&decks=4&face_down=1",
    "rules=battle&prisoners&round_limit=8",
    "rules=battle&prisoners&time_limit=60",
    "mode=who&round_limit=5",
    "little",
    "level=times-3",
    "level=hundreds",
)
BOUTS, STEPS = 10, 50


class LiveMonkey(Monkey):
    """It follows no link, and so leaves the table only by a button."""

    moves = MOVES | {"link": 0, "war": 0, "back_or_forward": 0}
    moves |= {"flip": 120, "answer": 40, "notice": 20}

    def _notice(self):
        return self._click("#notices button, #ending [data-intent=play-again]")

    def leave_alone(self):
        self.page.evaluate("document.querySelectorAll('dialog').forEach((each) => each.close())")

    def game(self):
        """Its live game's secret, and the record."""
        saved = agreement.saved_game(self.page.evaluate(agreement.READ_SCREEN))
        return (saved.invitation.secret, saved.moment.record) if saved else ("", None)


def sit_down(inviter, player, guest, game):
    inviter.paste(f"lang=en&{game}")
    wait_until_ready(inviter.page)
    guest.paste(invite(player).partition("#")[2])
    guest.page.click("[data-intent=accept]")
    inviter.page.wait_for_selector("#together", state="hidden")


def settle(monkeys):
    """The record that both come to, or None if one of them has left the table."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    for monkey in monkeys:
        monkey.leave_alone()
    while True:
        (secret, record), (other_secret, other_record) = (each.game() for each in monkeys)
        if not secret or secret != other_secret:
            return None
        if record == other_record:
            return record
        assert time.monotonic() < deadline, "\n\n".join(each.story for each in monkeys)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(4))
def test_two_monkeys_at_one_table(visitors, broker, relay_site_url, seed):
    luck, agreed, record = random.Random(seed), [], None
    monkeys = [LiveMonkey(visitors.new_page(), 2 * seed + n) for n in range(2)]
    players = [Player(monkey.page, relay_site_url) for monkey in monkeys]
    visitors.expect_outage(broker.url)
    for bout in range(BOUTS):
        if record is None or luck.random() < 0.3:
            sit_down(monkeys[0], players[0], monkeys[1], luck.choice(GAMES))
        for step in range(bout * STEPS, (bout + 1) * STEPS):
            if luck.random() < 0.005:
                broker.stop()
                broker.start()
            luck.choice(monkeys).move(step)
        if record := settle(monkeys):
            agreed.append(record.rounds)
    print(f"Agreed at rounds {agreed}", *(each.summary for each in monkeys), sep="\n")
    assert any(agreed), "they never played a round together"
