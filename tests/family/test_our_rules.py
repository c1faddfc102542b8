"""House rules that are kept as named tiles."""

import json

import pytest

from tests.family.test_new_game import dealt
from tests.visit import Visit
from war import Rules, link
from war.link.levels import table_of
from war.saves import MemoryStorage, Store
from war.saves.transfer import TransferError
from war.ui.intents import NEW_GAME

GRANS = Rules(jokers=True, ace="low", face_down=1)
GRANS_LINK = "jokers&ace=low&face_down=1&seed=7"


def keep(visit, name):
    return visit.press("Save these rules").fill("Name of these rules", name).press("Save")


def with_kept(fragment=GRANS_LINK, name="Gran’s"):
    return keep(Visit(fragment).act(NEW_GAME()), name).press("Close")


def ours(visit):
    return [each.get_text() for each in visit.screen.select(".ours .tile b")]


def test_rules_from_a_link_are_kept_first_and_outlive_little_ones():
    visit = with_kept().press("New game", "Little ones", "Deal")
    again = Visit("seed=1", visit.storage).press("New game")
    assert again.text(".tile b").startswith("Gran’s Little ones")
    assert "Jokers are in." in again.text(".ours small")
    rules, seed, seating = dealt(again.press("Gran’s"))
    assert (rules, seating.mode) == (GRANS, "play")
    assert seed != 7
    assert again.session.saved.title == "Gran’s"
    assert again.press("New game").text("[aria-current] b") == "Gran’s"
    assert not again.screen.select("#setup-house")
    assert dealt(again.press("Classic"))[0] == Rules()
    assert again.session.saved.title == ""


def test_changing_kept_rules_makes_another_tile_and_never_overwrites():
    visit = with_kept().press("New game", "Gran’s", "House rules").fill("Without")
    assert visit.text("#setup-house p") == "House rules: There are no jokers."
    assert keep(visit, " gran’s ").text("#setup-game b") == "gran’s 2"
    assert ours(visit.press("Back")) == ["gran’s 2", "Gran’s"]
    assert dealt(visit.press("Gran’s"))[0] == GRANS


def test_the_same_rules_are_not_offered_for_keeping_twice():
    visit = with_kept().press("New game", "Classic", "House rules").fill("With")
    assert "Save these rules" in visit.buttons()
    visit.fill("Low").tick('#setup-face_down [value="1"]')
    assert "Save these rules" not in visit.buttons()


def test_kept_rules_hold_no_players_and_suit_any_table():
    visit = with_kept("rules=tactics&peace&names=ann,bo&players=3", "").press("New game")
    assert ours(visit) == ["Our rules"]
    [kept] = visit.app.dialogs[-1].draft.ours.values()
    assert kept.kept.link == "v=1&rules=tactics&peace=1"
    rules = dealt(visit.press("Our rules", "Add a player", "Add a player"))[0]
    assert (rules.players, rules.hand, rules.peace, rules.by_suit) == (5, 5, True, False)


def test_a_kept_times_table_is_still_that_table():
    visit = with_kept("level=times-7&peace", "Sevens").act(NEW_GAME()).press("Classic", "Deal")
    visit.press("New game", "Sevens", "Deal")
    record, seating, *_ = visit.session.saved.moment
    assert (table_of(record), record.rules.peace, seating.mode) == ("times-7", True, "maths")


@pytest.mark.parametrize(("typed", "name"), [("<b>Ours</b>", "<b>Ours</b>"), ("  ", "Gran’s")])
def test_a_tile_is_renamed(typed, name):
    visit = with_kept().press("New game", "Rename or remove Gran’s")
    visit.fill("Name of these rules", typed).submit()
    assert ours(visit.reload().press("New game")) == [name]


def test_removing_a_tile_asks_first():
    visit = with_kept().press("New game", "Rename or remove", "Delete", "Keep them", "Back")
    assert ours(visit) == ["Gran’s"]
    visit.press("Peace", "Back", "Gran’s", "Back", "Rename or remove", "Delete", "Delete")
    assert ours(visit) == []
    assert dealt(visit)[0] == link.read_link("rules=classic").record.rules
    assert ours(visit.reload().press("New game")) == []


def names(store):
    return sorted(kept.name for kept in store.kept_rules.newest_first())


def test_import_adds_tiles_and_replaces_none_however_often_a_file_goes_round():
    here, there = with_kept().session.store, with_kept("peace&jokers").session.store
    imported = here.import_file(there.export_file())
    assert "1 set of rules" in imported.sentences()[0]
    assert names(here) == ["Gran’s", "Gran’s 2"]
    here.kept_rules.rename(here.kept_rules.newest_first()[0], "Theirs")
    assert here.import_file(there.export_file()).rules == 0
    assert there.import_file(here.export_file()).rules == 1
    assert here.import_file(there.export_file()).rules == 0
    assert (names(here), names(there)) == (["Gran’s", "Theirs"], ["Gran’s", "Gran’s 2"])


def test_a_file_with_a_damaged_tile_is_refused_whole():
    file = json.loads(with_kept().session.store.export_file())
    next(iter(file["rules"].values()))["link"] = "players=99"
    store = Store(MemoryStorage(), "/")
    with pytest.raises(TransferError, match="damaged"):
        store.import_file(json.dumps(file))
    assert (store.games(), names(store)) == ([], [])


def test_a_tile_as_it_was_first_stored_opens_and_a_damaged_one_is_kept_aside():
    storage = MemoryStorage()
    stored = '{"name":"Gran’s","link":"v=1&rules=classic&jokers=1&ace=low&face_down=1","at":5}'
    storage.set("war:/war/:1:rules:0123456789ab", stored)
    storage.set("war:/war/:1:rules:ba9876543210", '{"name":"Cut"')
    visit = Visit(storage=storage).press("New game")
    assert ours(visit) == ["Gran’s"]
    assert dealt(visit.press("Gran’s"))[0] == GRANS
    assert "Cut" in str(json.loads(visit.session.store.export_file())["aside"])


def test_kept_rules_are_offered_by_name_for_a_call():
    visit = Visit("little", with_kept().storage).press("Play together")
    visit.fill("Game", "Battle").fill("Game", "Gran’s").press("Invite")
    record, seating = visit.session.saved.moment[:2]
    assert (record.rules, seating.mode, visit.view.layout.together) == (GRANS, "play", "call")

    visit = with_kept().act(NEW_GAME()).press("Gran’s", "Deal").press("Play together")
    assert visit.text("#invite-game [selected]") == "As now: Gran’s"
