"""What differs on Windows and macOS."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

from war import Rules, simulate
from war.cli.main import main
from war.lab.run import processes

ROOT = Path(__file__).parents[2]


def python(*words, **environment):
    command = [sys.executable, *words]
    return subprocess.run(
        command, env=os.environ | environment, cwd=ROOT, capture_output=True, check=False
    )


@pytest.mark.parametrize(("link", "status"), [("seed=1&round=1&names=Łucja", 0), ("hands=Ł,2", 2)])
def test_output_is_utf_8_whatever_the_code_page(link, status):
    done = python("-m", "war", "replay", link, PYTHONIOENCODING="cp1252")
    assert done.returncode == status
    assert "ł" in (done.stdout + done.stderr).decode().lower()


def test_workers_that_are_spawned_and_not_forked():
    program = (
        "import multiprocessing, sys; from war.cli.main import main;"
        "multiprocessing.set_start_method('spawn'); main(sys.argv[1:])"
    )
    flags = ["--prisoners", "--strategy", "Q", "-n", "20", "--workers", "2", "--json"]
    found = json.loads(python("-c", program, "simulate", *flags).stdout)
    summary = simulate(Rules(prisoners=True), 20, strategies=["Q", "Q"])
    assert found["mean_rounds"] == summary.mean_rounds


def test_windows_waits_on_no_more_workers_than_it_can(monkeypatch):
    waited_on, wait = [], processes.wait
    monkeypatch.setattr(processes, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(
        processes, "wait", lambda pipes: waited_on.append(len(pipes)) or wait(pipes)
    )
    rules = Rules(round_limit=1)
    assert simulate(rules, 200, workers=64) == simulate(rules, 200)
    assert max(waited_on) == 61


def test_the_version_is_the_projects(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert capsys.readouterr().out == f"war {project['version']}\n"


def test_the_manual_quotes_links_as_every_shell_understands():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        assert "war replay '" not in page.read_text("utf-8"), page
