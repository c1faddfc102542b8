"""The site's licences.txt: who made each part that it ships, and on what terms."""

from war.site import CHECKOUT, libraries, node
from war.site.fonts import FACES

RULE = "=" * 78

# Pyodide's npm package has no licence file, so its terms are given by address.
PYODIDE = """\
Pyodide {version}, by the Pyodide contributors and Mozilla
{rule}

Under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
This site ships it without its unused exports, and with a stand-in for its package loader.

It contains Python, Copyright (c) 2001 Python Software Foundation; All Rights Reserved, under
the PSF License Agreement. That licence, and those of the libraries built into Python, are at
https://docs.python.org/3/license.html
This site ships part of Python's standard library, compiled to bytecode without docstrings.

It is built with Emscripten, by the Emscripten authors, under the MIT License:
https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""
CREDITS = {
    **{face.package: f"The {face.family} typeface" for face in FACES},
    "idiomorph": "Patching the page",
    "uqr": "QR codes",
    "qr-scanner": "Reading QR codes",
    "write-excel-file": "Spreadsheets",
    "fflate": "Part of write-excel-file",
    "mqtt": "Live play, if the site names a relay (see also vendor/mqtt-licences.txt)",
    "@pyscript/core": "PyScript",
}
# PyScript's one script has its dependencies bundled in. The others' are not shipped.
BUNDLED = "@pyscript/core"


def build_licences() -> bytes:
    own = (CHECKOUT / "LICENSE").read_text("utf-8")
    sections = [
        f"War\n{RULE}\n\n{own}",
        PYODIDE.format(version=node.version("pyodide"), rule=RULE),
        *(_section(name, title) for name, title in CREDITS.items()),
        *(f"Markup: {pin}\n{RULE}\n\n{libraries.licence(pin)}" for pin in libraries.pins()),
        *(_section(name, "Part of PyScript") for name in sorted(_dependencies(BUNDLED))),
    ]
    return "\n\n".join(sections).encode()


def build_bundle_licences(name: str, title: str) -> bytes:
    """The licences of a library that only some sites ship, as one script with its dependencies."""
    parts = sorted(part for part in _dependencies(name) if not part.startswith("@types/"))
    sections = [_section(name, title), *(_section(part, f"Used by {title}") for part in parts)]
    return "\n\n".join(sections).encode()


def _section(name: str, title: str) -> str:
    folder = node.package(name)
    texts = [path.read_text("utf-8") for path in sorted(folder.glob("LICEN[CS]E*"))]
    terms = "\n".join(texts) or f"Licence: {node.manifest(name)['license']}\n"
    return f"{title}: {name} {node.version(name)}\n{RULE}\n\n{terms}"


def _dependencies(name: str) -> set[str]:
    direct = set(node.manifest(name).get("dependencies", ()))
    return direct.union(*map(_dependencies, direct))
