"""The few W3C WebDriver commands that the tour needs, so that it has no package to install."""

import base64
import contextlib
import json
import os
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

PATIENCE_SECONDS = 120
T = TypeVar("T")
_ENTER = "\ue007"
_CROP = """async (png, width, height) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, innerWidth, innerHeight);
  return canvas.toDataURL().split(",")[1];
}"""


class DriverError(Exception):
    pass


class Launch(NamedTuple):
    """`command` starts a driver, and takes --port."""

    command: list[str]
    capabilities: dict[str, Any]
    has_http_cache: bool = True


def until(what: str, probe: Callable[[], T]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise DriverError(f"Gave up waiting for {what}.")
        time.sleep(0.05)
    return found


class Browser:
    def __init__(self, port: int, capabilities: dict[str, Any]) -> None:
        self._port, self._path = port, "/session"
        # The relay on loopback signs its own certificate.
        wanted = capabilities | {"acceptInsecureCerts": True}
        session = self.send("", {"capabilities": {"alwaysMatch": wanted}})
        self._path += f"/{session['sessionId']}"
        self.version = session["capabilities"]["browserVersion"]

    def send(self, path: str, body: object = None, method: str = "") -> Any:
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)
        with contextlib.closing(connection):
            method = method or ("GET" if body is None else "POST")
            text = None if body is None else json.dumps(body)
            connection.request(
                method, self._path + path, text, {"Content-Type": "application/json"}
            )
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise DriverError(f"{path} {text or ''}: {value['error']}. {value['message']}")
        return value

    def go(self, url: str) -> None:
        self.send("/url", {"url": url})

    def run(self, function: str, *arguments: object) -> Any:
        script = f"return ({function})(...arguments)"
        return self.send("/execute/sync", {"script": script, "args": arguments})

    def has(self, selector: str) -> bool:
        return bool(self.run("(selector) => !!document.querySelector(selector)", selector))

    def wait_for(self, selector: str) -> None:
        until(selector, lambda: self.has(selector))

    def element(self, selector: str) -> dict[str, str]:
        found: dict[str, str] = self.send("/element", {"using": "css selector", "value": selector})
        return found

    def click(self, selector: str) -> None:
        [handle] = self.element(selector).values()
        self.send(f"/element/{handle}/click", {})

    def press(self, keys: str) -> None:
        keys = keys.replace("\n", _ENTER)
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.send("/actions", {"actions": [{"type": "key", "id": "keys", "actions": strokes}]})

    def photograph(self, width: int, height: int) -> bytes:
        """The window's top left corner. WebKit's picture of a single element is partly black."""
        return base64.b64decode(self.run(_CROP, self.send("/screenshot"), width, height))


@contextlib.contextmanager
def started(launch: Launch) -> Iterator[Browser]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def is_listening() -> bool:
        if driver.poll() is not None:
            raise DriverError(f"The driver did not start:\n{log.read_text(errors='replace')}")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with tempfile.TemporaryDirectory() as folder, (log := Path(folder, "log")).open("w") as output:
        command = [*launch.command, f"--port={port}"]
        driver = subprocess.Popen(command, stdout=output, stderr=output, start_new_session=True)
        try:
            until("the driver", is_listening)
            browser = Browser(port, launch.capabilities)
            try:
                yield browser
            finally:
                with contextlib.suppress(DriverError, OSError):
                    browser.send("", method="DELETE")
        finally:
            # The whole group, because xvfb-run passes no signal on.
            with contextlib.suppress(ProcessLookupError):
                os.killpg(driver.pid, signal.SIGTERM)
            driver.wait()
