"""What the page's workers play, and what the page says of it."""

import json

import pytest

from war import Rules, simulate
from war.lab import worker
from war.lab.questions.experiment import Experiment
from war.lab.screens import listing as rows_job
from war.lab.screens.job import STALLED_SECONDS, Job
from war.lab.screens.listing import RowsJob

RULES = Rules(round_limit=10)


def play_a_batch(job, play=worker.play):
    async def remotely(*arguments):
        return play(*arguments)

    # Nothing in it waits, so one step ends it, with no event loop.
    with pytest.raises(StopIteration):
        job.play(job.next_batch(), remotely).send(None)


@pytest.fixture
def job():
    return Job(Experiment("own", RULES, games=100, seed=4))


def test_no_game_is_missed_when_a_worker_dies_or_the_run_is_stopped(job):
    play_a_batch(job)
    with pytest.raises(ZeroDivisionError):
        play_a_batch(job, lambda *_: 1 / 0)
    job.stop()
    assert job.next_batch() is None
    assert job.status(1, 0) == ("stopped", "Stopped at 2 of 100 games.", "Carry on")
    job.carry_on()
    while not job.is_at_rest:
        play_a_batch(job)
    assert job.run.summaries == [simulate(RULES, 100, 4)]
    assert job.status(1, 0) == ("done", "100 games played.", "New deals")


def test_a_start_that_stalls_or_fails_offers_another_try(job):
    late = STALLED_SECONDS + 1
    assert job.status(0, 1).state == job.status(1, late).state == "starting"
    assert job.status(0, late)[::2] == ("stalled", "Try again")
    assert not job.is_at_rest, "a slow start may still succeed"
    job.stop(has_failed=True)
    assert job.status(0, 1)[::2] == ("failed", "Try again")


def test_new_deals_follow_on_and_wrap_at_the_last_seed(job):
    assert job.experiment.with_next_deals().seed == 104
    assert Experiment("own", RULES, games=100, seed=10**12 - 150).with_next_deals().seed == 0


def test_the_rows_of_a_stopped_run_are_its_games_even_if_a_worker_dies(job):
    play_a_batch(job)
    job.stop()
    rows = RowsJob(job, keep=str, ending="csv")
    with pytest.raises(ZeroDivisionError):
        play_a_batch(rows, lambda *_: 1 / 0)
    while rows.share_done < 1:
        play_a_batch(rows)
    assert [line.split(",")[0] for line in "".join(rows.pieces).splitlines()] == ["seed", "4", "5"]


@pytest.mark.parametrize(("room", "games"), [(200, 100), (7, 3)])
def test_a_workbook_has_as_many_games_of_each_rule_set_as_fit(monkeypatch, room, games):
    monkeypatch.setattr(rows_job, "MOST_GAMES_IN_A_WORKBOOK", room)
    job = Job(Experiment("own", RULES, versus=Rules(round_limit=10, players=3), games=100))
    while not job.is_at_rest:
        play_a_batch(job)
    rows = RowsJob(job, keep=str, ending="xlsx")
    while rows.share_done < 1:
        play_a_batch(rows)
    start, *cells = map(json.loads, "".join(rows.pieces).splitlines())
    names = [
        f"{name}Classic War, {rest}a round limit of 10"
        for name, rest in (("A: ", ""), ("B: ", "3 players, "))
    ]
    assert [row[:2] for row in cells] == [[name, seed] for name in names for seed in range(games)]
    assert {len(row) for row in cells} == {len(start["headings"])}
    assert "first 3 games" in rows.left_out if games == 3 else not rows.left_out
