import json
from pathlib import Path

import pytest

from tests.classroom.pupils import SUMS, TABLES, result, whole_class, work
from war.classroom.records.result_links import results_in, write_result
from war.classroom.records.results import write_answers
from war.classroom.records.tasks import read_task
from war.saves import MemoryStorage, Store
from war.saves.transfer import TransferError

FROZEN = json.loads(Path(__file__).with_name("version_1.json").read_text("utf-8"))
ADA = result()
PRACTISED = ADA.after(work("7x8"))


def device(storage=None, *results):
    store = Store(MemoryStorage() if storage is None else storage, "/war/")
    for each in results:
        store.classbook.take(each)
    return store


def results_of(store, task=TABLES):
    return [row.result for row in store.classbook.report(task).rows]


def test_a_result_counts_once_and_a_later_one_replaces_it_in_either_order():
    book = device().classbook
    assert [book.take(each) for each in (ADA, ADA, PRACTISED, ADA)] == [
        *("new", "known", "practised", "known")
    ]
    assert [row.result for row in book.report(TABLES).rows] == [PRACTISED]
    assert results_of(device(None, PRACTISED, ADA)) == [PRACTISED]


def test_a_chat_gets_a_receipt_for_each_result():
    storage = MemoryStorage()
    links = [*map(write_result, (ADA, result("Ada", 2), result("Оля", task=SUMS), PRACTISED))]
    chat = " and ".join([*links, links[0], write_result(result("Ben", 3))[:-1]])
    assert device(storage).classbook.take_from(chat, TABLES.id) == [
        ("refused", "Ben", "The result from Ben was cut short or changed. Ask for it again.", ""),
        ("new", "Ada", "2 of 3.", TABLES.id),
        ("new", "Ada (2)", "2 of 3.", TABLES.id),
        ("new", "Оля", "2 of 3. Filed under “Сложение”.", SUMS.id),
        ("practised", "Ada", "Practised again.", TABLES.id),
    ]
    reloaded = device(storage).classbook
    assert [filed.task for filed in reloaded.tasks()] == [SUMS, TABLES]
    assert reloaded.counts() == {TABLES.id: 2, SUMS.id: 1}


def test_a_teachers_trial_is_no_pupil_even_if_it_was_once_stored():
    storage, trial = MemoryStorage(), ADA._replace(pupil=TABLES.id, name="Teacher")
    store = device(storage, ADA)
    [told] = store.classbook.take_from(write_result(trial))
    assert told == ("known", "Teacher", "This is your own try, so it is not counted.", TABLES.id)
    [key] = [key for key in storage.keys() if ":taken:" in key]  # noqa: SIM118
    storage.set(key.replace(ADA.pupil, TABLES.id), storage.get(key))
    store = device(storage)
    assert (results_of(store), store.classbook.counts()) == ([ADA], {TABLES.id: 1})


def test_later_slips_are_stored_and_exported():
    slipped, other = ADA.after(work(missed="2x3 9x9")), device()
    other.import_file(device(None, slipped).export_file())
    assert results_of(other)[0].to_practise == ["7x8", "2x3", "9x9"]


def test_two_tabs_lose_nothing():
    storage = MemoryStorage()
    tabs, results = [device(storage), device(storage)], whole_class(size=6)
    for number, each in enumerate(results):
        tabs[number % 2].classbook.take(each)
    assert set(results_of(tabs[0])) == set(results)


def test_a_result_or_a_task_can_be_deleted():
    storage = MemoryStorage()
    store = device(storage, ADA, result("Ben", 2), result(task=SUMS))
    store.classbook.delete_result(TABLES.id, ADA.pupil)
    assert [each.name for each in results_of(store)] == ["Ben"]
    store.classbook.delete_task(TABLES.id)
    assert store.classbook.counts() == {SUMS.id: 1}
    store.classbook.delete_task(SUMS.id)
    assert not list(storage.keys())


def test_import_merges_tasks_and_results():
    ben = result("Ben", 2)
    home, school = device(None, PRACTISED, result(task=SUMS)), device(None, ADA, ben)
    assert school.import_file(home.export_file()).sentences() == [
        "Imported: 1 task and 2 pupils’ results."
    ]
    home.import_file(school.export_file())
    assert results_of(home) == results_of(school) == [PRACTISED, ben]
    assert home.import_file(school.export_file()).sentences() == [
        "There is nothing new in that file."
    ]


@pytest.mark.parametrize(("good", "bad"), [("!7x8", "7y8"), ("multiply", "x"), ('"Ada"', "7")])
def test_a_damaged_result_is_refused_in_a_file_and_kept_aside_in_storage(good, bad):
    storage = MemoryStorage()
    with pytest.raises(TransferError, match="damaged"):
        device().import_file(device(storage, ADA).export_file().replace(good, bad))
    for key in list(storage.keys()):
        storage.set(key, storage.get(key).replace(good, bad))
    store = device(storage)
    assert not any(results for _, results in store.classbook.folders())
    assert "kept aside" in store.notices[0]


def test_fifty_tasks_of_forty_pupils_take_a_fifth_of_safaris_storage():
    storage, pupils = MemoryStorage(), whole_class()
    for number in range(50):
        task = TABLES._replace(id=f"{number:08x}")
        device(storage, *(each._replace(task=task) for each in pupils))
    keys = list(storage.keys())
    assert len(keys) == 2050
    # Safari allows 5 MB, at up to two bytes for each character of keys and values.
    assert 2 * sum(len(key) + len(storage.get(key)) for key in keys) < 1_050_000


def described(each):
    return [list(each.task), each.pupil, each.name, write_answers(each.answers), each.practised]


def test_links_of_version_1_keep_their_meaning():
    for link, task in FROZEN["task links"].items():
        assert list(read_task(link)) == task
    for link, expected in FROZEN["result links"].items():
        assert [described(each) for each in results_in(link)] == [expected]


def test_what_version_1_stored_and_exported_still_opens():
    storage, imported = MemoryStorage(), device()
    for key, value in FROZEN["storage"].items():
        storage.set(key, value)
    imported.import_file(json.dumps(FROZEN["export"]))
    for store in (device(storage), imported):
        found = [described(t.result) for _, taken in store.classbook.folders() for t in taken]
        assert sorted(found) == sorted(FROZEN["result links"].values())
    [pupil] = device(storage).pupils.newest_first()
    assert described(pupil.result) in FROZEN["result links"].values()
    assert pupil.game == "0123456789ab"
