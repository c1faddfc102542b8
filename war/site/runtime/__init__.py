"""The site's runtime/ folder: PyScript, Pyodide, and all Python code as bytecode."""

import gzip
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from war.site import CHECKOUT, BuildError, Files, libraries, node
from war.site.files import fingerprint, named_by_content, pack, read_tree, under, unpack
from war.site.runtime.interpreter import GLUE, LOADER, WASM, without_unused_exports
from war.site.runtime.patches import OVERLAY, overlay_sources, refuse_what_would_break
from war.site.runtime.stdlib import Module, needed_modules
from war.site.start import with_the_start

NEVER_SHIPPED = ("war/site/", "war/cli/", "war/__main__.py", "war/lab/run/processes.py")
# PyScript loads its error plugin even when that is turned off.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")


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
    for name, contents in archives(package).items():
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


def archives(package: Files, overlay: Mapping[str, str] = OVERLAY) -> dict[str, Files]:
    """The bytecode of each archive. `overlay` says which of the library's files to replace."""
    program, game_code = _compile("game", package)
    library, library_code = compile_library(overlay)
    refuse_what_would_break(program, library, overlay)
    first = {name: program[name] for name in with_the_start(program)}
    _refuse_early_imports(first, program)
    needed_by_python, needed_first = needed_modules(library, {}), needed_modules(library, first)
    needed_later = needed_modules(library, program) - needed_first

    def from_game(names: Iterable[str]) -> Files:
        return _bytecode(program, game_code, names)

    def from_library(names: Iterable[str]) -> Files:
        return _bytecode(library, library_code, names)

    return {
        "stdlib": from_library(needed_by_python),
        "game": from_game(first) | from_library(needed_first - needed_by_python),
        "extras": from_game(program.keys() - first) | from_library(needed_later),
    }


def compile_library(overlay: Mapping[str, str] = OVERLAY) -> tuple[dict[str, Module], Files]:
    """The standard library and the page's other packages: what each module uses, and its code."""
    pyscript = read_tree(node.run_tool("pyscript", {}))
    stdlib = unpack(node.package("pyodide") / "python_stdlib.zip")
    modules, code = _compile("stdlib", stdlib | pyscript | libraries.sources())
    patches, patch_code = _compile("overlay", overlay_sources(overlay))
    return modules | patches, code | patch_code


def _refuse_early_imports(first: dict[str, Module], program: dict[str, Module]) -> None:
    for name, module in first.items():
        if later := (program.keys() - first) & set(module["imports"]):
            raise BuildError(f"{name} imports {min(later)}, which war/site/start.py does not list")


def _bytecode(modules: Mapping[str, Module], code: Files, names: Iterable[str]) -> Files:
    files = (modules[name]["file"] for name in names if not modules[name]["frozen"])
    return {file: code[file] for file in files}


def _compile(step: str, files: Files) -> tuple[dict[str, Module], Files]:
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    compiled = node.run_tool("compile", {"sources.zip": pack(sources)}, step=step)
    return json.loads((compiled / "imports.json").read_bytes()), unpack(compiled / "bytecode.zip")


def _pick(folder: Path, patterns: tuple[str, ...]) -> Files:
    return {path.name: path.read_bytes() for each in patterns for path in folder.glob(each)}
