"""The end of a maths game, the facts that are remembered, and practising them."""

import pytest

from tests.table.helpers import answer, do, finish_work, moment_link, press, visit, work_through
from tests.together.network import Network
from war import Game, link
from war.maths.topics import TOPICS, level_of
from war.maths.work import Attempt, missed
from war.saves import MemoryStorage, SavedGame, Store
from war.table.maths.praise import schoolwork


def test_the_work_is_cheered_whoever_wins_the_cards():
    ending = work_through(visit("level=add-10&hands=2SAS2S3S,9H9H8H8H"))
    assert ending.is_happy
    assert ending.announced == "Every one right! 2 of 2 right first time. Owl won the card game."
    ending = work_through(visit("level=add-10&hands=2SAS2S3S,9H9H8H8H&names=Ada"), slips=[1])
    [marks] = ending.work.pupils
    assert (ending.cheer, marks.name, marks.missed) == ("Well done!", "Ada", ["2 + 3 = 5"])


@pytest.mark.parametrize("intents", ["skip", "finish", "autoplay", "skip stop"])
@pytest.mark.parametrize("answers", [0, 1])
def test_a_game_that_was_not_worked_through_is_not_praised(intents, answers):
    storage = MemoryStorage()
    session = visit("level=add-10&seed=3", storage)
    table = session.table
    press(table)
    for _ in range(answers):
        answer(table)
    do(table, intents.split()[0])
    if "stop" in intents:
        table.skip_on(lambda: False)
        do(table, "skip")
    while table.phase == "autoplay":
        table.advance()
    session = visit("", storage, finish_work(session).saved.id)
    ending = work_through(session)
    assert (ending.cheer, ending.is_happy, ending.sticker) == ("Not finished", False, 0)
    assert "won" not in ending.announced


@pytest.mark.parametrize(
    "level", [*(topic.usual for topic in TOPICS.values()), "times-7", "negatives-subtract"]
)
def test_practice_is_a_game_of_the_missed_facts_which_are_then_forgotten(level):
    session = visit(f"level={level}&seed=5")
    work_through(session, slips=[0, 3, 4])
    facts = missed(session.table.notes.work)
    assert session.store.missed_facts.to_practise()
    work_through(finish_work(do(session, "practise")))
    asked = [attempt.fact for attempt in session.table.notes.work]
    assert set(asked) == set(facts)
    assert min(map(asked.count, facts)) >= 2
    assert session.store.missed_facts.to_practise() == []
    replayed = Game.from_record(link.read_link(moment_link(session)).record)
    assert replayed.hands == session.table.game.hands
    assert level_of(finish_work(do(session, "play-again")).saved.moment) == level


def live_times_table():
    """Each of the two has answered one problem."""
    network = Network()
    ann, bob = network.gather("level=times-7&seed=3&seats=person,person")
    network.play(rounds=1)
    assert ann.table.notes.answered == bob.table.notes.answered == 1
    return network, ann, bob


def cheers_of(*devices):
    assert all(each.table.is_over for each in devices)
    return [schoolwork(each.table).heading for each in devices]


@pytest.mark.parametrize("wish", ["skip", "finish"])
def test_a_live_game_that_was_cut_short_is_not_praised(wish):
    network, ann, bob = live_times_table()
    ann.do(wish)
    network.wait()
    bob.press_the_notice()
    network.wait(2)
    network.play()
    assert cheers_of(ann, bob) == ["Not finished"] * 2


def test_a_pupil_whom_the_computer_stood_in_for_is_not_praised_but_the_other_is():
    network, ann, bob = live_times_table()
    bob.set_online(False)
    network.wait(60)
    ann.do("stand-in", 1)
    network.play([ann])
    bob.set_online(True)
    network.wait(5)
    network.play()
    assert cheers_of(ann, bob) == ["Every one right!", "Not finished"]


def test_a_game_that_a_link_opened_near_its_end_is_not_praised():
    assert work_through(visit("level=times-7&seed=3&round=11")).cheer == "Not finished"


