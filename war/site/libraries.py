"""Fetches the Python libraries that run in the page, which pyproject.toml pins."""

import subprocess
import sys
import tomllib
from pathlib import Path

from war.site import CHECKOUT, BuildError, Files
from war.site.cache import cached
from war.site.files import read_tree


def pins() -> list[str]:
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    return list(project["optional-dependencies"]["page"])


def sources() -> Files:
    return {name: data for name, data in read_tree(_folder()).items() if name.endswith(".py")}


def licence(pin: str) -> str:
    [text] = _folder().glob(f"{pin.replace('==', '-')}.dist-info/licenses/LICENSE*")
    return text.read_text("utf-8")


def _folder() -> Path:
    return cached("pip", {"pins": " ".join(pins()).encode()}, _install)


def _install(folder: Path) -> None:
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    done = subprocess.run(
        [*command, "--target", folder, *pins()], capture_output=True, text=True, check=False
    )
    if done.returncode:
        problem = done.stderr.strip().rpartition("\n")[2]
        raise BuildError(
            f"pip could not download {' and '.join(pins())} ({problem}). "
            "Check that this Python has pip, and the network connection, then try again."
        )
