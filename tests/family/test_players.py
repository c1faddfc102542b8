"""Players, chosen by face. A child's presses here are found by picture, never by words."""

import pytest

from tests.visit import Visit
from war.app.arrival import next_visit
from war.saves import MemoryStorage
from war.ui import intents
from war.ui.actions import Entry


def with_face(animal):
    return f'use[href*="#{animal}-"]'


def tap_face(visit, animal):
    return visit.click(f".toy:not(.is-group):has({with_face(animal)})")


def switch_to(visit, animal):
    """Two taps."""
    return tap_face(visit.click("#who"), animal)


def add_player(visit, animal, game="little", name=""):
    visit.act(intents.CHARACTER()).press("New player")
    if name:
        visit.fill("Your name", name)
    return tap_face(visit, animal).click("footer .is-main").click(f'[data-value$="{game}"]')


def play(visit, rounds=None):
    """Plays so many rounds, or to the end, tapping each card until one is right."""
    while not visit.view.outcome and visit.view.rounds != rounds:
        if question := visit.view.question:
            visit.act(intents.PICK(-1 if question.is_tie else question.tries % 2))
        else:
            visit.flip()
    return visit


def finish(visit):
    return play(visit, visit.view.rounds + 1).act(intents.FINISH())


def faces(visit):
    return [seat.character for seat in visit.view.layout.seats]


def names(visit):
    return [seat.name for seat in visit.view.layout.seats]


def where(visit):
    view = visit.view
    return faces(visit)[0], view.layout.title, view.rounds, visit.session.store.stickers()


def deal_for_both(visit, cast="fox,bear"):
    return visit.act(intents.DEAL_FOR(intents.NewDeal("seats=person,person&round_limit=3", cast)))


@pytest.fixture
def tablet():
    """Mia is Fox, and has finished a game of Battle. Ben is Bear, two rounds into Little ones."""
    visit = Visit("rules=battle").press("Character").fill("Your name", "Mia").press("Done")
    return play(add_player(finish(visit), "bear", name="Ben"), 2)


def test_two_children_for_a_week_at_the_bare_address():
    storage = MemoryStorage()

    monday = Visit("", storage).click("#be-cat").click('[data-value="little"]')
    first_deal = play(monday).session.saved.moment.record.seed

    tuesday = Visit("", storage)
    assert where(tuesday) == ("cat", "Little ones", 0, 1)
    assert "adults" in tuesday.view.tools
    assert tuesday.session.saved.moment.record.seed != first_deal
    tap_face(tuesday.click("#who").click('footer [data-value="add"]'), "lion")
    assert where(tuesday.click("footer .is-main")) == ("lion", "Little ones", 0, 0)
    play(tuesday.act(intents.NEW_GAME()).press("Classic", "Deal"), 5)

    wednesday = Visit("", storage)
    assert where(wednesday) == ("lion", "War", 5, 0)
    assert "cat" not in faces(wednesday)
    assert where(switch_to(wednesday, "cat")) == ("cat", "Little ones", 0, 1)
    play(wednesday, 3)

    thursday = Visit("", storage)
    assert where(thursday) == ("cat", "Little ones", 3, 1)
    assert where(switch_to(play(thursday), "lion")) == ("lion", "War", 5, 0)
    finish(thursday)

    friday = play(deal_for_both(Visit("", storage), "lion,cat"))
    assert friday.table.select_one(".score")

    saturday = Visit("", storage)
    assert (faces(saturday), saturday.view.rounds) == (["lion", "cat"], 0)
    assert where(switch_to(saturday, "cat")) == ("cat", "Little ones", 0, 3)
    tap_face(saturday.click("#who").click(".faces .is-round"), "frog").click("footer .is-main")

    sunday = Visit("", storage)
    assert where(sunday) == ("frog", "Little ones", 0, 3)
    assert where(switch_to(sunday, "lion")) == ("lion", "War", 0, 2)
    assert faces(sunday.click("#who").click(".is-group")) == ["lion", "frog"]


def test_somebody_who_plays_alone_meets_no_players():
    visit = finish(Visit("seed=0"))
    assert visit.table.select_one("#who").has_attr("hidden")
    assert not visit.table.select(".score")
    for dialog in ("Statistics", "Saved games"):
        assert not visit.press(dialog).screen.select(".whose")
        visit.press("Close")
    assert not [key for key in visit.storage.values if ":play" in key or ":of:" in key]


