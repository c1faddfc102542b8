"""A relay on loopback, for trying live play on one computer and for the tests."""

import subprocess
from typing import Self

from war.site import BuildError, node


class Broker:
    """A local MQTT broker. Once stopped it can start again on its port, with nothing retained."""

    def __init__(self) -> None:
        self.port = 0
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def url(self) -> str:
        return f"ws://127.0.0.1:{self.port}/"

    def start(self) -> None:
        command = node.tool_command("broker", str(self.port))
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        port = self._process.stdout.readline() if self._process.stdout else b""
        if not port:
            self.stop()
            raise BuildError("the local relay did not start. Node.js says why above.")
        self.port = int(port)

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
