import pytest

from tests.table.helpers import do, finish_work, play, refusal_of, visit
from war import Rules, link
from war.app import routing
from war.engine.seating import Seating
from war.saves import MemoryStorage
from war.table.play.quiz import WAR


@pytest.fixture
def storage():
    return MemoryStorage()


def skip_to_end(session):
    do(session.table, "skip")
    return finish_work(session)


def play_on_from(session, rounds):
    do(do(session, "look-back", rounds), "play-on")


def reload(session, storage, address=""):
    return visit(address, storage, session.saved.id)


def test_a_first_visit_deals_classic_against_the_computer_and_stores_nothing(storage):
    session = visit("", storage)
    assert (session.table.game.rules, session.table.seating) == (Rules(), Seating.usual(2))
    assert storage.values == {}


def test_a_reload_or_a_crash_in_mid_war_resumes_that_round(storage):
    session = play(visit("#hands=7S2S3S4SKS,7H2H3H4H9H", storage), 1)
    assert session.view.kind == "war"
    assert reload(session, storage).view == session.view
    assert finish_work(do(visit("", storage), "resume", session.saved.id)).view == session.view


def test_a_link_with_no_seed_resumes_the_game_that_it_began(storage):
    session = play(visit("#rules=battle", storage), 5)
    again = visit("#RULES=Battle&utm_source=chat", storage)
    assert again.table.game.record == session.table.game.record
    routing.apply(again, again.notice.intent)
    assert finish_work(again).table.game.rounds == 0


def test_a_link_never_destroys_the_game_in_progress(storage):
    mine = play(visit("#seed=0", storage), 5)
    session = visit("#peace&seed=9", storage)
    assert session.table.game.rules.peace
    routing.apply(session, session.notice.intent)
    assert finish_work(session).view == mine.view


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("#piece=1", "Did you mean peace"),
        ("#seed=0&round=9999", "ends after round 150"),
        ("#hands=KS,9H&round=2", "ends after round 1"),
    ],
)
def test_a_bad_link_is_refused_and_leaves_the_saved_game_on_the_table(storage, address, cause):
    mine = play(visit("#seed=4", storage), 3)
    session = visit(address, storage)
    assert cause in refusal_of(session)
    assert session.view == mine.view


def test_a_finished_game_counts_once(storage):
    session = skip_to_end(visit("#seed=0", storage))
    again = reload(session, storage)
    assert again.view.outcome == "all-cards"
    assert again.store.statistics()[:3] == (1, 0, 1)


def test_a_game_opened_part_way_or_rewound_does_not_count(storage):
    skip_to_end(visit("#seed=0&round=3", storage))
    session = play(visit("#seed=1", storage), 9)
    play_on_from(session, 2)
    assert finish_work(session).view.rounds == 2
    assert skip_to_end(session).store.statistics().games == 0


def test_an_ending_by_mistake_can_be_undone(storage):
    session = play(visit("#seed=0", storage), 7)
    before = session.view
    do(session.table, "finish")
    assert finish_work(session).store.statistics().games == 1
    session = reload(session, storage)
    do(session, "undo-ending")
    assert finish_work(session).view == before
    assert session.store.statistics().games == 0
    assert skip_to_end(session).store.statistics().longest == 150
    do(session, "undo-ending")
    assert finish_work(session).view == before
    assert skip_to_end(session).store.statistics().games == 0


def test_the_latest_result_can_be_taken_back_however_many_came_before(storage):
    session = visit("#seed=0", storage)
    for games in range(45):
        do(play(session, 1), "finish")
        do(finish_work(session), "undo-ending")
        assert finish_work(session).store.statistics().games == games
        do(session.table, "finish")
        finish_work(do(finish_work(session), "deal", "seed=0"))


def test_rewinding_gives_back_the_time_of_the_rounds_taken_back():
    session = visit("#seed=0&time_limit=100&round=4&elapsed=80")
    play_on_from(session, 1)
    assert finish_work(session).view.clock == "1:20"


def test_two_tabs_both_count(storage):
    tabs = [visit(f"#seed={seed}", storage) for seed in (0, 1)]
    for tab in tabs:
        skip_to_end(tab)
    assert visit("", storage).store.statistics().games == 2


def test_a_moment_link_replays_the_computers_choices():
    session = play(visit("#rules=battle&prisoners&seed=3&seats=person,easy"), 40)
    assert session.table.game.record.choices
    opened = visit(link.write_moment(session.table.snapshot.moment))
    assert opened.view.seats == session.view.seats
    assert play(opened, 20).view.seats == play(session, 20).view.seats


def test_new_game_keeps_the_old_one_and_play_again_keeps_the_seating(storage):
    session = play(visit("#seed=0", storage), 3)
    seating = Seating.usual(3)._replace(mode="who")
    do(session, "deal", "players=3&mode=who&seed=5")
    assert [game.moment.record.seed for game in finish_work(session).store.games()] == [5, 0]
    do(skip_to_end(session), "play-again")
    assert (finish_work(session).table.seating, session.view.rounds) == (seating, 0)


def test_missed_facts_and_the_clock_are_saved(storage):
    session = visit("#hands=3S4S5S6S,2HAH3H4H&score=sum&mode=maths&time_limit=60", storage)
    do(session.table, "clock")
    session.table.tick(12)
    play(session, 1)
    for key in ("1", "enter"):
        do(session.table, "key", key)
    session.keep()
    again = reload(session, storage)
    assert (again.table.notes.work, again.view.clock) == (((0, "3+4", False, False, 1, 1),), "0:48")


def test_blocked_storage_plays_on(storage):
    storage.blocked = True
    session = skip_to_end(visit("#seed=0", storage))
    assert (session.view.outcome, session.store.saving) == ("all-cards", False)


def test_deleting_everything_leaves_nothing(storage):
    session = skip_to_end(visit("#seed=0", storage))
    do(session, "delete-everything")
    assert finish_work(session).view.rounds == 0
    assert storage.values == {}


def test_a_deletion_that_the_browser_refuses_is_not_called_done(storage):
    session = play(visit("#seed=0", storage), 1)
    storage.blocked = True
    do(session, "delete-everything")
    assert "would not delete" in session.notice.text


def test_playing_on_from_an_untouched_deal_still_counts(storage):
    session = visit("#seed=0", storage)
    play_on_from(session, 0)
    assert skip_to_end(finish_work(session)).store.statistics().games == 1


@pytest.mark.parametrize(("rules", "counts"), [("", True), ("&prisoners", False)])
def test_undoing_finish_now_in_a_war_counts_unless_it_could_guide_a_choice(rules, counts):
    session = play(visit(f"#seed=42{rules}"), 1)
    do(session.table, "finish")
    do(finish_work(session), "undo-ending")
    assert (finish_work(session).view.rounds, session.saved.counts) == (0, counts)


def test_a_reload_in_a_war_does_not_ask_again(storage):
    session = play(visit("#hands=7SKS,7H9H&face_down=0&mode=who", storage), 1)
    assert reload(session, storage).view.question
    do(session.table, "pick", WAR)
    assert reload(finish_work(session), storage).view.kind == "war"


def test_a_link_cannot_call_time_after_the_end():
    assert "already ended" in refusal_of(visit("#hands=KS,9H&round=1&time_called"))
