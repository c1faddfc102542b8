"""The site's runtime/ folder: PyScript, Pyodide, and all Python code as bytecode."""

import gzip
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from war.site import CHECKOUT, BuildError, Files, libraries, node
from war.site.files import fingerprint, named_by_content, pack, read_tree, under, unpack
from war.site.interpreter import GLUE, LOADER, WASM, without_unused_exports
from war.site.start import with_the_start
from war.site.stdlib import Module, needed_modules

NEVER_SHIPPED = ("war/site/", "war/cli/", "war/__main__.py", "war/lab/processes.py")
# PyScript loads its error plugin even when that is turned off.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")
OVERLAY_FOLDER = Path(__file__).parent / "overlay"
STOOD_IN = (
    *("concurrent/futures/__init__.py", "logging/__init__.py", "pathlib/__init__.py"),
    *("pyscript/display.py", "signal.py", "socket.py", "subprocess.py", "threading.py"),
)
OVERLAY = {
    "sitecustomize.py": "sitecustomize.py",
    "_colorize.py": "colorize.py",
    "pyodide/_package_loader.py": "package_loader.py",
    "asyncio/__init__.py": "asyncio_init.py",
    **dict.fromkeys(STOOD_IN, "stand_in.py"),
}


@dataclass(frozen=True)
class Runtime:
    """Files whose names change with their contents, and the paths that the page starts from."""

    files: Files
    pyscript: str
    interpreter: str
    downloads: dict[str, str]
    extras: str


def build_runtime(interpreter_source: bytes, package: Files) -> Runtime:
    trimmed = without_unused_exports(_pick(node.package("pyodide"), (LOADER, GLUE, WASM)))
    pyodide = f"runtime/pyodide-{fingerprint(trimmed)}-{node.version('pyodide')}"
    pyscript = f"runtime/pyscript-{node.version('@pyscript/core')}"
    files = under(pyodide, trimmed)
    files |= under(pyscript, _pick(node.package("@pyscript/core") / "dist", PYSCRIPT_FILES))

    downloads = {"wasm": f"{pyodide}/{WASM}"}
    for name, contents in _archives(package).items():
        # One gzip stream is smaller than a zip's many, and the browser inflates it natively.
        # The neutral suffix keeps hosts from unzipping it on the way.
        archive = pack(contents)
        downloads[name] = named_by_content(f"runtime/{name}.bin", archive)
        files[downloads[name]] = gzip.compress(archive, mtime=0)

    lock = json.loads((node.package("pyodide") / "pyodide-lock.json").read_bytes())
    facts = {"pyodide": pyodide, "downloads": downloads, "lockInfo": lock["info"]}
    script = f"const RUNTIME = {json.dumps(facts)};\n".encode() + interpreter_source
    interpreter = named_by_content("runtime/python.js", script)
    files[interpreter] = script
    extras = downloads.pop("extras")
    return Runtime(files, f"{pyscript}/core.js", interpreter, downloads, extras)


def shipped_package() -> Files:
    files = under("war", read_tree(CHECKOUT / "war"))
    return {
        name: data
        for name, data in files.items()
        if not name.startswith(NEVER_SHIPPED) and name.endswith(".py")
    }


def _archives(package: Files) -> dict[str, Files]:
    pyscript = read_tree(node.run_tool("pyscript", {}))
    stdlib = unpack(node.package("pyodide") / "python_stdlib.zip")
    overlay = {name: (OVERLAY_FOLDER / file).read_bytes() for name, file in OVERLAY.items()}
    game, library = (
        _compile("game", package),
        _compile("stdlib", stdlib | pyscript | libraries.sources() | overlay),
    )

    program, modules = _modules(game), _modules(library)
    _refuse_stand_ins(program, modules)
    first = {name: program[name] for name in with_the_start(program)}
    _refuse_early_imports(first, program)
    needed_by_python, needed_first = needed_modules(modules, {}), needed_modules(modules, first)
    needed_later = needed_modules(modules, program) - needed_first
    return {
        "stdlib": _bytecode(library, needed_by_python),
        "game": _bytecode(game, first) | _bytecode(library, needed_first - needed_by_python),
        "extras": _bytecode(game, program.keys() - first) | _bytecode(library, needed_later),
    }


def _refuse_stand_ins(program: dict[str, Module], library: dict[str, Module]) -> None:
    hollow = {name for name, module in library.items() if module["file"][:-1] in STOOD_IN}
    for name, module in program.items():
        if used := hollow & {*module["imports"], *dict(module["lazy_imports"])}:
            raise BuildError(f"{name} imports {min(used)}, which the page has only a stand-in for")


def _refuse_early_imports(first: dict[str, Module], program: dict[str, Module]) -> None:
    for name, module in first.items():
        if later := (program.keys() - first) & set(module["imports"]):
            raise BuildError(f"{name} imports {min(later)}, which war/site/start.py does not list")


def _bytecode(compiled: Path, names: Iterable[str]) -> Files:
    modules, bytecode = _modules(compiled), unpack(compiled / "bytecode.zip")
    files = (modules[name]["file"] for name in names if not modules[name]["frozen"])
    return {file: bytecode[file] for file in files}


def _compile(step: str, files: Files) -> Path:
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    return node.run_tool("compile", {"sources.zip": pack(sources)}, step=step)


def _modules(compiled: Path) -> dict[str, Module]:
    modules: dict[str, Module] = json.loads((compiled / "imports.json").read_bytes())
    return modules


def _pick(folder: Path, patterns: tuple[str, ...]) -> Files:
    return {path.name: path.read_bytes() for each in patterns for path in folder.glob(each)}
