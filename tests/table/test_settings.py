import pytest

from war.family.settings import Settings
from war.saves import MemoryStorage, Store


@pytest.fixture
def store():
    return Store(MemoryStorage(), "/")


@pytest.mark.parametrize(
    ("stored", "speaks"),
    [(None, [False, True]), ("?", [False, True]), ("on", [True, True]), ("off", [False, False])],
)
def test_speech_is_for_little_ones_unless_it_was_chosen(store, stored, speaks):
    if stored:
        store.set("speech", stored)
    assert [Settings(store).speaks(is_little) for is_little in (False, True)] == speaks


def test_free_text_comes_back_as_it_was_typed(store):
    assert Settings(store)["name"] == ""
    Settings(store)["name"] = name = '[[a=b]] "Zoë" \\ ليلى'
    assert Settings(store)["name"] == name
