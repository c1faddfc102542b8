"""What was sent, shared and saved in the first version must always be understood."""

import json
from pathlib import Path

from tests.table.helpers import visit
from tests.together.network import SECRET, Network
from war.saves import MemoryStorage

SAMPLE = json.loads(Path(__file__).with_name("version_1.json").read_text("utf-8"))


def held(table):
    return [piles.held for piles in table.game.piles]


def test_a_link_for_a_call():
    table = visit(f"#{SAMPLE['call_link']}").table
    assert (table.names.labels, table.cast[:2]) == (("Ann", "You"), ("lion", "frog"))
    assert (table.together, table.game.record.seed) == ("call", 42)


def test_a_live_link_and_a_message():
    network = Network()
    network.link = SAMPLE["live_link"]
    guest = network.join()
    guest.hear(SAMPLE["message"])
    assert (guest.table.game.rounds, held(guest.table), guest.room.troubles) == (6, [30, 22], set())


def test_a_saved_live_game():
    storage = MemoryStorage()
    for key, value in SAMPLE["storage"].items():
        storage.set(key, value)
    bob = Network().device(storage, SAMPLE["slot"])
    assert (bob.session.live.secret, bob.room.seat, bob.room.mine.name) == (SECRET, 1, "Bob")
    assert (held(bob.table), bob.table.waiting_for) == ([30, 22], [0])
