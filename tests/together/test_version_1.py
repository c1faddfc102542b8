"""What was sent, shared and saved in the first version must always be understood."""

import json
from pathlib import Path

from tests.table.helpers import visit
from tests.together.network import SECRET, Network
from war.saves import MemoryStorage
from war.together.protocol.messages import read_state, write_state

SAMPLE = json.loads(Path(__file__).with_name("version_1.json").read_text("utf-8"))
WITH_A_HAND = json.loads(Path(__file__).with_name("version_1_hand.json").read_text("utf-8"))


def held(table):
    return [piles.held for piles in table.game.piles]


def resumed(sample):
    storage = MemoryStorage()
    for key, value in sample["storage"].items():
        storage.set(key, value)
    return Network().device(storage, sample["slot"])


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


def test_messages_are_written_as_they_were_and_so_still_reach_an_older_table():
    for sample, bytes_a_round in ((SAMPLE, 1), (WITH_A_HAND, 3)):
        assert write_state(read_state(sample["message"], bytes_a_round)) == sample["message"]


def test_a_game_with_a_hand_and_two_cards_led():
    network = Network()
    network.link = WITH_A_HAND["live_link"]
    guest = network.join()
    guest.hear(WITH_A_HAND["message"])
    for device in (guest, resumed(WITH_A_HAND)):
        table = device.table
        assert (table.game.rounds, held(table), table.led) == (4, [16, 19, 16], ["4D", "5C"])
        assert (table.chooser, device.room.troubles) == (0, set())


def test_a_saved_live_game():
    bob = resumed(SAMPLE)
    assert (bob.session.live.secret, bob.room.seat, bob.room.mine.name) == (SECRET, 1, "Bob")
    assert (held(bob.table), bob.table.waiting_for) == ([30, 22], [0])