@pytest.mark.parametrize(
    ("link", "title"),
    [
        ("little", "Little ones"),
        ("round_limit=40&players=3", "Quick"),
        ("rules=battle&jokers", "Battle"),
        ("rules=pyanitsa&seats=person,person&names=ana,bo", "Pyanitsa"),
        ("rules=battle&prisoners", "Prisoners of War"),
    ],
)
def test_a_links_game_is_dealt_again_next_time_under_its_own_title(link, title):
    before = finish(Visit(link))
    after = Visit("", before.storage)
    old, new = (visit.session.saved.moment for visit in (before, after))
    assert (new.record.rules, new.seating, new.record.rounds) == (old.record.rules, old.seating, 0)
    assert after.text("#title") == title
    assert after.act(intents.SAVED()).text(".saved-game b") == title


@pytest.mark.parametrize("link", ["hands=AS2S3S4S,KH5H6H7H", "seed=2&seat=2"])
@pytest.mark.parametrize("is_finished", [False, True])
def test_typed_hands_and_invitations_are_not_the_usual_game(link, is_finished):
    storage = finish(Visit("rules=battle")).storage
    for _ in range(5):
        other = Visit(link, storage).act(intents.LINK(link)).flip()
        assert next_visit(other.session) == "another game"
        if is_finished:
            other.act(intents.SKIP())
    assert where(Visit("", storage))[1:3] == ("Battle", 0)


def test_next_visit_tells_what_the_bare_address_opens():
    visit = Visit()
    assert next_visit(visit.session) == "a fresh deal"
    assert next_visit(visit.flip().session) == "this game"
    assert next_visit(finish(visit).session) == "a fresh deal"
    assert next_visit(Visit("seed=0&round=9", visit.storage).session) == "another game"


def test_each_has_their_own_settings_saved_games_and_record(tablet):
    tablet.act(intents.SET(Entry("felt", "blue"))).act(intents.SET(Entry("theme", "dark")))
    assert tablet.session.store.statistics().games == 0
    assert "None yet" in tablet.act(intents.SAVED()).text()
    session = switch_to(tablet.press("Close"), "fox").session
    assert (session.settings["felt"], session.settings["theme"]) == ("green", "dark")
    assert session.store.statistics().games == 1
    assert tablet.press("Saved games").text(".whose, .saved-game b") == "Mia Battle"


def test_missed_facts_go_to_whoever_missed_them(tablet):
    deal = intents.NewDeal("score=sum&mode=maths&seats=person,person&seed=1", "fox,bear")
    tablet.act(intents.DEAL_FOR(deal)).flip()
    assert tablet.view.question.seat == 0
    for key in ("9", "9", "enter"):
        tablet.act(intents.KEY(key))
    assert tablet.session.store.missed_facts.to_practise() == []
    assert len(switch_to(tablet, "fox").session.store.missed_facts.to_practise()) == 1


def test_a_locked_table_offers_nothing_to_type_or_remove(tablet):
    offered = ["Close", "Mia", "Ben", "Change Ben", "New player", "Stickers"]
    assert tablet.click("#who").buttons() == offered
    tablet.press("Change Ben")
    assert not tablet.screen.select("input, .is-danger")
    assert not tablet.screen.select(with_face("fox"))


def test_tapping_ones_own_face_goes_on_with_the_game(tablet):
    table = tablet.session.table
    assert (switch_to(tablet, "bear").session.table, tablet.dialog) == (table, None)


def test_a_new_animal_or_name_leaves_other_games_as_they_were(tablet):
    switch_to(tablet, "fox").act(intents.ANIMAL("owl"))
    assert faces(tablet) == ["owl", "fox"]
    assert faces(tablet.act(intents.ANIMAL("bear")))[0] == "owl"
    assert names(tablet.act(intents.SET(Entry("name", "Granny"))))[0] == "Mia"
    entry = tablet.press("Saved games").screen.select_one(".saved-game span")
    assert (entry.text, bool(entry.select(with_face("fox")))) == ("Mia", True)


