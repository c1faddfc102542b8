"""A live game that came in a file opens at its saved place, in its own seat."""

import pytest

from tests.table.helpers import invitation_of
from tests.together.network import SECRET, Network
from war.saves import MemoryStorage, Store


@pytest.fixture
def network():
    return Network()


def moved(network, device):
    """A new device that has imported the file of `device`, which is switched off."""
    storage = MemoryStorage()
    Store(storage, "/war/").import_file(device.session.store.export_file())
    device.set_online(False)
    network.devices.remove(device)
    return network.device(storage)


@pytest.mark.parametrize("seat", [0, 1])
def test_it_goes_on_live_once_accepted_and_after_a_reload(network, seat):
    old = network.gather("seed=2")[seat]
    network.play(rounds=3)
    new = moved(network, old)
    new.do("resume", old.session.saved.id)
    assert (new.session.live, SECRET in invitation_of(new.session)) == (None, True)
    new.do("rejoin", old.session.saved.id)
    assert (new.table.game.rounds, new.room.seat) == (3, seat)
    new.reload()
    network.play(rounds=5)
    assert (new.table.game.rounds, new.room.seat, invitation_of(new.session)) == (5, seat, "")
    assert len(new.session.store.games()) == 1
    third = moved(network, new)
    third.do("resume", old.session.saved.id)
    assert (third.session.live, SECRET in invitation_of(third.session)) == (None, True)


@pytest.mark.parametrize("seat", [0, 1])
def test_with_no_relay_the_computer_takes_the_other_seat(network, seat):
    old = network.gather("seed=2")[seat]
    network.play(rounds=3)
    new = moved(network, old)
    new.do("resume-alone", old.session.saved.id)
    assert (new.session.live, new.table.game.record) == (None, old.table.game.record)
    assert list(new.table.turns.people) == [seat]
    network.play([new], rounds=5)
    new.reload()
    assert [saved.moment.record.rounds for saved in new.session.store.games()] == [5]
    assert (new.table.game.rounds, invitation_of(new.session)) == (5, "")


def test_a_finished_one_shows_its_result_and_connects_to_nothing(network):
    old, _ = network.gather("hands=AS,KS/2H,3H")
    network.play()
    new = moved(network, old)
    before = dict(new.storage.values)
    new.do("resume", old.session.saved.id)
    assert (new.session.live, invitation_of(new.session)) == (None, "")
    assert new.table.is_over
    assert (new.table.game.outcome, new.storage.values) == (old.table.game.outcome, before)
