"""Storage that is shared, blocked, full, damaged or newer."""

import json
from random import Random

import pytest

from tests.classroom.pupils import SUMS, TABLES, whole_class
from tests.saves.examples import SCOPE, WIN, WatchedStorage, fail, game, progress
from war.saves import MemoryStorage, Store
from war.saves.ledger import BATCH
from war.saves.values import DAMAGED, NEWER


def fill(store):
    store.set("theme", "dark")
    store.save_game(game("a", 300))
    for number in range(BATCH + 1):
        store.count_result(game(f"game{number}", 0), WIN)
    return store


def contents(store):
    return store.settings(), progress(store), store.statistics().games


FILLED = {"theme": "dark"}, [300], BATCH + 1
EMPTY = {}, [], 0


def test_settings_of_two_tabs_merge():
    storage = MemoryStorage()
    first, second = Store(storage, SCOPE), Store(storage, SCOPE)
    first.set("theme", "dark")
    second.set("sound", "off")
    first.set("speed", "2")
    assert second.settings() == {"theme": "dark", "sound": "off", "speed": "2"}


@pytest.mark.parametrize("other", ["/", "/war/v2/", "/war2/", "/war/:1:game:"])
def test_sites_on_one_host_keep_apart(other):
    storage = MemoryStorage({"somebody-else": "x"})
    ours = fill(Store(storage, SCOPE))
    assert contents(Store(storage, other)) == EMPTY
    theirs = fill(Store(storage, other))
    assert ours.delete_all()
    assert (contents(ours), contents(theirs)) == (EMPTY, FILLED)
    theirs.delete_all()
    assert storage.values == {"somebody-else": "x"}


@pytest.mark.parametrize("spelling", ["/war", "/war/index.html"])
def test_one_site_by_another_address_is_the_same(spelling):
    storage = MemoryStorage()
    fill(Store(storage, SCOPE))
    assert contents(Store(storage, spelling)) == FILLED


@pytest.mark.parametrize("trouble", [{"blocked": True}, {"quota": 0}, {"quota": 700}])
def test_play_goes_on_in_memory_and_is_written_when_it_can_be(trouble):
    storage = MemoryStorage()
    vars(storage).update(trouble)
    store = fill(Store(storage, SCOPE))
    assert (store.saving, contents(store)) == (False, FILLED)
    storage.blocked, storage.quota = False, None
    store.set("theme", "dark")
    assert (store.saving, store.notices) == (True, [])
    assert contents(Store(storage, SCOPE)) == FILLED


def test_storage_blocked_midway_keeps_what_was_read():
    storage = MemoryStorage()
    fill(Store(storage, SCOPE))
    store = Store(storage, SCOPE)
    contents(store)
    storage.blocked = True
    assert contents(store) == FILLED
    store.forget_game("a")
    assert store.games() == []
    storage.blocked = False
    store.set("theme", "dark")
    assert Store(storage, SCOPE).games() == []


def test_delete_all_says_when_storage_is_blocked():
    storage = MemoryStorage()
    store = fill(Store(storage, SCOPE))
    storage.blocked = True
    assert not store.delete_all()
    assert contents(store) == EMPTY


def test_forgetting_a_game_makes_room():
    storage = MemoryStorage(quota=1_000)
    store = Store(storage, SCOPE)
    store.save_game(game("a", 200))
    store.save_game(game("b", 201))
    assert not store.saving
    store.forget_game("a")
    assert (store.saving, progress(Store(storage, SCOPE))) == (True, [201])


def results_with_no_room():
    """Storage that an old task fills, and a store in which ten new results wait."""
    storage = MemoryStorage()
    store = Store(storage, SCOPE)
    for each in whole_class(SUMS):
        store.classbook.take(each)
    storage.quota = storage.size
    for each in whole_class(TABLES, 10):
        store.classbook.take(each)
    assert (store.saving, stored_results(storage)) == (False, 0)
    return storage, store


def stored_results(storage):
    return Store(storage, SCOPE).classbook.counts()[TABLES.id]


def test_deleting_a_task_makes_room():
    storage, store = results_with_no_room()
    store.classbook.delete_task(SUMS.id)
    assert (store.saving, stored_results(storage)) == (True, 10)


