"""Whatever the network does to their messages, all tables play the same game."""

import pytest

from tests.together.network import Network
from war import Game
from war.saves import Statistics
from war.table.view.ending import result_of

# Each game, with the rounds that it is given every time. A soak gives it five times as many.
PLAIN = [
    ("seed=42", 12),
    ("seed=7&rules=battle&prisoners", 8),
    ("seed=3&rules=battle&prisoners&seats=person,steady,person,person,easy", 4),
    ("seed=5&players=8&ranks=234", 1),
    ("seed=9&ranks=234&players=3&underdog&automatic", 8),
    ("seed=11&little", 5),
    ("seed=13&level=add-10", 3),
]
HANDS = [
    ("seed=1&rules=tactics", 6),
    ("seed=2&hand=2&ranks=234&seats=person,easy,person,steady", 6),
    ("seed=3&hand=3&players=8&ranks=2345", 1),
    ("seed=4&rules=tactics&ranks=2345&little", 4),
    ("seed=5&hand=2&ranks=234&mode=who&players=3&underdog&automatic", 3),
]


def short_and_long(games):
    short = [(f"{game}&round_limit={rounds}", 0) for game, rounds in games]
    return short + [
        pytest.param(f"{game}&round_limit={rounds * 5}", seed, marks=pytest.mark.soak)
        for game, rounds in games
        for seed in range(1, 6)
    ]


def seeds(quick, soak):
    """The first few run every time, and the rest only in a soak."""
    return [*range(quick), *(pytest.param(n, marks=pytest.mark.soak) for n in range(quick, soak))]


def assert_agreed(devices):
    records = {device.table.game.record for device in devices}
    assert len(records) == 1
    assert Game.from_record(records.pop()).outcome == devices[0].table.game.outcome is not None
    assert not any(device.room.troubles for device in devices)


@pytest.mark.parametrize(("address", "seed"), short_and_long(PLAIN + HANDS))
def test_messages_that_are_dropped_repeated_delayed_and_reordered(address, seed):
    network = Network(seed, loss=0.25, delay=1.5)
    devices = network.gather(address)
    network.wait(20)
    assert sorted(device.room.seat for device in devices) == devices[0].room.people
    network.play()
    assert_agreed(devices)
    # No table ever had to give up a round that it had shown.
    assert all(len(device.session.store.games()) == 1 for device in devices)


@pytest.mark.parametrize(("address", "seed"), short_and_long(PLAIN[:3] + HANDS[:2]))
def test_reloads_outages_and_a_relay_that_forgets(address, seed):
    network = Network(seed, loss=0.1, delay=0.6)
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
    ann, _ = network.gather("seed=7&rules=battle&prisoners&round_limit=20")
    network.play()
    assert {1, 2, 3} <= set(ann.table.game.record.choices)


def assert_one_ending(devices):
    assert_agreed(devices)
    for device in devices:
        store = device.session.store
        totals = store.statistics()
        assert totals._replace(scores={}) == Statistics().after(result_of(device.table))
        assert [counts[-1] for counts in totals.scores.values()] == [1]
        assert store.stickers() == 1


def named_people(network, address):
    devices = network.gather(address)
    network.wait(20)
    for device, name in zip(devices, ("Ann", "Bob", "Cat"), strict=False):
        device.room.mine = device.room.mine._replace(name=name)
    network.wait(10)
    return devices


@pytest.mark.parametrize("seed", seeds(1, 20))
@pytest.mark.parametrize("rules", ["classic", "tactics"])
@pytest.mark.parametrize("wishes", [("finish", "skip"), ("skip", "finish")], ids="-".join)
def test_crossed_wishes_that_both_agree_to_at_once_give_one_ending(wishes, rules, seed):
    network = Network(seed, loss=0.25, delay=1.5)
    devices = named_people(network, f"seed={seed}&rules={rules}&round_limit=40")
    network.play(rounds=3)
    for device, wish in zip(devices, wishes, strict=True):
        device.do(wish)
    while not all(device.notice.button == "Agree" for device in devices):
        network.wait()
    for device in devices:
        device.press_the_notice()
    endings = set()
    for _ in range(80):
        endings |= {device.table.game.record for device in devices if device.table.is_over}
        network.wait()
    assert len(endings) == 1
    assert_one_ending(devices)


@pytest.mark.parametrize("seed", seeds(1, 20))
@pytest.mark.parametrize("address", ["prisoners", "players=3", "hand=3&seats=person,easy,person"])
def test_any_mix_of_wishes_flips_and_second_thoughts_leaves_one_result(address, seed):
    network = Network(seed, loss=0.25, delay=1.5)
    devices, random = named_people(network, f"seed={seed}&{address}&round_limit=30"), network.random
    network.play(rounds=1)
    while not all(device.table.is_over for device in devices):
        assert network.now < 2_000
        device = random.choice(devices)
        if not device.table.is_over:
            device.do(random.choice(["finish", "skip", "take-back-wish", "flip"]))
        network.wait()
    network.wait(20)
    assert_one_ending(devices)


@pytest.mark.parametrize("way_back", ["the network", "a reload", "the invitation"])
@pytest.mark.parametrize("address", ["seed=2", "seed=7&rules=battle&prisoners", "seed=2&hand=3"])
def test_a_result_that_was_overtaken_is_corrected(address, way_back):
    network = Network()
    devices = ann, bob = named_people(network, f"{address}&round_limit=9")
    network.play(rounds=2)
    for device, other, rounds in ((bob, ann, 4), (ann, bob, 7)):
        other.set_online(False)
        network.retained.clear()
        device.set_online(True)
        network.wait(20)
        device.press_the_notice()
        network.play([device], rounds=rounds)
        if device is bob:
            bob.do("finish")
            network.wait()
    assert bob.session.store.statistics().longest == 4
    if way_back == "a reload":
        bob.reload()
    elif way_back == "the invitation":
        bob.do("deal", "rules=classic")
        bob.do("join-with", f"{network.link} owl Bob")
    bob.set_online(True)
    network.wait(20)
    if bob.room.seat is None:
        bob.press_the_notice()
    assert (bob.table.game.rounds, bob.session.store.statistics().games) == (7, 0)
    network.play()
    assert_one_ending(devices)
    for saved in bob.session.store.games():
        bob.do("resume", saved.id)
    assert bob.session.store.statistics() == ann.session.store.statistics()


@pytest.mark.parametrize("seed", seeds(1, 20))
def test_hands_with_people_who_come_and_go_and_are_stood_in_for(seed):
    network = Network(seed, loss=0.1, delay=0.6)
    address = f"seed={seed}&hand=2&ranks=234&seats=person,easy,person,steady&round_limit=14"
    devices, random = network.gather(address), network.random
    network.wait(10)
    while not all(device.table.is_over for device in devices):
        assert network.now < 5_000
        device, other = random.sample(devices, 2)
        if random.random() < 0.04:
            other.set_online(False)
            network.wait(15)
            device.do("stand-in", other.room.seat)
            for _ in range(random.randrange(12)):
                random.choice(devices).take_a_turn(random)
            other.set_online(True)
            network.wait(8)
        device.take_a_turn(random)
        network.wait()
    network.wait(10)
    network.play()
    assert_agreed(devices)
