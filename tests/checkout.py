"""Copies of the project, for tests that edit, package or break it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from war.site import CHECKOUT

SOURCES = ("war", "static", "scripts", "*.toml", "package*.json", "index.html", "LICENSE", "*.md")
# Copies share the checkout's cache, so they download and compile nothing again.
ENVIRONMENT = {"WAR_CACHE": str(CHECKOUT / ".cache"), **os.environ}


def copy_checkout(folder: Path) -> Path:
    folder.mkdir(exist_ok=True)
    for path in (path for pattern in SOURCES for path in CHECKOUT.glob(pattern)):
        if path.is_dir():
            shutil.copytree(path, folder / path.name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(path, folder)
    return folder


def append(file: Path, text: str) -> None:
    file.write_text(file.read_text("utf-8") + text, encoding="utf-8")


def run_python(folder: Path, *arguments, **environment: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=folder,
        env=ENVIRONMENT | environment,
        capture_output=True,
        text=True,
        check=False,
    )


def build(checkout: Path) -> Path:
    """Build a copy's site with its own `war build`."""
    done = run_python(checkout, "-m", "war", "build", "_site")
    assert done.returncode == 0, done.stderr
    return checkout / "_site"
