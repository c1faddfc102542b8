"""Mixes, divisions, decimals and chosen facts as they were sent. Never change a sample's line."""

import json
from pathlib import Path

import pytest

from war.classroom.records.result_links import results_in
from war.classroom.records.tasks import read_task
from war.link import read_link
from war.maths.topics import level_moment, level_title
from war.table.words.sums import printed_on

LINES = Path(__file__).with_name("version_1.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES], ids=lambda c: c["title"])
def test_a_task_its_game_and_its_result_open_as_they_were(case):
    task, moment = read_task(case["task"]), read_link(case["game"])
    assert level_title(task.level) == case["title"]
    assert level_moment(task.level, task.seed) == moment
    name = printed.name if (printed := printed_on(moment)) else str
    assert [", ".join(map(name, hand)) for hand in moment.record.hands] == case["cards"]
    [result] = results_in(case["result"])
    assert (result.task, result.right, result.missed) == (task, 1, [case["missed"]])
