import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from war.site.cache import cached


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("WAR_CACHE", str(tmp_path))


def test_work_is_done_again_only_for_other_inputs():
    made = []
    for source in (b"one", b"one", b"two"):
        cached("step", {"source": source}, made.append)
    assert len(made) == 2


def test_builds_that_race_all_get_the_one_whole_result(tmp_path):
    all_begun = threading.Barrier(4)

    def make(folder):
        all_begun.wait(60)
        (folder / "result").write_text("whole")

    with ThreadPoolExecutor(4) as pool:
        (result,) = set(pool.map(lambda _: cached("step", {}, make), range(4)))
    assert (result / "result").read_text() == "whole"
    assert list(result.parent.iterdir()) == [result]


def test_long_unused_results_make_way():
    old, recent = (cached("step", {name: b""}, print) for name in ("old", "recent"))
    os.utime(old, (0, 0))
    new = cached("step", {"new": b""}, print)
    assert set(new.parent.iterdir()) == {recent, new}
