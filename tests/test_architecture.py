"""Imports point one way, toward the rules, and each room stays small."""

import ast
import sys
from collections import Counter
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "war"
MOST_FILES_IN_A_FOLDER = 22
MOST_LINES_OF_DOM = 3500

# Each room may import those on the lines above its own.
FLOORS = (
    ("text",),
    ("engine", "cards", "events", "files"),
    ("players", "link"),
    ("maths",),
    ("classroom.records",),
    ("saves",),
    ("ui",),
    ("markup",),
    ("table",),
    ("family",),
    ("classroom", "together", "lab"),
    ("app",),
    ("web", "site"),
    ("cli",),
)
FLOOR_OF = {room: floor for floor, rooms in enumerate(FLOORS) for room in rooms}
# Any other room has the standard library alone.
LIBRARIES = {
    **dict.fromkeys(("ui", "markup", "table", "family", "classroom"), ("htpy",)),
    **dict.fromkeys(("together", "lab", "app"), ("htpy",)),
    "web": ("htpy", "js", "pyodide", "pyscript", "polyscript"),
    "site": ("babel",),
    "cli": ("tqdm",),
}
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}
# The package's two front doors, war.simulate and python -m war, may import any room.
ROOMED = [name for name in MODULES if name not in ("war", "war.__main__")]


def room_of(module):
    rooms = (room for room in FLOOR_OF if f"{module}.".startswith(f"war.{room}."))
    return max(rooms, key=len, default="engine")


def imported_by(source):
    """Every module that it imports: at the top, inside a function, or only for its types."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            whole = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in whole)


@cache
def imports():
    return {name: set(imported_by(MODULES[name].read_text("utf-8"))) for name in ROOMED}


def may_import(module, imported):
    room, top = room_of(module), imported.partition(".")[0]
    if top != "war":
        return top in sys.stdlib_module_names or top in LIBRARIES.get(room, ())
    other = room_of(imported)
    return other == room or FLOOR_OF[other] < FLOOR_OF[room] or room in ("cards", "events")


def circle_in(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_imports_point_toward_the_rules():
    wrong = [(m, i) for m, found in imports().items() for i in found if not may_import(m, i)]
    assert wrong == []


def test_no_modules_import_each_other_even_inside_functions():
    assert circle_in(imports()) == []


def test_every_module_is_in_a_room():
    assert {name.split(".")[1] for name in ROOMED} <= FLOOR_OF.keys()


def test_the_checks_see_imports_in_every_form():
    source = "import js\nfrom war import link, Game\ndef f():\n    from war.web.dom import find"
    assert set(imported_by(source)) == {"js", "war.link", "war", "war.web.dom"}
    assert not may_import("war.table.play.table", "war.web.dom")
    assert not may_import("war.table.play.table", "js")
    assert not may_import("war.classroom.records.tasks", "war.saves")
    assert circle_in({"a": {"b"}, "b": {"a"}})


def test_no_folder_is_crowded():
    files = Counter(path.parent for path in MODULES.values() if path.name != "__init__.py")
    assert [folder for folder, count in files.items() if count > MOST_FILES_IN_A_FOLDER] == []


def test_the_dom_layer_is_thin():
    sources = [path.read_text("utf-8") for path in (PACKAGE / "web").rglob("*.py")]
    assert sum(source.count("\n") for source in sources) < MOST_LINES_OF_DOM


@pytest.mark.parametrize("raw", ["innerHTML", "outerHTML", "insertAdjacentHTML", "Markup("])
def test_markup_reaches_the_page_in_one_place_and_nothing_passes_for_it(raw):
    users = {name for name in ROOMED if raw in MODULES[name].read_text("utf-8")}
    assert users <= {"war.web.patching", "war.web.dom"}
