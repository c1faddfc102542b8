from tests.saves.examples import SCOPE, WIN, game
from tests.saves.test_version_1 import DUMP
from war.saves import MemoryStorage, Store, branch_id, ledger
from war.saves.stickers import Earned


def test_a_game_earns_one_sticker_whatever_tabs_branches_and_undo_do():
    storage = MemoryStorage()
    first, second = Store(storage, SCOPE), Store(storage, SCOPE)
    assert (first.stickers(), storage.values) == (0, {})
    first.count_result(game("a"), WIN)
    assert first.earn_sticker(game("a")) == 1
    assert second.earn_sticker(game("rewound")._replace(counts=False)) == 2
    assert first.take_back_result(game("a", WIN.rounds))
    assert second.earn_sticker(game(branch_id("a"))) == 1
    assert first.earn_sticker(game("b")) == 3
    first.count_result(game("b"), WIN)
    assert Store(storage, SCOPE).stickers() == 3


def test_games_finished_before_there_were_stickers_have_earned_theirs():
    store = Store(MemoryStorage(DUMP), SCOPE)
    assert store.stickers() == 4
    assert store.earn_sticker(store.games()[0]) == 4
    assert store.earn_sticker(game("new")) == 5


def test_so_have_games_too_old_for_the_statistics_to_name(monkeypatch):
    monkeypatch.setattr(ledger, "IDS_KEPT", 30)
    store = Store(MemoryStorage(), SCOPE)
    for number in range(100):
        store.count_result(game(f"old{number}", 0), WIN)
    assert store.earn_sticker(game("new")) == store.stickers() == 101


def test_stickers_are_earned_while_storage_is_blocked():
    storage = MemoryStorage()
    store = Store(storage, SCOPE)
    storage.blocked = True
    assert [store.earn_sticker(game(slot)) for slot in "aba"] == [1, 2, 1]


def test_picks_and_skipped_games_are_stored_and_joined():
    # The stored form, which every later release must read.
    stored = '{"unnamed":1,"games":["a","b","c"],"picks":{"a":"crab","b":"","c":""}}'
    ours = Store(MemoryStorage({f"war:{SCOPE}:1:stickers": stored}), SCOPE)
    ours.count_result(game("b"), WIN)
    assert ours.stickers() == 2
    stickers = ours.profiles.current.stickers
    stickers.merge(Earned(0, ("c", "d"), {"d": "kite"}))
    assert stickers.earned() == Earned(1, tuple("abcd"), {"a": "crab", "b": "", "d": "kite"})
    assert (ours.stickers(), ours.earn_sticker(game("b"))) == (4, 5)
