"""A pupil's work travels in an exported file, and lasts as long as their game."""

import json

from tests.classroom.pupils import TABLES
from tests.classroom.test_playing_a_task import begin, finish, solve_one
from tests.saves.examples import SCOPE
from tests.saves.test_transfer import WITH_PUPILS, send
from tests.table.helpers import do, finish_work, visit
from war.app.notices import WITHOUT_ITS_TASK
from war.classroom.pupil.task_games import earlier_pupils
from war.saves import MemoryStorage, Store, pupils, values
from war.saves.transfer import Imported


def resumed(session, slot):
    return finish_work(do(session, "resume", slot))


def test_a_half_done_task_is_finished_on_another_device_and_its_result_comes_back():
    school, home = begin(), visit()
    solve_one(school, is_right=False)
    assert send(school.store, home.store) == Imported(games=1, pupils=1)
    resumed(home, school.saved.id)
    assert (home.pupil, home.table.notes.work) == (school.pupil, school.table.notes.work)
    old_file = school.store.export_file()
    result = finish(home).pupil
    assert result.right == len(result.answers) - 1 > 0
    assert home.store.import_file(old_file) == Imported()
    assert send(home.store, school.store).pupils == 1
    for session in (home, school):
        assert session.store.pupils.get(result.pupil)[:2] == (result, "")


def test_practice_that_was_begun_elsewhere_goes_on_here():
    school, home = finish(begin(), slips=2), visit()
    send(school.store, home.store)
    solve_one(finish_work(do(school, "carry-on", school.pupil.pupil)))
    send(school.store, home.store)
    result = finish(resumed(home, school.saved.id)).pupil
    assert (result.practised, len(result.missed), result.to_practise) == (1, 2, [])


def test_the_frozen_sample_opens_each_pupil_at_their_place():
    session = visit()
    imported = session.store.import_file(WITH_PUPILS)
    assert imported.sentences() == ["Imported: 2 saved games, 1 sticker and the work of 2 pupils."]
    progress = [(each.label, each.progress) for each in earlier_pupils(session.store, TABLES)]
    assert progress == [("Ada", "Finished"), ("Ben", "1 problem done")]
    ben, ada = session.store.games()
    assert len(resumed(session, ada.id).view.pupil.missed) == 2
    assert len(finish(resumed(session, ben.id)).pupil.missed) == 1


def test_a_game_from_a_file_with_no_pupils_opens_and_says_that_it_has_no_task():
    session, released = visit(), json.loads(WITH_PUPILS)
    del released["pupils"]
    session.store.import_file(json.dumps(released))
    resumed(session, session.store.games()[0].id)
    assert (len(session.table.notes.work), session.notices()) == (1, [WITHOUT_ITS_TASK])


def test_a_clock_that_is_ahead_cannot_keep_an_imported_pupil_the_latest(monkeypatch):
    storage = MemoryStorage()
    with monkeypatch.context() as patch:
        patch.setattr(values, "time", lambda: 4e9)
        away = begin("Ada")
    send(away.store, Store(storage, SCOPE))
    assert begin("Ben", storage=storage).store.pupils.newest_first()[0].result.name == "Ben"


def test_only_the_latest_pupils_are_kept_and_any_whose_game_is_still_saved(monkeypatch):
    monkeypatch.setattr(pupils, "PUPILS_KEPT", 2)
    storage = MemoryStorage()
    ada, ben = begin("Ada", storage=storage), begin("Ben", storage=storage)
    solve_one(ada)
    ben.store.forget_game(ben.saved.id)
    for name in ("Cy", "Di"):
        session = begin(name, storage=storage)
    assert [each.result.name for each in session.store.pupils.newest_first()] == ["Di", "Cy", "Ada"]
    assert finish(resumed(session, ada.saved.id)).pupil.answers
