"""Measures what each patch of the runtime saves: python -m benchmarks.patches [PATCH...]

It builds the runtime without one patch at a time, and counts the instructions of its start under
Node with Valgrind. A clock is too unsteady for differences this small. Each start takes 30 s.
"""

import argparse
import gzip
import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from war.site import Files, node
from war.site.files import pack, write_tree
from war.site.runtime import archives, shipped_package
from war.site.runtime.interpreter import GLUE, LOADER, WASM, without_unused_exports
from war.site.runtime.patches import OVERLAY

# How the names of the files that each patch replaces begin. A real module needs real imports.
PATCHES = {
    "exports": (),
    "importer": ("sitecustomize",),
    "asyncio": ("asyncio", "concurrent", "logging", "socket", "subprocess", "threading"),
    "package-loader": ("pyodide/", "pathlib"),
    "display": ("pyscript/",),
    "colorize": ("_colorize",),
}
COUNTER = ("valgrind", "--tool=cachegrind", "--cache-sim=no", f"--cachegrind-out-file={os.devnull}")
START = ("node", "--predictable", "--liftoff-only", str(Path(__file__).with_suffix(".mjs")))


def runtime_without(patch: str | None) -> Files:
    stock = {name: (node.package("pyodide") / name).read_bytes() for name in (LOADER, GLUE, WASM)}
    dropped = PATCHES[patch] if patch else ()
    overlay = {name: file for name, file in OVERLAY.items() if not name.startswith(dropped)}
    packed = archives(shipped_package(), overlay)
    add = "sys.path.append" if patch == "importer" else "sys.modules['sitecustomize'].importer.add"
    return (stock if patch == "exports" else without_unused_exports(stock)) | {
        "python_stdlib.zip": pack(packed["stdlib"]),
        "game.zip": pack(packed["game"]),
        "start.py": f"import sys; {add}('/lib/game.zip'); import pyscript, war".encode(),
    }


def measure(runtime: Files) -> tuple[int, int]:
    """Returns a runtime's bytes when gzipped, and the instructions that it takes to start."""
    lock = json.loads((node.package("pyodide") / "pyodide-lock.json").read_bytes())
    no_packages = json.dumps(lock | {"packages": {}}).encode()
    with tempfile.TemporaryDirectory() as folder:
        write_tree(Path(folder), runtime | {"pyodide-lock.json": no_packages})
        run = subprocess.run([*COUNTER, *START, folder], capture_output=True, text=True, check=True)
    [count] = re.findall(r"== I +refs: +([\d,]+)", run.stderr)
    size = sum(len(gzip.compress(content)) for content in runtime.values())
    return size, int(count.replace(",", ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patches", nargs="*", metavar="PATCH", help=", ".join(PATCHES))
    chosen = parser.parse_args().patches or list(PATCHES)
    if unknown := set(chosen) - PATCHES.keys():
        parser.error(f"{min(unknown)} is not one of {', '.join(PATCHES)}")
    if not shutil.which("valgrind"):
        parser.error("valgrind is not on the PATH. On Debian: apt-get install valgrind")
    size, instructions = measure(runtime_without(None))
    print("| Without | More bytes | More instructions |\n|---|--:|--:|")
    for patch in chosen:
        larger, slower = measure(runtime_without(patch))
        print(f"| {patch} | {(larger - size) / 1000:.0f} kB | {slower / instructions - 1:.1%} |")


if __name__ == "__main__":
    main()