def test_practice_keeps_the_first_games_marks_through_a_reload_and_more_practice():
    storage = MemoryStorage()
    session = visit("level=times-7&seed=3", storage)
    facts = work_through(session, slips=range(3)).work.to_practise
    session = visit("", storage, finish_work(do(session, "practise")).saved.id)
    [marks] = work_through(session, slips=[0]).work.pupils
    assert marks.words == "First game: 9 of 12. Practice: 5 of 6."
    assert (len(marks.missed), sorted(marks.missed + marks.mended)) == (1, sorted(facts))
    ending = work_through(finish_work(do(session, "practise")))
    [marks] = ending.work.pupils
    assert (ending.cheer, marks.words) == ("Well done!", "First game: 9 of 12. Practice: 3 of 3.")
    assert (len(marks.work), marks.missed, marks.mended) == (12, [], facts)
    [marks] = work_through(finish_work(do(session, "play-again")), slips=range(7)).work.pupils
    # A tie at the last flip of this new deal asks one problem more.
    asked = len(session.table.notes.work)
    assert (marks.words, len(marks.missed)) == (f"{asked - 7} of {asked} right first time.", 7)


def test_facts_that_one_practice_has_no_room_for_come_in_the_next():
    session = visit("level=times-7&seed=3")
    work_through(session, slips=range(10))
    left = [len(work_through(finish_work(do(session, "practise"))).work.to_practise) for _ in "12"]
    assert left == [2, 0]


def test_the_device_offers_only_the_facts_of_a_level_and_can_start_clean():
    session = visit()
    codes = ("7x8", "3x4", "11x12", "3+4", "-3x4", "1/2?2/3")
    session.store.missed_facts.note(Attempt(0, code, is_right=False) for code in codes)
    work_through(finish_work(do(session, "practise", "level=multiply-10&facing")), slips=range(99))
    work = session.table.notes.work
    assert {(each.seat, each.fact) for each in work} == {(s, c) for s in (0, 1) for c in codes[:2]}
    session.store.missed_facts.forget()
    assert session.store.missed_facts.to_practise() == []


def test_export_carries_missed_facts_and_an_old_file_does_not_undo_their_mastery():
    home, school = Store(MemoryStorage(), "/"), Store(MemoryStorage(), "/")
    home.missed_facts.note([Attempt(0, "7x8", False), Attempt(0, "6x9", False)])
    file = home.export_file()
    assert school.import_file(file).sentences() == ["Imported: 2 facts to practise."]
    school.missed_facts.note([Attempt(0, "7x8", True), Attempt(0, "2x2", True)] * 2)
    school.import_file(file)
    home.import_file(school.export_file())
    assert home.missed_facts.to_practise() == school.missed_facts.to_practise() == ["6x9"]


def test_a_times_table_is_dealt_afresh_but_stays_that_table():
    storage = MemoryStorage()
    session = visit("level=times-7", storage)
    first = session.table.game.record
    work_through(session)
    facts = {attempt.fact for attempt in session.table.notes.work}
    assert facts == {f"{min(7, n)}x{max(7, n)}" for n in range(1, 13)}
    again = finish_work(do(session, "play-again")).table.game.record
    assert (level_of(session.saved.moment), again.hands == first.hands) == ("times-7", False)
    assert link.write_fresh_link(session.saved.moment) == "v=1&level=times-7&mode=maths"
    press(session.table)
    session.keep()
    assert level_of(visit("level=times-8", storage).saved.moment) == "times-8"


def test_a_game_saved_before_work_was_kept_still_has_its_count_and_its_missed_facts():
    storage = MemoryStorage()
    moment = link.read_link("score=sum&mode=maths&hands=3S4S,2HAH&round=1")
    old = SavedGame("old", moment, missed=("3 + 4 = 7",), answered=1)
    Store(storage, "/war/").save_game(old, finished=True)
    work = visit("", storage, "old").view.ending.work
    assert (work.words, work.earlier, work.is_praised) == ("1 problem solved.", old.missed, True)
