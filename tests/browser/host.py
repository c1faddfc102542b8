"""A web host like GitHub Pages: sub-paths, gzip and ten minutes' caching. It counts downloads."""

import contextlib
import functools
import gzip
import socket
import threading
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple, Self

from war.site.server import SiteHandler, SiteServer

COMPRESSED_TYPES = ("text/", "image/svg", "application/json", "application/wasm")


class Download(NamedTuple):
    path: str
    size: int


@functools.lru_cache(maxsize=256)
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class HostHandler(SiteHandler):
    server: "Host"

    def reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        if self.server.like_pages:
            headers["Cache-Control"] = "max-age=600"
            if body and headers["Content-Type"].startswith(COMPRESSED_TYPES):
                headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
                body = gzipped(body)
        if any(part in self.path for part in self.server.held_back):
            self.server.let_through.wait()
        if any(part in self.path for part in self.server.cut_short):
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Length", str(len(body) + 1))
            self.end_headers()
            self.close_connection = True
            return
        if status == HTTPStatus.OK:
            self.server.downloads.append(Download(self.path, len(body)))
        super().reply(status, headers, body)


class Host(SiteServer):
    """Serves folders, each at a path such as "/war/". Change `sites` to publish a new release.

    With `like_pages=False` it answers exactly as the `war` command does.
    """

    def __init__(self, sites: dict[str, Path], *, like_pages: bool = True) -> None:
        super().__init__(Path(), handler=HostHandler)
        self.sites = sites
        self.like_pages = like_pages
        self.downloads: list[Download] = []
        self.cut_short: set[str] = set()  # A path with one of these in it breaks off.
        self.held_back: set[str] = set()  # Likewise, but it waits for let_through.
        self.let_through = threading.Event()
        self._connections: list[socket.socket] = []

    def read(self, path: str) -> bytes | None:
        for prefix in sorted(self.sites, key=len, reverse=True):
            if path.startswith(prefix):
                file = self.sites[prefix] / path.removeprefix(prefix)
                return file.read_bytes() if file.is_file() else None
        return None

    def process_request(self, request: Any, client_address: Any) -> None:
        self._connections.append(request)
        super().process_request(request, client_address)

    def stop(self) -> None:
        """Really stop: the port closes, and so does every connection kept alive."""
        self.shutdown()
        self.server_close()
        for connection in self._connections:
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.let_through.set()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
