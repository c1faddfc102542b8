"""Games, results and storage for the tests of saving."""

from random import Random

from war import Record, Rules
from war.engine.seating import Moment, Player, Seating
from war.saves import MemoryStorage, Result, SavedGame

SCOPE = "/war/"
SEATS = (Player("person", "Ada"), Player("steady"))
WIN = Result("War", SEATS, (0,), "all-cards", 100, 5, 1, 10)
LOSS = WIN._replace(winners=(1,))


def game(slot="a", rounds=10, way=0):
    """Games that went the same `way` made the same choices, as far as each goes."""
    chance = Random(way)
    choices = bytes(1 + int(chance.random() * 3) for _ in range(rounds))
    record = Record(Rules(prisoners=True), 42, rounds=rounds, choices=choices)
    return SavedGame(slot, Moment(record, Seating(SEATS)))


def progress(store):
    return sorted(saved.moment.record.rounds for saved in store.games())


class WatchedStorage(MemoryStorage):
    """Calls `before` ahead of each call, so that a test can count it, fail it or get in first."""

    def before(self, call, *arguments):
        pass

    def get(self, key):
        self.before("get", key)
        return super().get(key)

    def set(self, key, value):
        self.before("set", key, value)
        super().set(key, value)

    def remove(self, key):
        self.before("remove", key)
        super().remove(key)

    def keys(self):
        self.before("keys")
        return super().keys()

    def at_call(self, number, action):
        """Runs `action` once, ahead of the call with that number. Returns the calls seen."""
        calls = []

        def before(*call):
            calls.append(call)
            if len(calls) == number:
                action()

        self.before = before
        return calls


def fail():
    raise OSError("Storage failed.")
