"""Links, reloads and saves, over several visits to one device."""

from tests.app.test_playing import counts
from tests.visit import Visit
from war import Rules

WAR = "hands=7S2S3S4SKS,7H2H3H4H9H"


def shared(visit, kind):
    address = visit.press("Share").fill(kind).field("The link")["value"]
    visit.press("Close")
    return address.partition("#")[2]


def games_finished(visit):
    count = visit.press("Statistics").screen.select_one("dd").text
    visit.press("Close")
    return int(count)


def test_a_new_game_replaces_the_link_in_the_address():
    visit = Visit("rules=battle&peace").flip(4).press("New game", "Classic", "Deal")
    assert (visit.address, visit.reload().session.table.game.rules) == ("", Rules())


def test_a_game_in_mid_war_is_found_by_a_reload_back_its_notice_and_saved_games():
    visit = Visit(WAR).flip()
    mid_war = visit.view.seats
    visit = visit.reload()
    assert visit.view.seats == mid_war
    assert counts(visit.paste("players=3")) == [17] * 3
    assert visit.back().text("#ribbon") == "War!"
    assert visit.paste("players=4").press("Resume it").view.seats == mid_war
    assert visit.paste("players=5").press("Saved games", "Resume").view.seats == mid_war
    assert "None yet" in visit.paste("players=6").press("Saved games", "Remove", "Yes").text()


def test_a_bad_link_says_why_and_is_not_played():
    visit = Visit("piece=1")
    assert "Did you mean peace?" in visit.text()
    before = visit.press("OK").paste("seed=0").flip(3).view.seats
    for fragment, cause in {
        shared(visit, "This moment")[:-8]: "cut short",
        "v=2&seed=1": "newer",
        "seed=0&round=999": "ends after round 150",
        "ace=x<b>x": "x<b>x",
    }.items():
        assert cause in visit.paste(fragment).text()
        assert visit.press("OK").view.seats == before


def test_a_reload_keeps_a_shared_deal_and_the_round_of_a_replay():
    visit = Visit()
    deal = shared(visit, "This deal")
    assert shared(visit.reload(), "This deal") == deal
    visit.paste("seed=0").press("Skip to end", "Figures", "Replay", "Next round", "Next round")
    assert visit.reload().text("#round-words") == "Round 2 of 150"


def test_two_tabs_each_count_once_and_one_button_deletes_it_all():
    first = Visit("seed=0").flip()
    second = Visit("seed=1", first.storage).flip()
    for visit in (first, second):
        assert visit.press("Skip to end").view.ending
    first = first.reload()
    assert (bool(first.view.ending), games_finished(first)) == (True, 2)
    first.press("Settings", "Delete all saved data", "Delete")
    assert (list(first.storage.keys()), first.device.saves.has_second_copy) == ([], False)
    assert games_finished(first.reload()) == 0


def test_a_damaged_save_is_kept_aside():
    storage = Visit("seed=0").flip(2).storage
    for key in list(storage.keys()):
        storage.set(key, "{oops")
    assert "kept aside" in Visit("", storage).text("#notices")
    assert "{oops" in map(storage.get, storage.keys())
