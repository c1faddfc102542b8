from functools import partial

import pytest

from tests.saves.examples import LOSS, SCOPE, WIN, WatchedStorage, fail, game
from war.engine.seating import Player
from war.saves import MemoryStorage, Statistics, Store, branch_id, ledger
from war.saves.ledger import BATCH
from war.saves.statistics import MAX_NAMES


def count(store, results, prefix="game"):
    for number, result in enumerate(results):
        store.count_result(game(f"{prefix}{number}", 0), result)


def test_what_results_add_up_to():
    store = Store(MemoryStorage(), SCOPE)
    two_people = (Player("person", "Ada"), Player("person", "Ben"))
    results = [
        WIN._replace(rounds=900, wars=40),
        WIN._replace(rounds=3, reason="time-limit"),
        LOSS._replace(seats=two_people, rounds=30, reason="short"),
        WIN._replace(rounds=2, reason="war-limit", longest_chain=3, biggest_pot=26),
        WIN._replace(winners=(0, 1), reason="round-limit"),
        LOSS,
        WIN._replace(seats=(Player("easy", "Robot"), Player("sharp"))),
        WIN,
    ]
    count(store, results)
    assert store.statistics() == Statistics(
        games=8, wins=4, losses=1, draws=1, streak=1, best_streak=3, longest=900, shortest=30,
        most_wars=40, longest_chain=3, biggest_pot=26, wins_by_name={"Ada": 4, "Ben": 1},
    )  # fmt: skip


def test_a_game_counts_once_across_reloads_tabs_and_branches():
    storage = MemoryStorage()
    first, second = Store(storage, SCOPE), Store(storage, SCOPE)
    saved, branch = first.save_game(game("a", 10)), second.save_game(game("a", 12))
    assert branch.id != saved.id
    assert first.count_result(saved, WIN)
    assert not second.count_result(branch, LOSS)
    assert not Store(storage, SCOPE).count_result(saved, WIN)
    assert not first.count_result(game("rewound")._replace(counts=False), WIN)
    assert second.statistics()[:3] == (1, 1, 0)


def test_a_tab_takes_back_only_the_ending_that_it_reached():
    storage = MemoryStorage()
    first, second = Store(storage, SCOPE), Store(storage, SCOPE)
    first.count_result(game("a", WIN.rounds), WIN)
    early = game(branch_id("a"), 3)
    assert not second.count_result(early, LOSS._replace(rounds=3))
    assert not second.take_back_result(early)
    assert first.statistics()[:2] == (1, 1)
    assert first.take_back_result(game("a", WIN.rounds))
    assert second.count_result(game(branch_id("a"), LOSS.rounds), LOSS)
    assert not first.count_result(game(branch_id("a"), WIN.rounds), WIN)
    assert first.statistics()[:3] == (1, 0, 1)


def test_storage_stops_growing_and_a_saved_game_still_counts_once(monkeypatch):
    monkeypatch.setattr(ledger, "IDS_KEPT", 30)
    storage = MemoryStorage()
    store = Store(storage, SCOPE)
    old = store.save_game(game("old"))
    store.count_result(old, LOSS)
    count(store, [WIN] * 5 * BATCH, "early")
    size = storage.size
    count(store, [WIN] * 20 * BATCH, "later")
    assert storage.size < size + 100
    assert not store.count_result(old, LOSS)
    assert Store(storage, SCOPE).statistics()[:6] == (501, 500, 1, 0, 500, 500)


def test_only_the_latest_winners_names_are_kept():
    statistics = Statistics()
    for name in ["Ada", *map(str, range(MAX_NAMES - 1)), "Ada", "Ben"]:
        statistics = statistics.after(WIN._replace(seats=(Player("person", name), Player())))
    assert len(statistics.wins_by_name) == MAX_NAMES
    assert (statistics.wins_by_name["Ada"], statistics.wins_by_name.get("0")) == (2, None)


@pytest.mark.parametrize("interruption", ["another tab", "a failure"])
def test_no_result_is_lost_wherever_a_fold_is_interrupted(interruption):
    before = MemoryStorage()
    count(Store(before, SCOPE), [WIN] * (2 * BATCH - 1))
    for number in range(1, 3 * BATCH):
        storage = WatchedStorage(before.values)
        first, second = Store(storage, SCOPE), Store(storage, SCOPE)
        other_tab = partial(count, second, [LOSS] * 2, "other")
        calls = storage.at_call(number, other_tab if interruption == "another tab" else fail)
        count(first, [WIN], "last")
        losses = 2 if interruption == "another tab" and len(calls) >= number else 0
        storage.at_call(0, None)
        count(first, [WIN] * BATCH, "after")
        assert Store(storage, SCOPE).statistics()[1:3] == (3 * BATCH, losses)
