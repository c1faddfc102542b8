"""Fetches the pinned npm packages, and runs the build's tools under Node."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from war.site import CHECKOUT, BuildError, Files, NoNodeError
from war.site.cache import cached
from war.site.files import read_tree, write_tree

TOOLS = Path(__file__).parent / "tools"
OLDEST_NODE = 20
GET_NODE = f"Install Node.js {OLDEST_NODE} or newer from https://nodejs.org, then try again."


def package(name: str) -> Path:
    """The folder of one of the packages in package.json, fetched if need be."""
    return _installation() / "node_modules" / name


def manifest(name: str) -> Any:
    return json.loads((package(name) / "package.json").read_bytes())


def version(name: str) -> str:
    return str(manifest(name)["version"])


def tool_command(tool: str, *arguments: str) -> list[str]:
    return [_program("node"), str(TOOLS / f"{tool}.mjs"), str(package("")), *arguments]


def run_tool(tool: str, inputs: Files, *, step: str | None = None) -> Path:
    """Run tools/<tool>.mjs on some files, and return the folder of its results."""

    def make(folder: Path) -> None:
        write_tree(folder / "in", inputs)
        (folder / "out").mkdir()
        if problem := _run(tool_command(tool, "in", "out"), folder):
            raise BuildError(f"the build's {tool} step failed: {problem}")
        shutil.rmtree(folder / "in", ignore_errors=True)

    return cached(step or tool, _pins() | read_tree(TOOLS) | inputs, make) / "out"


def _pins() -> Files:
    return {name: (CHECKOUT / name).read_bytes() for name in ("package.json", "package-lock.json")}


def _installation() -> Path:
    return cached("npm", _pins(), _install)


def _install(folder: Path) -> None:
    _check_node_version()
    npm = _program("npm")
    print(
        "Fetching PyScript, Pyodide and the other libraries from npm (once only)...",
        file=sys.stderr,
    )
    write_tree(folder, _pins())
    options = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
    if problem := _run([npm, "ci", "--prefer-offline", "--loglevel=error", *options], folder):
        raise BuildError(
            f"npm could not download the site's packages ({problem}). "
            "Check the network connection, then try again."
        )


def _check_node_version() -> None:
    found = subprocess.check_output([_program("node"), "--version"], text=True).strip()
    if int(found.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise NoNodeError(f"Node.js {found} is too old to build the site. {GET_NODE}")


def _program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise NoNodeError(f"building the site needs `{name}`, which is not on the PATH. {GET_NODE}")


def _run(command: list[str], folder: Path) -> str | None:
    """Run a program. If it fails, return the start of its complaint as one line."""
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode == 0:
        return None
    lines = [line.strip() for line in done.stderr.splitlines() if line.strip()]
    return "; ".join(lines[:4]) or f"exit status {done.returncode}"
