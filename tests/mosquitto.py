"""The relay of docs/hosting.md, Mosquitto behind Caddy, from the manual's own three files.

Only their ports, paths and host name change. Caddy signs its own certificate, which the
browsers are told to accept.
"""

import contextlib
import os
import re
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from war.site import CHECKOUT
from war.site.broker import Broker

# Caddy then listens on loopback alone, asks nobody for a certificate, and installs nothing.
CADDY_ON_LOOPBACK = """{
    default_bind 127.0.0.1
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
}
"""
PATIENCE_SECONDS = 60


class Mosquitto(Broker):
    """Has its address before it starts."""

    def __init__(self) -> None:
        super().__init__()
        self.port = _spare_port()
        self._running = contextlib.ExitStack()

    @property
    def url(self) -> str:
        return f"wss://localhost:{self.port}/"

    def start(self) -> None:
        with contextlib.ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            # Started by root, Mosquitto becomes another user before it reads the list of topics.
            folder.chmod(0o755)
            inner_port = _spare_port()
            self._write_recipe(folder, inner_port)
            _run(stack, folder, ["mosquitto", "-c", "war.conf"], lambda: _connect(inner_port))
            _run(stack, folder, ["caddy", "run"], self._shake_hands)
            self._running = stack.pop_all()

    def stop(self) -> None:
        self._running.close()

    def _write_recipe(self, folder: Path, inner_port: int) -> None:
        changes = {
            "relay.example.org": f"localhost:{self.port}",
            "1883": str(_spare_port()),
            "8884": str(inner_port),
            "/etc/mosquitto": str(folder),
        }
        manual = (CHECKOUT / "docs/hosting.md").read_text("utf-8")
        for path, text in re.findall(r"```conf\n# (/etc/\S+)\n(.*?)```", manual, re.DOTALL):
            local = re.sub("|".join(changes), lambda found: changes[found[0]], text)
            name = Path(path).name
            (folder / name).write_text(CADDY_ON_LOOPBACK + local if name == "Caddyfile" else local)

    def _shake_hands(self) -> socket.socket:
        trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
        return trusting.wrap_socket(_connect(self.port), server_hostname="localhost")


def _run(
    stack: contextlib.ExitStack,
    folder: Path,
    command: list[str],
    knock: Callable[[], socket.socket],
) -> None:
    """Start a server, to be killed with `stack`, and wait until it answers `knock`."""
    name = command[0]
    program = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    if not program:
        raise FileNotFoundError(f"{name} is not on the PATH. On Debian: apt-get install {name}")
    log = folder / f"{name}.log"
    own_files = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with log.open("w") as output:
        server = subprocess.Popen(
            [program, *command[1:]], cwd=folder, env=os.environ | own_files, stderr=output
        )
    stack.enter_context(server)
    stack.callback(server.kill)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with contextlib.suppress(OSError), knock():
            return
        time.sleep(0.02)
    raise OSError(f"{name} did not start:\n{log.read_text()}")


def _connect(port: int) -> socket.socket:
    return socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)


def _spare_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return int(spare.getsockname()[1])
