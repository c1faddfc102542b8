import pytest

from tests.classroom.test_playing_a_task import begin, finish
from tests.table.helpers import do, finish_work
from war import link
from war.classroom.records.result_links import results_in, write_result
from war.classroom.records.tasks import new_task, read_task
from war.link.levels import COUNTING, table_of
from war.maths.chosen import facts_of, level_of_facts
from war.maths.topics import is_level, level_title

CHOSEN = {
    "6x7 7x8 9x12": "Multiply",
    "7+8": "Add",
    "9-4 13-6": "Subtract",
    "-3--5 2-7": "Negatives",
    "-3?5 2?4": "Negatives",
    "1/2?3/4 1/2?2/4": "Fractions",
    "^358 ^129": "Biggest number",
    "_35": "Biggest number",
}


@pytest.mark.parametrize(
    "typed", ["times-2-5-10", "TIMES-10-2-5", "times-2,5,10", "times 2, 5, 10, 5", "times-2+5+10"]
)
def test_a_mix_of_tables_is_one_level_however_it_is_typed(typed):
    moment = link.read_link(f"level={typed}&seed=7&players=3")
    assert table_of(moment.record) == "times-2-5-10"
    assert "level=times-2-5-10&" in link.write_fresh_link(moment)
    for hand in moment.record.hands:
        numbers = [COUNTING.index(card.rank) + 1 for card in hand]
        assert sorted(numbers[::2]) == list(range(1, 13))
        assert sorted(numbers[1::2]) == [2] * 4 + [5] * 4 + [10] * 4


@pytest.mark.parametrize("typed", ["times-2-13", "times-0-5", "times-", "add-5-10", "facts-6x7"])
def test_a_link_with_no_such_mix_is_refused(typed):
    with pytest.raises(link.LinkError, match="a maths level, such as"):
        link.read_link(f"level={typed}")


def test_a_mix_is_set_played_practised_and_handed_in():
    task = new_task("", "times-3-4-8", 5)
    assert task.name.endswith(": 3, 4 and 8 times tables")
    session = finish(begin(task=task), slips=2)
    missed = session.pupil.missed
    finish(finish_work(do(session, "carry-on", session.pupil.pupil)))
    assert {each.fact for each in session.table.notes.work} == set(missed)
    [result] = results_in(write_result(session.pupil))
    assert (result.task, result.practised, result.to_practise) == (task, 1, [])


@pytest.mark.parametrize(("codes", "topic"), CHOSEN.items())
def test_a_task_of_chosen_facts_asks_those_and_no_others(codes, topic):
    task = new_task("", level_of_facts(codes.split()), 9)
    assert read_task(f"https://example.org/#{task.link.upper()}").level == task.level
    assert level_title(task.level) == f"{topic}: Chosen facts"
    session = finish(begin(task=task), slips=1)
    assert {each.fact for each in session.pupil.answers} == set(codes.split())
    missed = session.pupil.missed
    finish(finish_work(do(session, "carry-on", session.pupil.pupil)))
    assert {each.fact for each in session.table.notes.work} == set(missed)
    [result] = results_in(write_result(session.pupil))
    assert (result.task, result.practised, result.to_practise) == (task, 1, [])


def test_a_level_takes_the_first_eight_facts_that_fit_one_game():
    tables = [f"{n}x12" for n in range(2, 12)]
    assert facts_of(level_of_facts(["8x7", "7+8", "7x8", "-2x3", *tables])) == ["7x8", *tables[:7]]


@pytest.mark.parametrize("key", ["facts-", "facts-6x77", "facts-6x7-7p8", "facts-7x6", "times-5-2"])
def test_a_key_that_the_game_never_writes_is_no_level(key):
    assert not is_level(key)
