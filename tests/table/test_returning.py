"""People find the game that they left, and only their own games count."""

import pytest

from tests.table.helpers import do, finish_work, moment_link, play, visit
from war import link
from war.app import arrival, routing
from war.app.session import Session
from war.saves import MemoryStorage
from war.table.play.quiz import WAR
from war.ui import intents

MOMENT = "#seed=42&round=10"


@pytest.fixture
def storage():
    return MemoryStorage()


def done(session, *intents):
    for intent in intents:
        finish_work(do(session, intent))
    return session


def test_a_deal_that_was_shared_is_kept(storage):
    session = visit("", storage)
    session.keep_unplayed()
    again = visit("", storage, session.saved.id)
    assert again.table.game.seed == session.table.game.seed


@pytest.mark.parametrize("other", ["#seed=7", "#peace", MOMENT])
def test_a_game_is_still_found_after_a_look_at_another_link(storage, other):
    mine = play(visit("#seed=42", storage), 1)
    visit(other, storage)
    back = visit("", storage)
    if back.notice:
        routing.apply(back, back.notice.intent)
    assert finish_work(back).view == mine.view


def test_unplayed_copies_of_a_moment_never_pile_up(storage):
    mine = play(visit(MOMENT, storage), 5)
    for address in (MOMENT, MOMENT, "#seed=42&round=11"):
        again = visit(address, storage)
        assert again.notice.intent == intents.RESUME(mine.saved.id)
    assert [game.id for game in again.store.games()] == [mine.saved.id]
    assert visit(MOMENT, storage, again.saved.id).view.rounds == 10


def test_unplayed_copies_that_were_saved_before_are_not_offered(storage):
    mine = play(visit(MOMENT, storage), 5)
    copy = visit(MOMENT, storage)
    copy.store.save_game(copy.saved)
    assert visit(MOMENT, storage).notice.intent == intents.RESUME(mine.saved.id)


def test_a_shared_moment_opens_at_its_very_step():
    session = play(visit("#seed=42&mode=who"), 1)
    assert visit(moment_link(session)).view.question
    do(session, "pick", WAR)
    assert visit(moment_link(play(session, 0))).view.kind == "war"


def test_a_moment_shared_from_a_replay_keeps_its_time():
    session = do(visit("#seed=0&time_limit=100&round=4&elapsed=80"), "look-back", 3)
    assert link.read_link(moment_link(session)).elapsed == 60


@pytest.mark.parametrize("order", ["b a", "a b"])
def test_one_game_in_two_tabs_counts_once(storage, order):
    a = play(visit("#seed=45", storage), 3)
    b = visit("#seed=45", storage)
    for tab in order.split():
        done(a, "skip") if tab == "a" else done(b, "finish", "undo-ending", "skip")
    assert (a.store.statistics().games, a.store.stickers()) == (1, 1)


def test_games_from_the_lab_or_typed_hands_earn_a_sticker_but_do_not_count(storage):
    typed = done(play(visit("#hands=KSQS,9H2H", storage), 1), "skip")
    watched = finish_work(do(visit("", storage), "watch", "seed=3"))
    watched = done(visit("#seed=3", storage, play(watched, 3).saved.id), "skip")
    assert [session.view.ending.sticker for session in (typed, watched)] == [1, 2]
    assert watched.store.statistics().games == 0
    assert done(watched, "play-again", "skip").store.statistics().games == 1


@pytest.mark.parametrize(
    ("intent", "players"), [(("stop-opening",), 2), (("deal", "players=3"), 3)]
)
def test_a_long_opening_can_be_left(storage, intent, players):
    session = Session(visit("", storage).store)
    arrival.arrive(session, "#decks=4&face_down=0&pickup=seat&seed=1&round=61000")
    session.work(lambda: False)
    assert 0 < session.opening.progress < 0.01
    view = finish_work(do(session, *intent)).view
    assert (view.rounds, len(view.seats)) == (0, players)


def test_a_character_and_a_name_are_remembered(storage):
    session = do(do(play(visit("#seed=0", storage), 2), "set", "name=Jo"), "animal", "pig")
    for each in (session, visit("#peace", storage)):
        seats = each.view.layout.seats
        assert [(seat.name, seat.character) for seat in seats] == [("Jo", "pig"), ("Owl", "owl")]
    assert session.view.rounds == 2
    assert visit("#names=ana", storage).view.layout.seats[0].name == "Ana"
