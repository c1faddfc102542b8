"""Works out which modules of the standard library the page can reach."""

from collections.abc import Iterable, Mapping
from typing import TypedDict

# The interpreter imports these from C, where no import statement shows it.
IMPORTED_FROM_C = (
    "_pylong",  # arithmetic on very long integers
    "copyreg",
    "encodings.ascii",
    "encodings.latin_1",
    "traceback",
    "warnings",
)
COMMAND_LINE_ENTRIES = {"main", "_main", "_test", "test"}


class Module(TypedDict):
    """What tools/bytecode.py found in one source file."""

    file: str
    frozen: bool  # The interpreter has its own copy.
    imports: list[str]
    lazy_imports: list[tuple[str, str]]  # a module, and the function that imports it
    names: list[str]


def needed_modules(
    library: Mapping[str, Module], program: Mapping[str, Module], at_start: Iterable[str]
) -> set[str]:
    """The library modules that the interpreter's start and every import in the program lead to.

    The library's own imports inside functions would lead to nearly all of it. They count only
    if the function is named by the program, or by a module that is there for the program's sake.
    """
    base = _with_their_imports({*at_start, *IMPORTED_FROM_C}, library)
    wanted = set(base)
    for module in program.values():
        wanted.update(module["imports"], (name for name, _ in module["lazy_imports"]))
        wanted.update(f"encodings.{name.lower().replace('-', '_')}" for name in module["names"])
    while True:
        needed = _with_their_imports(wanted, library)
        callers = [*program.values(), *(library[name] for name in needed - base)]
        called = {name for module in callers for name in module["names"]} - COMMAND_LINE_ENTRIES
        wanted = needed | {
            imported
            for name in needed
            for imported, function in library[name]["lazy_imports"]
            if function in called and imported in library
        }
        if wanted == needed:
            return needed


def _with_their_imports(wanted: Iterable[str], library: Mapping[str, Module]) -> set[str]:
    found: set[str] = set()
    waiting = list(wanted)
    while waiting:
        name = waiting.pop()
        if name in library and name not in found:
            found.add(name)
            waiting += [name.rpartition(".")[0], *library[name]["imports"]]
    return found
