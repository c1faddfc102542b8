"""WebDriver cannot read a console, so the tour uses a copy of the site that notes its errors."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path


@contextlib.contextmanager
def spied_on(site: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(site, Path(scratch, "war")))
        page, worker = copy / "index.html", copy / "sw.js"
        plain = page.read_bytes()
        spied = plain.replace(b"<title>", b'<script src="/frame/spy.js"></script><title>', 1)
        page.write_bytes(spied)
        # The service worker keeps only files whose digests it knows.
        old, new = (sha256(content).hexdigest().encode() for content in (plain, spied))
        worker.write_bytes(worker.read_bytes().replace(old, new))
        yield copy
