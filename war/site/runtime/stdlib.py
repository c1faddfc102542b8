"""Works out which modules of the standard library the page can reach.

- Whatever the game imports, inside functions too, and whatever those modules import at the top.
- What the library imports inside a public function, if the game names that function, and inside any
  private function of a module that is there for the game's sake.
- A codec whose name the game spells out, and the few modules that the platform imports from C.

stdlib.*.bin has those that Python needs to start. The others go with the part of the game that
needs them. Each archive is an uncompressed zip, gzipped, of bytecode that the shipped Pyodide
compiled under Node.
"""

from collections.abc import Iterable, Mapping
from typing import TypedDict

# Python, Pyodide and PyScript import these from C or JavaScript, where no statement shows it.
PLATFORM_IMPORTS = (
    "_pylong",  # arithmetic on very long integers
    "_pyodide._future_helper",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.utf_8",
    "numbers",  # for decimal
    "pyodide._package_loader",
    "pyodide.code",
    "pyscript",
    "sitecustomize",
)
# importlib takes the interpreter's own copies of these.
USELESS_IN_A_PAGE = {"importlib._bootstrap", "importlib._bootstrap_external"}
NEVER_CALLED = {
    *("main", "_main", "_parse_args", "_test", "_test_generator"),  # a module's command line
    "__getattr__",  # its lookup of old names, such as __version__
    "_expand_lang",  # gettext's search of the disk, for which locale would add 20 kB
}


class Module(TypedDict):
    """What tools/bytecode.py found in one source file."""

    file: str
    frozen: bool  # The interpreter has its own copy.
    imports: list[str]
    lazy_imports: list[tuple[str, str]]  # a module, and the function that imports it
    names: list[str]
    attributes: list[str]  # each `name.attribute`
    exports: list[str]  # its __all__


def needed_modules(library: Mapping[str, Module], program: Mapping[str, Module]) -> set[str]:
    """The library modules that the interpreter's start and every import in the program lead to."""
    return set(imports_followed(library, program))


def imports_followed(
    library: Mapping[str, Module], program: Mapping[str, Module]
) -> dict[str, set[str]]:
    """Each needed module of the library, and those of its imports that count.

    The library's own imports inside functions would lead to nearly all of it. They count only
    in a public function that the program names, or another module that is there for its sake,
    and in the private functions of such a module.
    """
    base = with_their_imports(PLATFORM_IMPORTS, library)
    wanted = set(base)
    for module in program.values():
        wanted.update(module["imports"], (name for name, _ in module["lazy_imports"]))
        wanted.update(f"encodings.{name.lower().replace('-', '_')}" for name in module["names"])
    while True:
        needed = with_their_imports(wanted, library)
        callers = {**program, **{name: library[name] for name in needed - base}}
        followed = {
            name: {
                *(set(library[name]["imports"]) - USELESS_IN_A_PAGE),
                *(
                    imported
                    for imported, function in library[name]["lazy_imports"]
                    if _is_called(function, name, callers)
                ),
            }
            for name in needed
        }
        wanted = needed.union(*followed.values()) & library.keys()
        if wanted == needed:
            return followed


def _is_called(function: str, home: str, callers: Mapping[str, Module]) -> bool:
    if function in NEVER_CALLED:
        return False
    if function.startswith("_"):
        return home in callers
    return any(function in module["names"] for name, module in callers.items() if name != home)


def with_their_imports(wanted: Iterable[str], library: Mapping[str, Module]) -> set[str]:
    found: set[str] = set()
    waiting = list(wanted)
    while waiting:
        name = waiting.pop()
        if name in library and name not in found:
            found.add(name)
            waiting += [name.rpartition(".")[0], *set(library[name]["imports"]) - USELESS_IN_A_PAGE]
    return found
