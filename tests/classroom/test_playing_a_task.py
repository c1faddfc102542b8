import pytest

from tests.classroom.pupils import TABLES, result
from tests.table.helpers import answer, do, finish_work, press, refusal_of, visit, work_through
from tests.visit import parse, words
from war.classroom.pupil.task_games import earlier_pupils, one_deal
from war.classroom.records.result_links import results_in, write_result
from war.classroom.records.tasks import new_task
from war.maths.topics import LEVELS
from war.saves import MemoryStorage
from war.table.maths.ending import printout
from war.table.maths.praise import of_a_result
from war.ui import intents


def begin(name="Ada", task=TABLES, storage=None):
    session = visit(f"#{task.link}", storage)
    assert not refusal_of(session)
    return finish_work(do(session, "begin-task", f"{task.link} {name}"))


def finish(session, slips=0):
    work_through(session, range(slips))
    return session


def solve_one(session, *, is_right=True):
    while not session.table.question:
        press(session.table)
    answer(session.table, is_right=is_right)
    session.keep()


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_is_played_practised_and_handed_in(level):
    session = finish(begin(task=new_task("", level, one_deal(level))), slips=2)
    first = session.pupil
    assert first.right == len(first.answers) - 2 == len(session.table.notes.work) - 2
    finish(finish_work(do(session, "carry-on", first.pupil)))
    assert {each.fact for each in session.table.notes.work} >= set(first.missed)
    [handed_in] = results_in(write_result(session.pupil))
    assert (handed_in.right, handed_in.practised, handed_in.to_practise) == (first.right, 1, [])


def test_later_games_show_the_score_in_the_code_and_keep_every_new_slip():
    session = finish(begin(task=new_task("", "times-7", 3)), slips=3)
    ending = finish(finish_work(do(session, "carry-on", session.pupil.pupil))).view.ending
    [marks] = ending.work.pupils
    assert ending.announced.startswith("Well done! First game: 9 of 12. Practice: 6 of 6.")
    assert (len(marks.work), len(marks.mended), marks.missed) == (12, 3, [])
    finish(finish_work(do(session, "carry-on", session.pupil.pupil)), slips=7)
    slips = {each.fact for each in session.table.notes.work if not each.is_right}
    assert len(session.view.ending.work.to_practise) == len(slips) == 7
    finish(finish_work(do(session, "carry-on", session.pupil.pupil)))
    assert {each.fact for each in session.table.notes.work} == slips
    assert (session.pupil.right, session.pupil.to_practise) == (9, [])


def test_a_fact_that_was_asked_twice_is_printed_once():
    sheet = parse(printout(of_a_result(result(right="2x3 2x3 7x8", missed="7x8"))))
    assert [words(each) for each in sheet.select(".facts")] == ["7 × 8 = 56", "2 × 3 = 6"]
    assert len(sheet.select(".is-won")) == 3


def test_only_a_teachers_trial_is_one_and_no_pupil_is_offered_it():
    storage = MemoryStorage()
    session = finish_work(do(visit("", storage), "try-task", TABLES.link))
    solve_one(session)
    assert visit("", storage, session.saved.id).pupil.is_trial
    assert not begin("Teacher", storage=storage).pupil.is_trial
    assert len(earlier_pupils(session.store, TABLES)) == 1


def test_earlier_pupils_are_known_by_name_and_by_how_far_they_got():
    storage = MemoryStorage()
    finish(begin("Ada", storage=storage))
    session = begin("Ben", storage=storage)
    solve_one(session)
    ada, ben = earlier_pupils(session.store, TABLES)
    assert (ada.progress, ada.is_playing, ada.is_latest) == ("Finished", False, False)
    assert (ben.progress, ben.is_playing, ben.is_latest) == ("1 problem done", True, True)
    assert (ada.is_called("ADA"), ada.is_called("Ada B")) == (True, False)


def test_a_times_table_keeps_its_number_whole_in_the_game_and_in_its_practice():
    session = begin(task=new_task("", "times-7", 1))
    for _ in range(2):
        solve_one(session, is_right=False)
        assert " of 7." in session.table.question.slip.advice
        finish_work(do(finish(session), "carry-on", session.pupil.pupil))


def test_one_deal_is_the_same_for_all_and_many_are_not():
    def deals(task):
        return {begin(name, task).table.game.record for name in ("Ada", "Ben")}

    assert len(deals(TABLES)) == 1
    assert len(deals(TABLES._replace(seed=None))) == 2


def test_nothing_ends_or_rewinds_a_task_even_after_a_reload():
    storage = MemoryStorage()
    session = begin(storage=storage)
    for _ in range(3):
        solve_one(session)
    barred = {name for name, action in intents.BY_NAME.items() if not action.for_pupils}
    # The bare address does not open a task, but offers it.
    offered = visit("", storage)
    resumed = finish_work(do(offered, "resume", offered.notice.intent.value))
    for again in (visit("", storage, session.saved.id), resumed):
        view = again.view
        assert (view.pupil.name, view.layout.seats[0].name) == ("Ada", "Ada")
        assert again.table.notes.work == session.table.notes.work
        for intent in barred:
            assert finish_work(do(again, intent, "1")).view == view
    assert {"autoplay", "skip", "finish", "play-on"} <= barred


def test_a_game_is_handed_in_once_however_often_it_is_opened():
    storage = MemoryStorage()
    session = finish(begin(storage=storage), slips=1)
    assert visit("", storage, session.saved.id).pupil == session.pupil
    assert session.pupil.practised == 0


def test_the_next_pupil_starts_clean_and_the_last_can_come_back():
    storage = MemoryStorage()
    ada = finish(begin(storage=storage), slips=3)
    unfinished = begin("Ben", storage=storage)
    solve_one(unfinished, is_right=False)
    second = begin("Ada", storage=storage)
    assert (second.table.game.rounds, second.table.notes.work, second.notices()) == (0, (), [])
    assert second.pupil.pupil != ada.pupil.pupil
    assert not finish(second).pupil.missed
    store = second.store
    assert store.pupils.get(ada.pupil.pupil).result == ada.pupil
    assert not store.missed_facts.to_practise()
    assert (store.statistics().games, store.settings()) == (0, {})
    finish_work(do(second, "carry-on", unfinished.pupil.pupil))
    assert (second.pupil.name, second.table.notes.work) == ("Ben", unfinished.table.notes.work)


def test_another_game_is_no_part_of_the_task():
    session = finish_work(do(begin(), "link", "level=add-5"))
    assert session.view.pupil is None
    assert finish_work(do(session, "skip")).table.is_over
