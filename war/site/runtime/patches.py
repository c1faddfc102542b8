"""The files that replace parts of Python's library, and a check that the game can live with them.

docs/site.md says what each one saves.
"""

from collections.abc import Collection, Mapping
from pathlib import Path

from war.site import BuildError, Files
from war.site.runtime.stdlib import Module, imports_followed, needed_modules, with_their_imports

OVERLAY_FOLDER = Path(__file__).parent / "overlay"
STOOD_IN = (
    *("concurrent/futures/__init__.py", "logging/__init__.py", "pathlib/__init__.py"),
    *("pyscript/display.py", "socket.py", "subprocess.py", "threading.py"),
)
OVERLAY = {
    "sitecustomize.py": "sitecustomize.py",
    "_colorize.py": "colorize.py",
    "pyodide/_package_loader.py": "package_loader.py",
    "asyncio/__init__.py": "asyncio_init.py",
    **dict.fromkeys(STOOD_IN, "stand_in.py"),
}
# What else the page cannot do, by the modules and names that would try.
LOST = {
    "loads no compiled code": ("ctypes", "_ctypes"),
    "cannot look inside its packages": ("importlib.metadata", "importlib.resources", "pkgutil"),
    "has no catalogues on disk": ("gettext.find", "gettext.install", "gettext.translation"),
    "cannot block": ("asyncio.run", "pyodide.ffi.run_sync"),
    "has only a stand-in for what that needs": (
        *("asyncio.run_coroutine_threadsafe", "asyncio.wrap_future"),
        *("os.popen", "pyscript.HTML"),
    ),
}
# The game is compiled without these, and each name here would read them.
READERS_OF_TYPES_AND_DOCSTRINGS = {
    *("__annotations__", "annotationlib", "get_annotations", "get_type_hints"),
    *("singledispatch", "singledispatchmethod", "__doc__", "getdoc"),
}
# hashlib logs only if the interpreter lacks a hash.
HARMLESS = {("hashlib", "logging")}


def overlay_sources(overlay: Mapping[str, str]) -> Files:
    return {name: (OVERLAY_FOLDER / file).read_bytes() for name, file in overlay.items()}


def refuse_what_would_break(
    program: Mapping[str, Module], library: Mapping[str, Module], overlay: Collection[str]
) -> None:
    """Stop the build if the game uses what a patch took away, itself or through the library."""
    replaced = {name for name, module in library.items() if module["file"][:-1] in overlay}
    lost = dict.fromkeys(_left_out_of_asyncio(library), "has only part of asyncio")
    lost |= dict.fromkeys(replaced - {"asyncio"}, "has only a stand-in for it")
    lost |= {name: reason for reason, names in LOST.items() for name in names}
    # These start with the platform, and the stand-ins were written to suit them.
    checked = needed_modules(library, {})
    followed = imports_followed(library, program)

    def check(name: str, module: Module, imports: set[str], path: list[str]) -> None:
        modules = imports | {each.rpartition(".")[0] for each in imports}
        members = {each for each in module["attributes"] if each.partition(".")[0] in modules}
        for used in sorted((modules | members) & lost.keys()):
            if (name, used) not in HARMLESS:
                chain = ", which uses ".join([*path[1:], used])
                raise BuildError(
                    f"{path[0]} uses {chain}, but the page {lost[used]}. See docs/site.md."
                )
        for other in sorted(imports & followed.keys() - checked):
            checked.add(other)
            check(other, library[other], followed[other], [*path, other])

    for name, module in program.items():
        if read := READERS_OF_TYPES_AND_DOCSTRINGS.intersection(module["names"]):
            raise BuildError(
                f"{name} uses {min(read)}, but the page has no annotations or docstrings. "
                "See docs/site.md."
            )
        check(name, module, {*module["imports"], *dict(module["lazy_imports"])}, [name])


def refuse_packages(settings: Mapping[str, object]) -> None:
    """Stop the build if pyscript.toml asks for the package loader, which is a stand-in."""
    if keys := settings.keys() & {"packages", "files"}:
        raise BuildError(f"pyscript.toml has `{min(keys)}`, but the page installs nothing.")


def _left_out_of_asyncio(library: Mapping[str, Module]) -> set[str]:
    kept = with_their_imports(["asyncio"], library)
    left_out = (name for name in library.keys() - kept if name.startswith("asyncio."))
    return {f"asyncio.{each}" for name in left_out for each in library[name]["exports"]}
