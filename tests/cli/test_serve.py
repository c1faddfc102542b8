import os
import re
import socket
import sys
import time
from urllib.request import urlopen

import pytest

from tests.serving import serving
from war.cli.main import main
from war.site import CHECKOUT


def test_play_script_serves_the_game_from_any_folder_and_copes_with_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        # -S hides every installed package: a fresh clone has none.
        command = [sys.executable, "-S", CHECKOUT / "scripts/play.py", "--no-browser"]
        with serving([*command, "--port", str(port)], cwd=tmp_path) as war:
            assert f"Port {port} is not free" in war.output
            assert war.url.startswith("http://127.0.0.1:")
            with urlopen(war.url) as response:
                assert b'id="boot-plan"' in response.read()


@pytest.mark.skipif(os.name == "nt", reason="needs a shell script and SIGTERM")
def test_opens_a_browser_and_leaves_nothing_behind(tmp_path):
    opened, scratch, browser = tmp_path / "opened", tmp_path / "scratch", tmp_path / "browser"
    scratch.mkdir()
    browser.write_text(
        f'#!/bin/sh\nprintf %s "$1" > "{opened}.new"; mv "{opened}.new" "{opened}"\n'
    )
    browser.chmod(0o755)
    environment = os.environ | {"BROWSER": str(browser), "TMPDIR": str(scratch)}
    with serving(
        [sys.executable, "-m", "war", "--port", "0"], env=environment, cwd=CHECKOUT
    ) as war:
        give_up = time.monotonic() + 60
        while not opened.exists() and time.monotonic() < give_up:
            time.sleep(0.02)
        assert opened.read_text() == war.url
    assert war.process.returncode == 0
    assert list(scratch.glob("war-*")) == []


@pytest.mark.skipif(os.name == "nt", reason="needs SIGTERM")
def test_a_relay_is_named_in_the_page_and_ends_with_the_server():
    command = [sys.executable, "-S", CHECKOUT / "scripts/play.py", "--no-browser", "--port", "0"]
    with serving([*command, "--with-relay"]) as war:
        relay = re.search(r"ws://(127\.0\.0\.1):(\d+)/", war.output)
        place = (relay[1], int(relay[2]))
        socket.create_connection(place).close()
        with urlopen(war.url) as response:
            assert f"connect-src 'self' {relay[0]}" in response.read().decode()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(place)


@pytest.mark.parametrize("port", ["-1", "65536"])
def test_impossible_port_is_refused(port, capsys):
    assert main(["--port", port]) == 2
    assert capsys.readouterr().err == f"war: --port must be from 0 to 65535, not {port}\n"


def test_help_lists_every_command(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    assert {"serve", "build", "simulate", "replay"} <= set(capsys.readouterr().out.split())
