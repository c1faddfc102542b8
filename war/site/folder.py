"""Writes a site to disk, never over a file that an earlier build did not write."""

import contextlib
from pathlib import Path

from war.site import BuildError, Files
from war.site.files import write_tree

RECEIPT = ".war-site"
# What a file manager or Git leaves in a folder that its owner would call empty.
HARMLESS = {
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
    ".git",
    ".gitattributes",
    ".gitignore",
    ".gitkeep",
}


def check_destination(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Name a new or empty folder.")
    if not folder.is_dir() or (folder / RECEIPT).is_file():
        return
    if foreign := sorted(path.name for path in folder.iterdir() if path.name not in HARMLESS):
        raise BuildError(
            f"{folder} holds {foreign[0]}, which `war build` did not make. "
            "Name a new or empty folder."
        )


def write_site(folder: Path, site: Files) -> None:
    """Replace the last build's files. Anything added since, such as CNAME or .git, stays."""
    check_destination(folder)
    earlier = _earlier_files(folder)
    for name in sorted(site.keys() - earlier):
        if (folder / name).exists() and (folder / name).read_bytes() != site[name]:
            raise BuildError(f"{folder / name} was not made by `war build`. Move it away first.")
    # The receipt comes first, so that an interrupted build can be run again.
    _write_receipt(folder, earlier | site.keys())
    write_tree(folder, site)
    for name in earlier - site.keys():
        (folder / name).unlink(missing_ok=True)
        with contextlib.suppress(OSError):  # Only an empty folder goes.
            (folder / name).parent.rmdir()
    _write_receipt(folder, set(site))


def _earlier_files(folder: Path) -> set[str]:
    receipt = folder / RECEIPT
    names = receipt.read_text("utf-8").splitlines() if receipt.exists() else []
    return {name for name in names if folder.resolve() in (folder / name).resolve().parents}


def _write_receipt(folder: Path, names: set[str]) -> None:
    write_tree(folder, {RECEIPT: "".join(f"{name}\n" for name in sorted(names)).encode()})
