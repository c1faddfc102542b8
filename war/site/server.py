"""A small static server, on loopback only."""

import errno
import hashlib
import socketserver
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

PORTS_TO_TRY = 10
# Not left to `mimetypes`, which on Windows reads the registry and calls .mjs plain text.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteHandler(BaseHTTPRequestHandler):
    server: "SiteServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        if path.endswith("/"):
            path += "index.html"
        content = self.server.read(path)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        headers = {
            "Content-Type": CONTENT_TYPES.get(
                PurePosixPath(path).suffix, "application/octet-stream"
            ),
            "Cache-Control": "no-cache",
            "ETag": f'"{hashlib.sha256(content).hexdigest()[:16]}"',
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            self.reply(HTTPStatus.NOT_MODIFIED, headers, b"")
        else:
            self.reply(HTTPStatus.OK, headers, content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, *_: Any, **__: Any) -> None:
        """Keep the terminal quiet."""


class SiteServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(
        self, folder: Path, port: int = 0, handler: type[SiteHandler] = SiteHandler
    ) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.folder = folder.resolve()
        self.port: int = self.socket.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"

    def read(self, path: str) -> bytes | None:
        """The content at a request's path, if that is a file of the site."""
        try:
            file = (self.folder / path.lstrip("/")).resolve()
            return file.read_bytes() if file.is_relative_to(self.folder) else None
        except (OSError, ValueError):
            return None

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser hangs up whenever a tab closes in mid-download.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def listen_near(port: int, folder: Path) -> SiteServer:
    """Listen on the port, or on one of the next few, or else on any."""
    for candidate in range(port, min(port + PORTS_TO_TRY, 2**16)):
        try:
            return SiteServer(folder, candidate)
        except OSError as error:
            if error.errno not in {errno.EADDRINUSE, errno.EACCES}:
                raise
    return SiteServer(folder)
