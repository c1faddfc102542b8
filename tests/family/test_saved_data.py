"""The dialogs for Export and Import, saved games, statistics, settings and the language."""

import json
from pathlib import Path

import pytest

from tests.family.test_players import (
    add_player,
    deal_for_both,
    faces,
    finish,
    play,
    switch_to,
    tablet,  # noqa: F401
    where,
)
from tests.saves.examples import WIN, game
from tests.saves.test_transfer import SAMPLE
from tests.saves.test_version_1 import DUMP
from tests.visit import Visit
from war.engine.seating import Player
from war.saves import MemoryStorage, Store
from war.saves.transfer import LARGEST_FILE
from war.ui import intents
from war.ui.actions import Entry

SAMPLES = Path(__file__).parents[1] / "saves"


def exported(visit):
    visit.act(intents.TRANSFER()).press("Export", "Close")
    [(name, text)] = visit.device.files.saved.items()
    assert name.startswith("war-saves-20")
    return text


def choose(visit, text):
    visit.device.files.to_choose = text
    return visit.act(intents.TRANSFER()).press("Import")


def send(sender, receiver, *answers):
    report = choose(receiver, exported(sender)).press(*answers).text("[role=status]")
    receiver.press("Close")
    return report


def albums(visit):
    profiles, members = visit.session.store.profiles, visit.session.household.members
    return {m.label: (m.animal, profiles.get(m.key).stickers.earned().total) for m in members}


def alone(name=""):
    return finish(Visit("seed=0").press("Character").fill("Your name", name).press("Done"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 9999, "not saved data"),
        (SAMPLE[:-99], "cut short"),
        (" " * (LARGEST_FILE + 1), "too big"),
    ],
    ids=["foreign", "cut", "huge"],
)
def test_a_bad_file_says_why_and_changes_nothing(text, cause):
    visit = Visit("seed=0").flip(2)
    before = dict(visit.storage.values)
    assert cause in choose(visit, text).text("[role=status]")
    assert visit.storage.values == before


def test_a_file_that_cannot_be_read_or_saved_says_so():
    visit = Visit()
    visit.device.files.can_read, visit.device.files.outcome = False, "failed"
    assert "could not be read" in choose(visit, SAMPLE).text("[role=status]")
    assert "could not be saved" in visit.press("Export").text("[role=status]")


def test_a_released_file_becomes_the_first_player():
    visit = choose(Visit("seed=0").flip(2), SAMPLE)
    assert "Imported: 2 saved games, 4 results" in visit.text()
    assert (albums(visit), visit.session.settings["theme"]) == ({"Zoë": ("fox", 5)}, "dark")
    assert "nothing new" in visit.press("Import").text()
    assert choose(visit, SAMPLE).press("Close", "Saved games", "Resume").view.rounds == 260


def test_released_saves_are_the_first_players_and_keep_their_faces():
    visit = Visit("", MemoryStorage(DUMP | {"war:/war/:1:setting:cast": '"pig,cat"'}))
    record = visit.session.store.statistics()
    assert faces(visit) == ["pig", "cat", "fox"]
    add_player(visit.act(intents.LINK("seed=1")).act(intents.ANIMAL("lion")), "bear")
    assert switch_to(visit, "lion").session.store.statistics() == record
    assert faces(visit.press("Saved games", "Result")) == ["pig", "cat", "fox"]


def test_the_samples_with_players_open_whole():
    stored = json.loads((SAMPLES / "version_1_players.json").read_text("utf-8"))
    imported = choose(Visit(), (SAMPLES / "export_2.json").read_text("utf-8")).press("Close")
    for visit in (Visit("", MemoryStorage(stored)), imported):
        assert albums(visit) == {"Mia": ("fox", 2), "Ben": ("bear", 1)}
        assert where(switch_to(visit, "bear")) == ("bear", "Little ones", 2, 1)
        assert visit.session.settings["felt"] == "blue"
        assert "Mia" in visit.act(intents.STATISTICS()).text(".score")
        assert visit.press("Close").click("#who").click(".is-group").text("#title") == "Sunday"


def test_players_go_back_and_forth_and_nothing_counts_twice(tablet):  # noqa: F811
    phone = Visit()
    play(deal_for_both(tablet))
    assert "1 player" in send(tablet, phone)
    play(switch_to(phone, "bear")).act(intents.SET(Entry("felt", "red")))
    finish(switch_to(tablet, "fox"))
    for _ in range(2):
        send(phone, tablet)
        send(tablet, phone)
        assert albums(phone) == albums(tablet) == {"Mia": ("fox", 3), "Ben": ("bear", 2)}
    assert "nothing new" in send(phone, tablet)
    assert switch_to(tablet, "bear").session.settings["felt"] == "red"
    assert tablet.act(intents.STATISTICS()).text(".between small") == "1 game"


