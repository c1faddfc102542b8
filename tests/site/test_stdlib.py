"""The standard library is cut by what the sources import, and they may use only what works."""

import json
import zipfile

import pytest

from war.site import BuildError
from war.site.runtime import archives, compile_library
from war.site.runtime.patches import OVERLAY, refuse_packages, refuse_what_would_break
from war.site.runtime.stdlib import needed_modules
from war.site.tools.bytecode import compile_archive

LIBRARY = {
    "plain.py": "import helper",
    "helper.py": "",
    "box/__init__.py": "",
    "box/lid.py": "from . import hinge",
    "box/hinge.py": "",
    "box/label.py": "",
    "dice.py": "def seed():\n import digest\ndef main():\n import plain",
    "digest.py": "",
    "shy.py": "def _work():\n import digest\ndef _test():\n import plain",
    "encodings/cp1252.py": "",
}


@pytest.fixture
def scan(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def scan(sources):
        with zipfile.ZipFile("sources.zip", "w") as archive:
            for name, source in sources.items():
                archive.writestr(name, source)
        assert compile_archive("sources.zip") is None
        return json.loads((tmp_path / "imports.json").read_bytes())

    return scan


@pytest.fixture
def needed(scan):
    return lambda program: needed_modules(scan(LIBRARY), scan({"game.py": program}))


@pytest.mark.parametrize(
    ("program", "modules"),
    [
        ("", set()),
        ("import plain", {"plain", "helper"}),
        ("class A:\n def f(self):\n  if self: import helper", {"helper"}),
        ("try: pass\nexcept OSError: import helper", {"helper"}),
        ("from box import lid", {"box", "box.lid", "box.hinge"}),
        ("if TYPE_CHECKING: import plain\nelse: import digest", {"digest"}),
        ("import dice\nmain()", {"dice"}),
        ("import dice\ndice.seed()", {"dice", "digest"}),
        ("import shy", {"shy", "digest"}),
        ("b''.decode('CP1252')", {"encodings.cp1252"}),
    ],
)
def test_needed_modules(needed, program, modules):
    assert needed(program) == modules


@pytest.fixture(scope="module")
def real_library():
    return compile_library()[0]


@pytest.mark.parametrize(
    ("program", "complaint"),
    [
        ("import socket", "game uses socket, but the page has only a stand-in"),
        ("def open():\n import smtplib", "game uses smtplib, which uses socket, but"),
        ("from zoneinfo import ZoneInfo", "which uses importlib.resources, but"),
        ("import argparse", "argparse, which uses _colorize, but"),
        ("import asyncio\nasyncio.TaskGroup()", "asyncio.TaskGroup, but the page has only part"),
        ("from asyncio import to_thread", "asyncio.to_thread"),
        ("import os\nos.popen('ls')", "os.popen"),
        ("from pyscript import HTML", "pyscript.HTML"),
        ("import ctypes.util", "loads no compiled code"),
        ("from pyodide.ffi import run_sync", "cannot block"),
        ("import typing as t\nt.get_type_hints(Intent)", "no annotations"),
        ("print(type(self).__doc__)", "no annotations or docstrings"),
    ],
)
def test_what_a_patch_would_break_is_refused(scan, real_library, program, complaint):
    with pytest.raises(BuildError, match=complaint):
        refuse_what_would_break(scan({"game.py": program}), real_library, OVERLAY)


def test_the_rest_of_the_library_is_allowed(scan, real_library):
    program = "import asyncio, csv, dataclasses, hashlib, html, statistics\nasyncio.Queue()"
    game = scan({"game.py": program})
    assert "statistics" in needed_modules(real_library, game)
    refuse_what_would_break(game, real_library, OVERLAY)


@pytest.mark.soak
def test_the_build_names_the_file_with_a_syntax_error():
    with pytest.raises(BuildError, match=r"war/web/app\.py, line 2"):
        archives({"war/web/app.py": b"\ndef ("})


def test_the_build_refuses_a_start_that_imports_from_the_extras():
    package = {"war/web/app.py": b"import war.dialog", "war/dialog.py": b""}
    with pytest.raises(BuildError, match=r"war\.web\.app imports war\.dialog, which .*start\.py"):
        archives(package)


def test_the_build_refuses_a_queue_in_a_dialog():
    with pytest.raises(BuildError, match=r"war\.dialog uses queue, which uses threading, but"):
        archives({"war/dialog.py": b"import queue"})


@pytest.mark.parametrize("key", ["packages", "files"])
def test_settings_that_need_the_package_loader_are_refused(key):
    with pytest.raises(BuildError, match=key):
        refuse_packages({key: ["numpy"], "sync_main_only": True})
