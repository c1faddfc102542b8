"""Keeps the results of the build's slow steps. Any number of builds may share it at once."""

import contextlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from war.site import CHECKOUT, Files
from war.site.files import fingerprint

UNUSED_SECONDS_BEFORE_REMOVAL = 24 * 60 * 60


def cached(step: str, inputs: Files, make: Callable[[Path], None]) -> Path:
    """Return the folder that `make` filled for these inputs, calling it only the first time."""
    shelf = Path(os.environ.get("WAR_CACHE") or CHECKOUT / ".cache").resolve() / f"war-{step}"
    result = shelf / fingerprint(inputs)
    if result.is_dir():
        result.touch()
        return result
    shelf.mkdir(parents=True, exist_ok=True)
    _remove_unused(shelf)
    # A result appears by one rename, so nobody ever sees half of it.
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=shelf))
    try:
        make(draft)
        try:
            draft.rename(result)
        except OSError:
            if not result.is_dir():  # Otherwise another build finished the same work first.
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return result


def _remove_unused(shelf: Path) -> None:
    for entry in shelf.iterdir():
        with contextlib.suppress(OSError):
            if time.time() - entry.stat().st_mtime > UNUSED_SECONDS_BEFORE_REMOVAL:
                # Renamed first: an interrupted removal must not leave what looks like a result.
                shutil.rmtree(entry.rename(shelf / f"old-{entry.name}"))
