import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.saves.examples import SCOPE, WatchedStorage, game, progress
from war.saves import MemoryStorage, Store
from war.saves.saved_game import PAGE_ROUNDS


@pytest.fixture
def storage():
    return WatchedStorage()


@given(
    st.lists(st.tuples(st.integers(0, 3).map(PAGE_ROUNDS.__mul__), st.integers(0, 1)), min_size=1),
    st.integers(0, 1),
    st.text(),
    st.booleans(),
    st.lists(st.text()).map(tuple),
)
@settings(deadline=None, max_examples=50, derandomize=True, database=None)
def test_a_game_comes_back_whole_after_any_rewinding(saves, extra, origin, counts, missed):
    storage = MemoryStorage()
    store = Store(storage, SCOPE)
    for rounds, way in saves:
        given = game("a", rounds + extra, way)._replace(origin=origin, counts=counts, missed=missed)
        saved = store.save_game(given)
        assert saved._replace(saved_at=0) == given
        assert Store(storage, SCOPE).games() == [saved]
        assert len(storage.values) == 1 + rounds // PAGE_ROUNDS


def test_games_are_listed_newest_first_until_forgotten(storage):
    store = Store(storage, SCOPE)
    for slot in "abca":
        store.save_game(game(slot, 600))
    assert [saved.id for saved in Store(storage, SCOPE).games()] == ["a", "c", "b"]
    assert store.game("a").saved_at == pytest.approx(time.time(), abs=600)
    for slot in "abc":
        store.forget_game(slot)
    assert (store.games(), store.game("a"), storage.values) == ([], None, {})


@pytest.mark.parametrize("rounds", [10, 5_010])
def test_a_step_reads_and_writes_one_small_value(storage, rounds):
    store = Store(storage, SCOPE)
    store.save_game(game("a", rounds))
    calls = storage.at_call(0, None)
    store.save_game(game("a", rounds + 1))
    assert [call[0] for call in calls] == ["get", "set"]
    assert len(calls[1][2]) < 500


def test_only_finished_and_untouched_games_make_way(storage):
    store = Store(storage, SCOPE)
    for number in range(20):
        store.save_game(game(f"playing{number}", 1))
        store.save_game(game(f"untouched{number}", 0))
        store.save_game(game(f"finished{number}", 300), finished=True)
    assert len(storage.values) == 20 + 3 + 3 * 2
    spares = {f"{kind}{number}" for kind in ("untouched", "finished") for number in (17, 18, 19)}
    assert {saved.id for saved in store.games()} == spares | {f"playing{n}" for n in range(20)}


def test_spare_games_of_earlier_visits_make_way_too(storage):
    for number in range(9):
        Store(storage, SCOPE).save_game(game(str(number), 0))
    assert len(Store(storage, SCOPE).games()) == len(storage.values) == 3


def test_an_untouched_game_that_another_tab_took_up_is_kept(storage):
    first, second = Store(storage, SCOPE), Store(storage, SCOPE)
    first.save_game(game("a", 0))
    second.game("a")
    second.save_game(game("a", 5))
    for slot in "bcde":
        first.save_game(game(slot, 0))
    assert progress(first) == [0, 0, 0, 5]


def test_a_reload_goes_on_in_the_same_slot(storage):
    Store(storage, SCOPE).save_game(game("a", 10))
    reloaded = Store(storage, SCOPE)
    reloaded.games()
    assert reloaded.save_game(game("a", 11)).id == "a"


@pytest.mark.parametrize("looks_at_the_list", [False, True])
def test_two_tabs_keep_their_own_progress(storage, looks_at_the_list):
    first, second = Store(storage, SCOPE), Store(storage, SCOPE)
    first.save_game(game("a", 300))
    second.game("a")
    second.save_game(game("a", 350))
    if looks_at_the_list:
        first.games()
    branch = first.save_game(game("a", 301))
    assert first.save_game(game(branch.id, 302)).id == branch.id != "a"
    assert second.save_game(game("a", 351)).id == "a"
    assert progress(Store(storage, SCOPE)) == [302, 351]


def test_a_tab_that_only_opens_a_game_does_not_split_it(storage):
    first, second = Store(storage, SCOPE), Store(storage, SCOPE)
    first.save_game(game("a", 10))
    second.save_game(second.game("a"))
    first.save_game(game("a", 11))
    assert progress(first) == [11]


def test_a_game_deleted_in_another_tab_is_saved_whole_again(storage):
    store = Store(storage, SCOPE)
    store.save_game(game("a", 600))
    Store(storage, SCOPE).delete_all()
    saved = store.save_game(game("a", 601))
    assert Store(storage, SCOPE).games() == [saved]


def test_a_write_that_waited_gives_way_to_another_tab(storage):
    first, second = Store(storage, SCOPE), Store(storage, SCOPE)
    first.save_game(game("a", 10))
    storage.quota = 0
    first.save_game(game("a", 11))
    storage.quota = None
    second.game("a")
    second.save_game(game("a", 50))
    first.set("theme", "dark")
    first.save_game(game("a", 12))
    assert progress(Store(storage, SCOPE)) == [12, 50]


def test_a_crash_at_any_write_leaves_the_old_game_or_the_new():
    old, new = game("a", 600), game("a", 800, way=1)
    found = set()
    for number in range(1, 12):
        storage = WatchedStorage()
        store = Store(storage, SCOPE)
        store.save_game(old)
        storage.at_call(number, lambda storage=storage: setattr(storage, "blocked", True))
        store.save_game(new)
        found.add(Store(MemoryStorage(storage.values), SCOPE).game("a").moment)
    assert found == {old.moment, new.moment}
