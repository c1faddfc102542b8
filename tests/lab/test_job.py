"""What the page's workers play, and what the page says of it."""

import json
from types import SimpleNamespace

import pytest

from war import Rules, simulate
from war.lab import worker
from war.lab.questions.experiment import Experiment
from war.lab.screens import listing
from war.lab.screens.job import Job
from war.lab.screens.listing import Listing

READY = SimpleNamespace(state="ready", ready=1)
RULES = Rules(round_limit=10)


def play_a_batch(work):
    task = work.next_task()
    task.then(worker.play(*task.arguments))


@pytest.fixture
def job():
    return Job(Experiment("own", RULES, games=100, seed=4))


def test_no_game_is_missed_when_a_worker_dies_or_the_run_is_stopped(job):
    play_a_batch(job)
    job.next_task().then(None)
    job.is_stopped = True
    assert job.next_task() is None
    assert job.status(READY) == ("stopped", "Stopped at 2 of 100 games.", "Carry on")
    job.is_stopped = False
    while not job.run.is_complete:
        play_a_batch(job)
    assert job.run.summaries == [simulate(RULES, 100, 4)]
    assert job.status(READY) == ("done", "100 games played.", "New deals")


def test_new_deals_follow_on_and_wrap_at_the_last_seed(job):
    assert job.experiment.with_next_deals().seed == 104
    assert Experiment("own", RULES, games=100, seed=10**12 - 150).with_next_deals().seed == 0


def test_the_rows_of_a_stopped_run_are_its_games_even_if_a_worker_dies(job):
    play_a_batch(job)
    job.is_stopped = True
    rows = Listing(job, keep=str, ending="csv")
    rows.next_task().then(None)
    while rows.share_done < 1:
        play_a_batch(rows)
    assert [line.split(",")[0] for line in "".join(rows.pieces).splitlines()] == ["seed", "4", "5"]


@pytest.mark.parametrize(("room", "games"), [(200, 100), (7, 3)])
def test_a_workbook_has_as_many_games_of_each_rule_set_as_fit(monkeypatch, room, games):
    monkeypatch.setattr(listing, "MOST_GAMES_IN_A_WORKBOOK", room)
    job = Job(Experiment("own", RULES, versus=Rules(round_limit=10, players=3), games=100))
    while not job.run.is_complete:
        play_a_batch(job)
    rows = Listing(job, keep=str, ending="xlsx")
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