def test_two_first_players_with_different_names_stay_apart():
    mia, ben = alone("Mia"), alone("Ben")
    for _ in range(2):
        send(mia, ben)
        send(ben, mia)
    assert {name: stickers for name, (_, stickers) in albums(mia).items()} == {"Mia": 1, "Ben": 1}
    assert albums(ben) == {"Ben": ("fox", 1), "Mia": ("owl", 1)}
    assert [game.moment.seating.players[0].name for game in ben.session.household.games()] == [
        "Ben"
    ]


@pytest.mark.parametrize("names", [("", ""), ("Mia", "mia"), ("", "Mia")])
@pytest.mark.parametrize(("answer", "stickers"), [("Yes", [2]), ("No", [1, 1])])
def test_two_who_might_be_one_are_asked_about_once(names, answer, stickers):
    one, other = map(alone, names)
    send(one, other, answer)
    assert "nothing new" in send(one, other)
    send(other, one)
    for visit in (one, other):
        profiles = visit.session.store.profiles.all()
        assert [each.stickers.earned().total for each in profiles] == stickers


def test_a_released_file_of_somebody_else_is_a_second_player():
    visit = alone("Ben")
    for _ in range(2):
        choose(visit, SAMPLE)
        assert albums(visit) == {"Ben": ("fox", 1), "Zoë": ("owl", 5)}


def test_children_who_shared_games_and_moved_apart_are_not_merged(tablet):  # noqa: F811
    phone = Visit()
    send(play(deal_for_both(tablet)), phone)
    tablet.act(intents.CHARACTER()).press("Change Ben", "Remove", "Yes")
    phone.act(intents.CHARACTER()).press("Change Mia", "Remove", "Yes")
    send(phone, tablet)
    assert albums(tablet) == {"Mia": ("fox", 2), "Ben": ("bear", 1)}


def test_a_ninth_player_is_refused():
    visit = alone("Ann")
    for _ in range(7):
        visit.act(intents.CHARACTER()).press("New player").fill("Your name", "Al")
        visit.press("Next", "Classic")
    before = dict(visit.storage.values)
    assert "more than 8 players" in choose(visit, SAMPLE).text()
    assert visit.storage.values == before


def test_an_imported_language_waits_for_the_dialog_to_close():
    store = Store(MemoryStorage(), "/")
    store.set("language", "ar")
    visit = choose(Visit(), store.export_file())
    assert visit.device.address.reloads == 0
    assert visit.press("Close").device.address.reloads == 1


def test_statistics_and_the_gifts_that_finished_games_bring():
    visit = Visit("seed=0").press("Settings")
    assert "Rainbow" not in visit.text()
    store, seats = Store(MemoryStorage(), "/"), (Player("person", "<i>Ada"), WIN.seats[1])
    for slot in "ab":
        store.count_result(game(slot), WIN._replace(seats=seats, reason="time-limit", rounds=1234))
    assert "2 stickers" in choose(visit.press("Close"), store.export_file()).text()
    words = visit.press("Close", "Statistics").text()
    assert "Longest game 1,234 rounds" in words
    assert "<i>Ada 2 wins" in words
    assert "Shortest" not in words
    assert visit.press("Close", "Settings").fill("Rainbow").session.settings["back"] == "rainbow"


def test_settings_show_only_what_the_device_has():
    visit = Visit().press("Settings").fill("Motion")
    assert not visit.session.settings.is_on("motion")
    extras = ("silent switch", "Vibration", "Arabic-Indic", "none was found")
    assert not any(each in visit.text() for each in extras)
    device = visit.device
    device.sound.can_buzz = device.sound.has_silent_switch = True
    device.languages.tag, device.speech.voiced = "ar", False
    assert all(each in visit.text() for each in extras)


def test_deleting_everything_asks_first_and_deletes_every_player(tablet):  # noqa: F811
    tablet.act(intents.SETTINGS()).press("Delete all", "Keep it all")
    assert tablet.storage.values
    tablet.press("Delete all", "Delete")
    assert (tablet.storage.values, tablet.dialog, albums(tablet)) == ({}, None, {"Fox": ("fox", 0)})


def test_removing_a_saved_game_asks_first():
    visit = Visit("seed=0").flip().paste("seed=1").press("Saved games", "Remove", "Keep it")
    assert "Round 1" in visit.text()
    assert "None yet" in visit.press("Remove", "Yes, remove").text()


def test_a_language_needs_a_connection_or_the_offline_copy():
    visit = Visit()
    visit.device.offline.online, visit.device.offline.now = False, "saving"
    assert "needs a connection" in visit.press("Language", "العربية").text()
    visit.device.offline.now = "ready"
    assert (visit.press("العربية").dialog, visit.device.address.reloads) == (None, 1)


def test_an_import_never_takes_away_the_animal_of_somebody_here():
    phone, home = Visit(), alone("Mia")
    send(home, phone)
    add_player(home, "bear", name="Ben")
    send(phone.act(intents.ANIMAL("bear")), home)
    assert albums(home) == {"Mia": ("owl", 1), "Ben": ("bear", 0)}
