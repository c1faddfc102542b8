"""The standard library is cut by what the sources import."""

import json
import zipfile

import pytest

from war.site.stdlib import needed_modules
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
    "encodings/cp1252.py": "",
}


@pytest.fixture
def needed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def scan(sources):
        with zipfile.ZipFile("sources.zip", "w") as archive:
            for name, source in sources.items():
                archive.writestr(name, source)
        assert compile_archive("sources.zip") is None
        return json.loads((tmp_path / "imports.json").read_bytes())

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
        ("b''.decode('CP1252')", {"encodings.cp1252"}),
    ],
)
def test_needed_modules(needed, program, modules):
    assert needed(program) == modules