def test_each_removal_lets_in_as_much_as_fits():
    storage, store = results_with_no_room()
    for each in whole_class(SUMS)[:4]:
        store.classbook.delete_result(SUMS.id, each.pupil)
    assert not store.saving
    assert 0 < stored_results(storage) < 10


@pytest.mark.parametrize(
    "again",
    [Store.try_again, lambda store: store.classbook.take(whole_class(TABLES, 1)[0])],
    ids=["asked", "taken again"],
)
def test_room_that_another_tab_made_is_used(again):
    storage, store = results_with_no_room()
    Store(storage, SCOPE).classbook.delete_task(SUMS.id)
    again(store)
    assert (store.saving, stored_results(storage)) == (True, 10)


@pytest.mark.parametrize("remove", [False, True])
def test_storage_that_was_blocked_for_a_while_is_saving_again(remove):
    storage = MemoryStorage()
    store = fill(Store(storage, SCOPE))
    storage.blocked = True
    contents(store)
    if remove:
        store.forget_game("a")
    store.try_again()
    assert not store.saving
    storage.blocked = False
    store.try_again()
    assert (store.saving, progress(Store(storage, SCOPE))) == (True, [] if remove else [300])


def test_a_failed_read_is_not_taken_for_damage():
    storage = WatchedStorage()
    Store(storage, SCOPE).save_game(game("a", 600))
    for number in range(1, 7):
        store = Store(storage, SCOPE)
        storage.at_call(number, fail)
        store.games()
        storage.at_call(0, None)
        assert (progress(store), store.notices) == ([600], [])


@pytest.mark.parametrize("name", ["game:a", "setting:theme", "totals", f"result:game{BATCH}"])
@pytest.mark.parametrize(
    "junk", ["", '{"at":17', "[]", "null", pytest.param("[" * 9999, id="deep")]
)
def test_a_damaged_value_is_kept_aside_and_told_once(name, junk):
    storage = MemoryStorage()
    fill(Store(storage, SCOPE))
    storage.values[f"war:/war/:1:{name}"] = junk
    store = Store(storage, SCOPE)
    assert contents(fill(store)) == FILLED
    assert store.notices == [DAMAGED]
    assert junk in storage.values.values()
    reloaded = Store(storage, SCOPE)
    assert (contents(reloaded), reloaded.notices) == (FILLED, [])
    reloaded.delete_all()
    assert storage.values == {}


def test_a_damaged_value_stays_put_while_there_is_no_room_for_a_copy():
    storage = MemoryStorage({"war:/war/:1:setting:theme": "junk that is long"}, quota=50)
    store = Store(storage, SCOPE)
    store.set("theme", "dark")
    assert store.settings() == {"theme": "dark"}
    assert list(storage.values.values()) == ["junk that is long"]


def test_a_newer_release_finds_its_values_untouched():
    newer = {"war:/war/:2:game:a": "anything", "war:/war/:2:setting:theme": "{}"}
    storage = MemoryStorage(newer)
    store = fill(Store(storage, SCOPE))
    assert (contents(store), store.notices) == (FILLED, [NEWER])
    assert Store(storage, SCOPE).notices == []
    assert newer.items() <= storage.values.items()
    store.delete_all()
    assert storage.values == {}


def test_any_damage_is_read_or_kept_and_never_becomes_another_game():
    sound = MemoryStorage()
    moment = fill(Store(sound, SCOPE)).game("a").moment
    keys = [key for key in sound.values if ":result:" not in key or key.endswith(str(BATCH))]
    oddities = [None, -1, 1.5, 10**400, "", "x", [], [[]], [9], [["x"]], {}, {"x": []}, True]
    chance = Random(4)
    noticed = 0
    for _ in range(1_500):
        key = chance.choice(keys)
        text = sound.values[key]
        if text.startswith("{") and chance.random() < 0.5:
            value = json.loads(text)
            text = json.dumps(value | {chance.choice(list(value)): chance.choice(oddities)})
        else:
            place = chance.randrange(len(text))
            text = text[:place] + chance.choice(["", *'07a",]\ud800']) + text[place + 1 :]
        storage = MemoryStorage(sound.values | {key: text})
        store = Store(storage, SCOPE)
        contents(store)
        assert [saved.moment for saved in store.games()] == [moment] or store.notices
        assert all(saved.moment == moment for saved in store.games())
        assert text in storage.values.values()
        noticed += len(store.notices)
    assert noticed > 750
