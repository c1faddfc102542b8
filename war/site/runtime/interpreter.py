"""Pyodide without the exports that only a compiled package would use. The site loads none.

Otherwise every start would wrap some 8,000 of them, and put each into a table.
"""

import re

from war.site import BuildError, Files
from war.site.runtime.wasm import with_only_exports

WASM, GLUE, LOADER = "pyodide.asm.wasm", "pyodide.asm.mjs", "pyodide.mjs"
# The glue declares a variable for every export, and then fills each in.
_BINDINGS = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]*)\}")
_BINDING = re.compile(r'([\w$]+)=[^;]*wasmExports\["([^"]+)"\][^;]*')
_WORD = re.compile(r"[\w$]+")


def without_unused_exports(pyodide: Files) -> Files:
    """Drops each export that Pyodide's JavaScript names nowhere else."""
    glue = pyodide[GLUE].decode()
    if not (found := _BINDINGS.search(glue)):
        raise BuildError(f"{GLUE} has changed its form. See war/site/runtime/interpreter.py.")
    before, after = glue[: found.start()], glue[found.end() :]
    words = set(_WORD.findall(before + after + pyodide[LOADER].decode()))
    used = [each for each in _BINDING.finditer(found[2]) if not words.isdisjoint(each.groups())]

    variables = ",".join(sorted({each[1] for each in used} | words & set(found[1].split(","))))
    statements = ";".join(each[0] for each in used)
    glue = f"{before}var {variables};function assignWasmExports(wasmExports){{{statements}}}{after}"
    wasm = with_only_exports(pyodide[WASM], words | {each[2] for each in used})
    return pyodide | {GLUE: glue.encode(), WASM: wasm}