def test_a_link_seats_players_by_name_and_guests_wear_other_faces(tablet):
    visit = Visit("seats=person,person,person&names=gran,MIA,ben", tablet.storage)
    assert (names(visit), faces(visit)[1:]) == (["Gran", "Mia", "Ben"], ["fox", "bear"])
    assert len(set(faces(visit))) == 3


def test_a_tab_keeps_its_player_when_another_switches(tablet):
    switch_to(Visit("", tablet.storage), "fox")
    assert where(play(tablet.reload())) == (
        "bear",
        "Little ones",
        tablet.view.layout.finish_line,
        1,
    )


def test_the_ending_shows_the_score_and_the_statistics_list_the_loser(tablet):
    deal = intents.NewDeal("seats=person,person&round_limit=1&seed=1", "fox,bear")
    for _ in range(2):
        winner = play(tablet.act(intents.DEAL_FOR(deal))).view.ending.winners[0]
    assert tablet.text(".score b") == ("0 2" if winner else "2 0")
    loser = names(tablet)[1 - winner]
    for animal in ("fox", "bear"):
        assert f"{loser} 0 wins" in switch_to(tablet, animal).act(intents.STATISTICS()).text()
        tablet.press("Close")


def test_a_guest_keeps_their_score_however_their_name_is_typed():
    storage = MemoryStorage()
    for name in ("Gran", "GRAN"):
        visit = Visit("seats=person,person&round_limit=1&seed=1", storage)
        moment = visit.session.saved.moment
        players = (moment.seating.players[0], moment.seating.players[1]._replace(name=name))
        seating = moment.seating._replace(players=players)
        visit.session.open(visit.session.saved._replace(moment=moment._replace(seating=seating)))
        play(visit.refresh())
    assert sorted(visit.text(".score b").split()) == ["0", "2"]


@pytest.mark.parametrize(("gone", "left"), [("Mia", "Ben"), ("Ben", "Mia")])
def test_removing_a_player_asks_first_and_leaves_the_others_whole(tablet, gone, left):
    finish(tablet).act(intents.SET(Entry("theme", "dark")))
    play(deal_for_both(tablet), 1).act(intents.CHARACTER()).press(f"Change {gone}", "Remove")
    assert f"Remove {gone}?" in tablet.text()
    tablet.press("Keep this player")
    assert len(tablet.session.household.members) == 2
    tablet.press("Remove", "Yes, remove")
    later = Visit("", tablet.storage)
    store = later.session.store
    assert [member.name for member in later.session.household.members] == [left]
    assert (names(later), later.view.rounds) == (["Mia", "Ben"], 1)
    assert (store.stickers(), store.statistics().games, len(store.games())) == (1, 1, 2)
    assert later.session.settings["theme"] == "dark"
    assert f'"{gone}"' not in tablet.storage.values.values()


def test_there_is_room_for_eight_each_with_an_animal_of_their_own():
    visit = Visit()
    for _ in range(7):
        visit.act(intents.CHARACTER()).press("New player", "Next", "Classic")
    assert len({member.animal for member in visit.session.household.members}) == 8
    assert "New player" not in visit.click("#who").buttons()
    assert len(set(faces(Visit("players=8", visit.storage)))) == 8


def test_a_damaged_entry_loses_no_player(tablet):
    values = tablet.storage.values
    values |= {key: "{" for key in values if ":player:" in key}
    assert where(Visit("", tablet.storage)) == ("bear", "Little ones", 2, 0)


def who_plays(visit, tile="Quick"):
    return visit.act(intents.NEW_GAME()).press(tile)


def test_new_game_seats_players_by_face_and_remembers_them(tablet):
    tap_face(who_plays(tablet).press("Character of player 2"), "fox").press("Deal")
    assert (names(tablet), faces(tablet)) == (["Ben", "Mia"], ["bear", "fox"])
    tap_face(who_plays(tablet).press("Character of player 1"), "fox").press("Deal")
    assert (names(tablet), faces(tablet)) == (["Mia", "Ben"], ["fox", "bear"])
    assert [member[1:] for member in tablet.session.household.members] == [
        ("fox", "Mia"),
        ("bear", "Ben"),
    ]


