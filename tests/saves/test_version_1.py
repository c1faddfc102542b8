"""Storage as the first format left it. Every release must read version_1.json as it stands."""

import json
from pathlib import Path

import pytest

from tests.saves.examples import SCOPE, SEATS, WIN, game
from tests.strategies import play_out
from war import Game, Rules
from war.engine.seating import Moment, Seating
from war.saves import MemoryStorage, SavedGame, Statistics, Store

DUMP = json.loads(Path(__file__).with_name("version_1.json").read_text(encoding="utf-8"))


@pytest.fixture
def store():
    return Store(MemoryStorage(DUMP), SCOPE)


def test_games(store):
    finished, playing = store.games()
    record = play_out(Game(Rules.preset("battle", prisoners=True, decks=4), 5), 260).record
    origin = "v=1&rules=battle&decks=4&prisoners=1&seed=5"
    moment = Moment(record, Seating(SEATS), step=1)
    assert playing == SavedGame("3f9a1c07b2e4", moment, origin, saved_at=1_800_000_000)
    assert (finished.finished, finished.counts) == (True, False)
    assert (finished.answered, finished.cut_short_at) == (7, 9)
    assert finished.missed == ("3 + 4", "2 × 5")
    assert finished.moment.seating.players[0].name == "Zoë, <3"


def test_statistics(store):
    assert store.statistics() == Statistics(3, 2, 1, 0, 2, 2, 100, 60, 5, 1, 10, {"Ada": 2})
    assert not store.count_result(game("5d2e90aa41c7"), WIN)


def test_settings_are_where_a_script_can_read_them(store):
    assert store.settings() == {"theme": "dark"}
    storage = MemoryStorage()
    Store(storage, SCOPE).set("theme", "dark")
    assert storage.values == {"war:/war/:1:setting:theme": '"dark"'}
