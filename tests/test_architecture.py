"""Imports point one way, toward the rules."""

import ast
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "war"
BROWSER = {"js", "pyodide", "pyscript", "polyscript"}

# What each part may import besides itself, the engine, the phrase book and the standard library.
ALLOWED = {
    "text": set(),
    "engine": set(),
    "players": set(),
    "link": set(),
    "files": set(),
    "classroom": {"link", "files"},
    "saves": {"link", "classroom"},
    "lab": {"players", "link", "files"},
    "together": set(),
    "table": {"players", "link", "saves", "classroom", "together"},
    "web": {"players", "link", "saves", "classroom", "together", "lab", "table", "files", *BROWSER},
    "site": {"table", "babel"},
    "cli": {"players", "link", "lab", "site", "tqdm"},
}
# The package's two front doors: war.simulate and python -m war.
FRONT_DOORS = {"__init__.py": {"lab"}, "__main__.py": {"cli"}}


def part_of(module):
    top, _, rest = module.partition(".")
    if top != "war":
        return "stdlib" if top in sys.stdlib_module_names else top
    return name if (name := rest.partition(".")[0]) in ALLOWED else "engine"


def imported_parts(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (part_of(alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield from (part_of(f"{node.module}.{alias.name}") for alias in node.names)


@pytest.mark.parametrize("part", ALLOWED)
def test_imports_point_toward_the_rules(part):
    files = [*(PACKAGE / part).rglob("*.py"), *(PACKAGE.glob("*.py") if part == "engine" else ())]
    assert files
    for path in files:
        allowed = {part, "text", "stdlib", *ALLOWED[part], *["engine"] * (part != "text")}
        if path.parent == PACKAGE:
            allowed |= FRONT_DOORS.get(path.name, set())
        assert set(imported_parts(path.read_text("utf-8"))) <= allowed, path


def test_the_check_sees_imports_in_every_form():
    source = "import js\nfrom war import link, Game\ndef f():\n    from war.web.dom import find"
    assert set(imported_parts(source)) == {"js", "link", "engine", "web"}
