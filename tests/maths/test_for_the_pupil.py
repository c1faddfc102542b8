import pytest

from tests.classroom.test_playing_a_task import begin, finish
from tests.table.helpers import answer, do, finish_work, press, visit, work_through
from tests.visit import Visit
from war.classroom.records.tasks import new_task
from war.maths.facts import read_fact
from war.maths.work import missed, of_seat
from war.saves import MemoryStorage
from war.ui import intents


def play(session, slips_of):
    """Each seat slips at its own first so many problems."""
    while not session.view.ending:
        if not (question := session.table.question):
            press(session.table)
            continue
        if len(of_seat(session.table.notes.work, question.seat)) < slips_of[question.seat]:
            answer(session.table, is_right=False)
        answer(session.table)
    session.keep()
    return [of_seat(session.table.notes.work, seat) for seat in range(len(slips_of))]


@pytest.mark.parametrize("slips", [(3, 1), (2, 0), (1, 3, 2)])
@pytest.mark.parametrize(
    "level", ["times-7", "add-10", "hundreds", "fractions-10", "divide-mixed", "decimals-tenths"]
)
def test_in_practice_together_each_gets_only_their_own(level, slips):
    session = visit(f"level={level}&seed=5&seats={','.join('person' for _ in slips)}")
    first = play(session, slips)
    practice = play(finish_work(do(session, "practise", "")), [0] * len(slips))
    for before, after in zip(first, practice, strict=True):
        asked = {each.fact for each in after}
        if missed(before):
            assert asked == set(missed(before))
        else:
            assert asked <= {each.fact for each in before} - set(missed(first[0]))
    assert not session.view.ending.work.to_practise


@pytest.mark.parametrize(
    ("level", "topic"), [("times-7", "Multiply: 7 times table"), ("add-5", "Add: Up to 5 + 5")]
)
def test_a_practices_sheet_names_the_level(level, topic):
    session = visit(f"level={level}&seed=1")
    assert work_through(session, slips=[0]).work.topic == topic
    assert work_through(finish_work(do(session, "practise", "")), slips=[0]).work.topic == topic
    assert work_through(finish_work(do(session, "practise", ""))).work.topic == topic


def test_a_task_ends_on_the_answers_and_a_returning_pupil_prints_them():
    storage, task = MemoryStorage(), new_task("Monday", "times-7", 3)
    session = finish(begin(task=task, storage=storage), slips=2)
    assert session.view.ending.announced == "Well done! 10 of 12 right first time."
    back = Visit(task.link, storage).act(intents.RESULT(session.pupil.pupil))
    sheet = back.text(".printout")
    assert all(read_fact(code).text in sheet for code in session.pupil.to_practise)
    assert "Ada" in sheet
    assert "Multiply: 7 times table" in sheet
    assert back.press("Print my facts").device.sharing.printed


def test_a_fifth_person_who_slipped_has_a_seat_at_the_practice():
    session = visit("level=times-7&seed=5&names=a,b,c,d,eve&seats=" + ",".join(["person"] * 5))
    *_, first = play(session, (0, 0, 0, 0, 2))
    *_, practice = play(finish_work(do(session, "practise", "")), [0] * 4)
    assert session.table.seating.players[3].name == "Eve"
    assert {each.fact for each in practice} == set(missed(first))


@pytest.mark.parametrize("seats", ["person,steady,easy", "steady,person", "easy,person,person"])
def test_people_keep_their_faces_in_a_practice_with_other_seats_and_after_it(seats):
    session = visit(f"level=divide-7&seed=5&seats={seats}")

    def faces():
        return [session.table.cast[seat] for seat in session.table.turns.here]

    before = faces()
    work_through(session, slips=[0])
    work_through(finish_work(do(session, "practise", "")))
    assert (len(session.table.seating.players), faces()) == (2, before)
    finish_work(do(session, "play-again"))
    assert (len(session.table.seating.players), faces()) == (seats.count(",") + 1, before)
