"""Choosing a sticker, and playing with it in a scene."""

import pytest

from tests.family.test_album_sheet import storage_with
from tests.visit import Visit, name_of
from war.family.album import collection_of
from war.family.scenes import ME, Scenes, StickerPlace
from war.family.screens.scenes import DROP, Drop
from war.ui import intents


def win(storage=None, seed=1):
    return Visit(f"#little&hands=9S,2H&seed={seed}", storage).flip().press("You won")


def offered(visit):
    return [name_of(button) for button in visit.screen.select(".is-choice button")]


def held(visit):
    return {
        each.name
        for each in collection_of(visit.session.store.profiles.current.stickers.earned()).copies
    }


def drop(visit, key, x, y):
    visit.app.press(DROP(Drop(StickerPlace(x, y), key)), visit.app.dialogs[-1])
    return visit.refresh()


def placed(visit):
    things = visit.screen.select(".stage .thing")
    return {name_of(each): each["style"].partition(";z-index")[0] for each in things}


def test_one_of_three_is_chosen_once_and_can_then_be_placed():
    visit = win()
    assert offered(visit) == offered(visit.reload()) == ["Ladybird", "Whale", "Strawberry"]
    visit.press("Whale")
    assert (visit.dialog, held(visit)) == ("scenes", {"Whale"})
    assert placed(drop(visit, "", 60, 40))["Whale"] == "--x:60%;--y:40%"
    visit = visit.press("Close").act(intents.CHOOSE_STICKER("strawberry")).reload()
    assert (offered(visit), held(visit)) == ([], {"Whale"})


def test_a_child_who_does_not_choose_has_the_first():
    visit = win().press("Play again")
    assert held(visit) == {"Ladybird"}
    assert "Ladybird" not in offered(win(visit.storage, seed=2))


def test_choosing_needs_no_extras():
    visit = win()
    visit.app.has_extras = False
    visit.press("Whale")
    assert (visit.dialog, visit.app.waits_for_extras, held(visit)) == (None, False, {"Whale"})


def test_a_released_album_keeps_every_sticker_and_gift_as_more_are_chosen():
    before = held(Visit("", storage := storage_with(7)))
    visit = win(storage)
    choice = offered(visit)[-1]
    assert held(visit.press(choice)) == before | {choice} != before
    assert len(visit.press("Sticker album").screen.select("[aria-pressed]")) == 2


def test_the_locked_table_leads_to_the_scenes_and_back_to_the_same_game():
    visit = Visit("#little&seed=4", storage_with(3)).flip()
    view = visit.view
    visit.press("Play with stickers", "Rainbow", "Sticker album", "Close")
    assert set(placed(visit)) == {"Fox", "Rainbow"}
    assert visit.press("Close").view == view


def test_stickers_are_moved_put_back_and_remembered_in_each_scene():
    visit = Visit("#little", storage_with(3)).press("Play with stickers", "Ladybird", "Butterfly")
    assert len(set(placed(visit).values())) == 3
    drop(drop(drop(visit, "butterfly", 500, -9), "lady-beetle", 50, 110), ME, 50, 110)
    garden = {"Fox": "--x:50%;--y:92%", "Butterfly": "--x:92%;--y:8%"}
    assert placed(visit) == garden
    visit = visit.press("By the sea", "Rainbow", "Close").reload().press("Play with stickers")
    assert set(placed(visit)) == {"Fox", "Rainbow"}
    assert placed(visit.press("In the garden")) == garden


def test_the_choice_and_the_scenes_travel_in_an_export():
    visit = drop(win().press("Whale"), "", 60, 40)
    other = Visit("#little")
    other.session.store.import_file(visit.session.store.export_file())
    other = other.reload()
    assert placed(other.press("Play with stickers"))["Whale"] == "--x:60%;--y:40%"


@pytest.mark.parametrize("setting", ["", "[1]", '{"at":[],"meadow":{"snail":[1,"x"],"a":7}}'])
def test_damaged_scenes_are_empty(setting):
    assert Scenes(setting).setting == Scenes("{}").setting


@pytest.mark.parametrize("way", [intents.SKIP(), intents.FINISH()], ids=str)
def test_any_game_that_was_only_skipped_earns_none_until_it_is_played(way):
    visit = Visit("#seed=2&round_limit=1").act(way)
    assert visit.reload().session.store.stickers() == 0
    visit.press("Undo the ending").flip()
    assert visit.view.ending
    assert (visit.session.store.stickers(), len(offered(visit))) == (1, 3)
