"""Trees of files in memory: reading, writing, naming and packing them."""

import hashlib
import io
import zipfile
from pathlib import Path, PurePosixPath

from war.site import Files


def read_tree(folder: Path) -> Files:
    """Read every file under a folder, except hidden ones and Python's caches."""
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in sorted(paths)
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    }


def write_tree(folder: Path, files: Files) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def fingerprint(files: Files) -> str:
    """A short name that changes whenever a path or a byte does."""
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:12]


def named_by_content(name: str, content: bytes) -> str:
    """Renames `a/b.js` as `a/b.<fingerprint>.js`, which no cache confuses with another version."""
    path = PurePosixPath(name)
    return str(path.with_suffix(f".{fingerprint({name: content})}{path.suffix}"))


def pack(files: Files) -> bytes:
    """An uncompressed zip, the same byte for byte on every day and system."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, content)
    return buffer.getvalue()


def unpack(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
