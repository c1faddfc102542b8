"""Export and Import. Every release must import the export_*.json samples as they stand."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.saves.examples import LOSS, SCOPE, WIN, WatchedStorage, fail, game, progress
from tests.saves.test_statistics import count
from tests.saves.test_version_1 import DUMP
from war.saves import MemoryStorage, Statistics, Store, ledger, values
from war.saves.ledger import BATCH
from war.saves.transfer import LARGEST_FILE, Imported, TransferError
from war.saves.values import read_json

SAMPLE = Path(__file__).with_name("export_1.json").read_text(encoding="utf-8")
WITH_PUPILS = Path(__file__).with_name("export_1_pupils.json").read_text(encoding="utf-8")


def device(scope=SCOPE):
    return Store(MemoryStorage(), scope)


def send(sender, receiver):
    return receiver.import_file(sender.export_file())


def test_the_frozen_sample_opens_whole_on_a_site_with_another_path():
    storage = MemoryStorage()
    imported = Store(storage, "/school/games/").import_file(SAMPLE)
    assert imported == Imported(games=2, results=4, stickers=5, settings=2, aside=1)
    store, saved = Store(storage, "/school/games/"), Store(MemoryStorage(DUMP), SCOPE)
    assert [old._replace(is_imported=True, saved_at=0) for old in saved.games()] == [
        new._replace(saved_at=0) for new in sorted(store.games(), key=lambda g: not g.finished)
    ]
    assert store.statistics() == Statistics(4, 3, 1, 0, 3, 3, 100, 60, 5, 1, 10, {"Ada": 3})
    assert store.settings() == {"theme": "dark", "name": "Zoë"}
    assert "{oops" in storage.values.values()
    assert store.notices == []


def test_importing_twice_or_where_it_was_exported_changes_nothing():
    for storage in (MemoryStorage(DUMP), MemoryStorage()):
        store = Store(storage, SCOPE)
        store.import_file(SAMPLE)
        own_file, before = store.export_file(), dict(storage.values)
        assert store.import_file(SAMPLE) == store.import_file(own_file) == Imported()
        assert storage.values == before


def test_a_game_played_on_moves_on_and_one_that_diverged_keeps_both():
    home, away = device(), device("/")
    for slot in ("on", "apart", "behind"):
        home.save_game(game(slot, 0 if slot == "apart" else 300))
    send(home, away)
    away.save_game(game("on", 600))
    home.save_game(game("behind", 310))
    home.save_game(game("apart", 20, way=1))
    away.save_game(game("apart", 30, way=2))
    for _ in range(2):
        send(away, home)
        send(home, away)
        assert progress(home) == progress(away) == [20, 30, 310, 600]


def test_the_game_on_the_table_is_left_alone_and_no_finished_game_is_pushed_out():
    home, away = device(), device()
    for number in range(3):
        home.save_game(game(f"home{number}", 1), finished=True)
        away.save_game(game(f"away{number}", 2), finished=True)
    playing = home.save_game(game("a", 10))
    away.save_game(game("a", 20))
    home.import_file(away.export_file(), in_use=playing.id)
    assert home.save_game(game("a", 11)).id == "a"
    assert progress(home) == [1, 1, 1, 2, 2, 2, 11, 20]


def test_a_clock_that_is_ahead_cannot_keep_an_imported_game_the_newest(monkeypatch):
    home, away = device(), device()
    with monkeypatch.context() as patch:
        patch.setattr(values, "time", lambda: 4e9)
        away.save_game(game("theirs"))
    send(away, home)
    home.save_game(game("played-since"))
    assert [saved.id for saved in home.games()] == ["played-since", "theirs"]


def test_this_devices_settings_stay():
    home, away = device(), device()
    home.set("theme", "dark")
    away.set("theme", "light")
    away.set("felt", "red")
    assert send(away, home) == Imported(settings=1, settings_kept=1)
    assert home.settings() == {"theme": "dark", "felt": "red"}


def test_what_an_import_says():
    assert Imported(games=1, stickers=1200, settings_kept=1).sentences() == [
        "Imported: 1 saved game and 1,200 stickers.",
        "Where a setting differs, this device keeps its own.",
    ]
    assert Imported().sentences() == ["There is nothing new in that file."]


def test_a_streak_goes_on_in_an_empty_app():
    browser, app = device(), device()
    count(browser, [LOSS, WIN, WIN])
    send(browser, app)
    count(app, [WIN] * (BATCH + 1) + [LOSS], "app")
    assert app.statistics()[:6] == (BATCH + 5, BATCH + 3, 2, 0, 0, BATCH + 3)


def test_a_file_makes_good_the_totals_that_were_damaged_since():
    storage = MemoryStorage()
    store = Store(storage, SCOPE)
    count(store, [WIN] * 4 * BATCH)
    file = store.export_file()
    storage.values["war:/war/:1:totals"] = "{"
    count(store, [LOSS], "later")
    store.import_file(file)
    assert store.statistics()[:3] == (4 * BATCH + 1, 4 * BATCH, 1)


@pytest.mark.parametrize("since", [(1, 1), (2, 5), (5, 2), (BATCH, BATCH - 1)])
def test_a_device_restored_from_anothers_backup_adds_its_own_games(since):
    old, new = (Store(MemoryStorage(DUMP), SCOPE) for _ in range(2))
    count(old, [WIN] * since[0], "old")
    count(new, [LOSS] * since[1], "new")
    for sender, receiver in [(old, new), (new, old)] * 2:
        send(sender, receiver)
        assert receiver.statistics()[:3] == (3 + sum(since), 2 + since[0], 1 + since[1])


def test_a_very_old_file_counts_nothing_again(monkeypatch):
    monkeypatch.setattr(ledger, "IDS_KEPT", 5)
    home, away = device(), device()
    count(home, [WIN] * 3)
    old = home.export_file()
    away.import_file(old)
    for number in range(100):
        home.count_result(game(f"later{number}"), WIN)
        home.earn_sticker(game(f"later{number}"))
    send(home, away)
    for store in (home, away):
        store.import_file(old)
        assert (store.statistics().games, store.stickers()) == (103, 103)


@pytest.mark.parametrize("seed", range(12))
def test_each_game_counts_once_whichever_way_the_files_go(seed, monkeypatch):
    monkeypatch.setattr(ledger, "BATCH", 3)
    chance = Random(seed)
    devices, files, finished = [device() for _ in range(3)], [device().export_file()], set()
    for number in range(90):
        store, roll = chance.choice(devices), chance.random()
        if roll < 0.3:
            store.save_game(game(f"g{number}", 1))
        elif roll < 0.45:
            files.append(store.export_file())
        elif roll < 0.7:
            store.import_file(chance.choice(files))
        elif playing := [saved for saved in store.games() if not saved.finished]:
            saved = chance.choice(playing)._replace(moment=game(rounds=100).moment)
            store.count_result(saved, WIN)
            store.earn_sticker(store.save_game(saved, finished=True))
            finished.add(saved.id.partition(".")[0])
    for sender, receiver in [(0, 1), (1, 2), (2, 0), (0, 1)]:
        send(devices[sender], devices[receiver])
    for store in devices:
        totals = store.statistics()
        assert {totals.games, totals.wins_by_name["Ada"], store.stickers()} == {len(finished)}


def test_what_a_newer_release_saved_travels_too():
    away = MemoryStorage()
    send(Store(MemoryStorage({"war:/war/:2:game:a": "new"}), SCOPE), Store(away, SCOPE))
    assert [text for key, text in away.values.items() if ":player:" not in key] == ["new"]


REFUSED = {
    "empty": ("", "not saved data"),
    "other": ('{"name": "war"}', "not saved data"),
    "deep": ("[" * 9999, "not saved data"),
    "deep inside": (SAMPLE.replace('"dark"', '{"a":' * 9999), "damaged"),
    "cut": (SAMPLE[:-50], "cut short"),
    "edited": (SAMPLE.replace("round=260", "round=261"), "damaged"),
    "newer": ('{"format": "war-saves", "version": 3}', "newer version"),
    "huge": (" " * (LARGEST_FILE + 1), "too big"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_bad_file_is_refused_and_changes_nothing(kind):
    text, cause = REFUSED[kind]
    storage = MemoryStorage(DUMP)
    with pytest.raises(TransferError, match=cause):
        Store(storage, SCOPE).import_file(text)
    assert storage.values == DUMP


@pytest.mark.parametrize("sample", [SAMPLE, WITH_PUPILS], ids=["games", "pupils"])
def test_any_odd_part_of_a_file_is_imported_or_refused(sample):
    def spoiled(value):
        yield from (None, -1, "x", [], {}, [[]], {"x": 1})
        if isinstance(value, dict):
            for key in value:
                yield {k: v for k, v in value.items() if k != key}
                yield from (value | {key: odd} for odd in spoiled(value[key]))
        elif isinstance(value, list) and value:
            yield from ([odd, *value[1:]] for odd in spoiled(value[0]))

    for value in spoiled(json.loads(sample)):
        storage = MemoryStorage()
        store = Store(storage, SCOPE)
        try:
            store.import_file(json.dumps(value))
        except TransferError:
            assert storage.values == {}
        else:
            assert send(Store(storage, SCOPE), store) == Imported()
            assert store.notices == []


def test_a_file_may_have_been_opened_and_saved_again():
    text = json.dumps(json.loads(SAMPLE), indent=2, sort_keys=True, ensure_ascii=False)
    assert device().import_file("\ufeff" + text.replace("\n", "\r\n")).results == 4


def test_an_import_that_storage_cannot_take_changes_nothing():
    before, away = MemoryStorage(), device()
    Store(before, SCOPE).save_game(game("a", 300))
    away.import_file(SAMPLE)
    away.save_game(game("a", 900))
    file, whole = away.export_file(), WatchedStorage(before.values)
    store = Store(whole, SCOPE)
    calls = whole.at_call(0, None)
    store.import_file(file)
    full = [MemoryStorage(before.values, quota) for quota in range(before.size, whole.size, 97)]
    failing = {WatchedStorage(before.values): number + 1 for number in range(len(calls))}
    for storage in (*full, *failing):
        store = Store(storage, SCOPE)
        if storage in failing:
            storage.at_call(failing[storage], fail)
        try:
            store.import_file(file)
        except TransferError:
            assert storage.values == before.values
            assert (progress(store), store.saving) == ([300], True)
        else:
            assert storage in failing
            assert progress(store) == [9, 260, 900]


def test_brackets_in_text_are_not_nesting():
    value = ["\\", "[" * 99, '"', "{" * 99, *[[]] * 99]
    assert read_json(json.dumps(value)) == value
    with pytest.raises(ValueError, match="too deeply"):
        read_json('["\\\\", "\\"]]]",' + "[" * 99)