def test_a_second_person_is_the_other_player_and_a_computer_wears_nobodys_face(tablet):
    who_plays(tablet).tick('#setup-seat-1 [value="person"]').press("Add a player")
    tablet.tick('#setup-seat-0 [value="steady"]').press("Deal")
    assert names(tablet)[1] == "Mia"
    assert {"fox", "bear"} & set(faces(tablet)) == {"fox"}
    assert tablet.session.household.me.name == "Mia"


def test_a_guest_in_a_players_seat_changes_nothing_of_theirs(tablet):
    tap_face(who_plays(tablet).press("Character of player 1"), "pig")
    tablet.fill("Name of player 1", "Gran").press("Deal")
    assert (names(tablet)[0], faces(tablet)[0]) == ("Gran", "pig")
    assert tablet.session.household.me[1:] == ("bear", "Ben")


def test_new_game_changes_a_lone_players_face_only_when_it_deals():
    visit = Visit("seed=0").flip()
    tap_face(who_plays(visit).press("Character of player 2"), "pig").press("Close")
    assert faces(visit) == ["fox", "owl"]
    tap_face(who_plays(visit).press("Character of player 1"), "lion")
    visit.fill("Name of player 1", "Jo").press("Deal")
    assert (visit.session.household.me[1:], faces(visit)) == (("lion", "Jo"), ["lion", "owl"])
    assert (names(visit.press("Saved games", "Resume"))[0], faces(visit)[0]) == ("You", "fox")


def test_new_game_starts_with_the_players_at_the_table(tablet):
    assert names(who_plays(deal_for_both(tablet)).press("Deal")) == ["Mia", "Ben"]


@pytest.mark.parametrize("before", ["nothing", "an animal", "delete everything"])
def test_a_new_phone_goes_on_with_each_players_usual_game(tablet, before):
    file, phone = tablet.session.store.export_file(), Visit()
    if before == "an animal":
        phone.click("#be-fox")
    elif before == "delete everything":
        phone.flip().act(intents.DELETE_EVERYTHING())
    phone.session.store.import_file(file, phone.session.saved.id)
    phone.act(intents.IMPORTED())
    assert where(phone) == where(Visit("", phone.storage)) == ("fox", "Battle", 0, 1)
    assert where(switch_to(phone, "bear")) == ("bear", "Little ones", 2, 0)


@pytest.mark.parametrize("link", ["rules=pyanitsa", "rules=pyanitsa&seed=1&round=2"])
def test_an_import_leaves_a_game_that_was_asked_for_on_the_table(tablet, link):
    phone = Visit(link)
    phone.session.store.import_file(tablet.session.store.export_file(), phone.session.saved.id)
    assert where(phone.act(intents.IMPORTED()))[1] == "Pyanitsa"


def test_two_at_one_table_choose_their_stickers_in_turn_each_by_their_face(tablet):
    def turn_of(visit):
        return visit.screen.select_one(".is-choice .character use")["href"].partition("#")[2]

    def picks(visit):
        profiles = visit.session.store.profiles.all()
        return [list(each.stickers.earned().picks.values()) for each in profiles]

    visit = play(deal_for_both(tablet))
    assert turn_of(visit) == "fox-happy"
    visit.press("Rainbow")
    assert visit.screen.select(f".stage {with_face('fox')}")
    visit = visit.press("Close").reload()
    assert turn_of(visit) == "bear-happy"
    visit.press("Whale")
    assert visit.screen.select(f".stage {with_face('bear')}")
    assert picks(visit) == [["rainbow"], ["spouting-whale"]]
    assert not visit.press("Close").screen.select(".is-choice")


@pytest.mark.parametrize("link", ["little&players=4", "rules=battle"])
def test_any_table_leads_to_the_players_own_stickers_by_picture(tablet, link):
    visit = tablet.paste(f"#{link}").click("#who").click("footer button:has(.sticker)")
    assert [dialog.id for dialog in visit.app.dialogs] == ["scenes"]
    assert visit.screen.select(f".stage {with_face('bear')}")


def test_a_lone_little_one_reaches_the_stickers_from_a_full_table():
    visit = Visit("little&players=4").click("#who").click("footer button:has(.sticker)")
    assert visit.dialog == "scenes"


def test_the_score_on_a_call_names_the_guest_as_they_were_invited():
    visit = play(Visit("seat=2&cast=bear,owl&names=ben,grandma&round_limit=3&seed=1"))
    assert "Grandma" in visit.text(".score")
