"""Whatever the network does to their messages, all tables play the same game."""

import pytest

from tests.together.network import Network
from war import Game

GAMES = [
    "seed=42&round_limit=25",
    "seed=7&rules=battle&prisoners&round_limit=20",
    "seed=3&rules=battle&prisoners&seats=person,steady,person,person,easy&round_limit=10",
    "seed=5&players=8&ranks=234&round_limit=5",
    "seed=9&ranks=234&players=3&underdog&automatic",
    "seed=11&little",
    "seed=13&level=add-10&round_limit=6",
]


def assert_agreed(devices):
    records = {device.table.game.record for device in devices}
    assert len(records) == 1
    assert Game.from_record(records.pop()).outcome == devices[0].table.game.outcome is not None
    assert not any(device.room.troubles for device in devices)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("address", GAMES)
def test_messages_that_are_dropped_repeated_delayed_and_reordered(address, seed):
    network = Network(seed, loss=0.25, delay=1.5)
    devices = network.gather(address)
    network.wait(20)
    assert sorted(device.room.seat for device in devices) == devices[0].room.people
    network.play()
    assert_agreed(devices)
    # No table ever had to give up a round that it had shown.
    assert all(len(device.session.store.games()) == 1 for device in devices)


@pytest.mark.parametrize("address", GAMES[:3])
def test_reloads_outages_and_a_relay_that_forgets(address):
    network = Network(1, loss=0.1, delay=0.6)
    devices, random = network.gather(address), network.random
    network.wait(10)
    while not all(device.table.is_over for device in devices):
        assert network.now < 2_000
        device, mishap = random.choice(devices), random.random()
        if mishap < 0.04:
            device.reload()
        elif mishap < 0.06:
            network.retained.clear()
        elif mishap < 0.1 or not device.is_online:
            device.set_online(mishap > 0.8)
        device.take_a_turn(random)
        network.wait()
    assert_agreed(devices)


def test_the_people_really_choose():
    network = Network()
    ann, _ = network.gather(GAMES[1])
    network.play()
    assert {1, 2, 3} <= set(ann.table.game.record.choices)
