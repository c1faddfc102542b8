"""How many of a teacher's results are in no file yet."""

import pytest

from tests.classroom.pupils import SUMS, TABLES, result, work
from war.saves import MemoryStorage, Store

ADA, BEN, CY = result(), result("Ben", 2), result("Cy", 3, task=SUMS)
ADA_AGAIN = ADA.after(work("7x8"))


def teacher(*results, storage=None):
    store = Store(storage or MemoryStorage(), "/")
    for each in results:
        store.classbook.take(each)
    return store


def save(store):
    store.classbook.in_files.add(store.classbook.in_files.versions())


def missing(store):
    return store.classbook.in_files.missing()


def test_the_count_is_the_same_after_a_reload_and_in_another_tab():
    storage = MemoryStorage()
    store = teacher(ADA, CY, storage=storage)
    assert missing(store) == missing(Store(storage, "/")) == 2
    save(Store(storage, "/"))
    store.classbook.take(BEN)
    assert missing(store) == missing(Store(storage, "/")) == 1


@pytest.mark.parametrize(("taken", "count"), [(ADA, 0), (ADA_AGAIN, 1)])
def test_a_later_result_is_in_no_file_but_the_same_one_still_is(taken, count):
    save(store := teacher(ADA, BEN))
    store.classbook.take(taken)
    assert missing(store) == count


def test_what_is_taken_while_the_share_sheet_is_open_is_not_in_that_file():
    book = teacher(ADA, CY).classbook
    in_the_file = book.in_files.versions()
    book.take(BEN)
    book.take(ADA_AGAIN)
    book.in_files.add(in_the_file)
    assert book.in_files.missing() == 2


@pytest.mark.parametrize(
    ("here", "in_the_file", "count"),
    [
        ([], [ADA, CY], 0),
        ([ADA, BEN], [ADA], 1),
        ([ADA], [ADA_AGAIN], 0),
        ([ADA_AGAIN], [ADA], 1),
    ],
)
def test_what_an_imported_file_holds_is_in_a_file(here, in_the_file, count):
    store = teacher(*here)
    store.import_file(teacher(*in_the_file).export_file())
    assert missing(store) == count


def test_importing_an_older_file_takes_nothing_back():
    save(store := teacher(ADA_AGAIN))
    store.import_file(teacher(ADA).export_file())
    assert missing(store) == 0


def test_what_is_deleted_is_not_counted_and_leaves_nothing_behind():
    storage = MemoryStorage()
    save(store := teacher(ADA, storage=storage))
    store.classbook.take(BEN)
    store.classbook.delete_result(TABLES.id, BEN.pupil)
    assert missing(store) == 0
    store.classbook.delete_task(TABLES.id)
    assert not [key for key in storage.values if TABLES.id in key]


def test_the_stored_form_is_read():
    storage = MemoryStorage({"war:/:1:in-file:0a1b2c3d": '{"00000001":0}'})
    assert missing(teacher(ADA, BEN, storage=storage)) == 1
