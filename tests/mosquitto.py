"""Mosquitto with the configuration in docs/hosting.md, but on loopback and without TLS."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from war.site import CHECKOUT
from war.site.broker import Broker

ADVICE = "mosquitto is not on the PATH. On Debian: apt-get install mosquitto"


def _spare_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return int(spare.getsockname()[1])


class Mosquitto(Broker):
    """Has its address before it starts."""

    def __init__(self) -> None:
        super().__init__()
        self.port = _spare_port()

    def start(self) -> None:
        program = shutil.which(
            "mosquitto", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"])
        )
        if not program:
            raise FileNotFoundError(ADVICE)
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            # Started by root, it becomes another user before it reads the list of topics.
            folder.chmod(0o755)
            command = [program, "-c", str(self._configure(folder))]
            self._process = subprocess.Popen(command, stderr=subprocess.PIPE)
            while not self._is_listening():
                if self._process.poll() is not None:
                    _, complaint = self._process.communicate()
                    self._process = None
                    raise OSError(f"Mosquitto did not start:\n{complaint.decode()}")
                time.sleep(0.02)

    def _configure(self, folder: Path) -> Path:
        manual = (CHECKOUT / "docs/hosting.md").read_text("utf-8")
        for name, text in re.findall(
            r"# /etc/mosquitto/\S*(war\.\w+)\n(.*?)```", manual, re.DOTALL
        ):
            local = re.sub(r"(?m)^(certfile|keyfile) .*\n", "", text)
            local = re.sub(r"(?m)^listener .*", lambda line: self._on_loopback(line[0]), local)
            (folder / name).write_text(local.replace("/etc/mosquitto", str(folder)))
        return folder / "war.conf"

    def _on_loopback(self, listener: str) -> str:
        is_public = not listener.endswith("127.0.0.1")
        return f"listener {self.port if is_public else _spare_port()} 127.0.0.1"

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
