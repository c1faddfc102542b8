"""Runs a command that serves the game."""

import contextlib
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass
class Serving:
    process: subprocess.Popen[str]
    url: str
    output: str


@contextlib.contextmanager
def serving(command: list, **options) -> Iterator[Serving]:
    """Start the command, wait until it says where it is, and stop it afterwards."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, **pipes, **options) as process:
        try:
            output = ""
            while not (address := re.search(r"War is at (\S+)", output)):
                line = process.stdout.readline()
                assert line, f"the server stopped:\n{output}"
                output += line
            yield Serving(process, address[1], output)
        finally:
            process.terminate()
