"""Build the game, serve it and open it. Needs Python 3.11 and Node.js 20, and installs nothing.

Takes the options of the `war` command, such as --port, --no-browser and --with-relay.
"""

import runpy
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - this is where an old Python is told so
    sys.exit("War needs Python 3.11 or newer: https://www.python.org/downloads/")

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
# Where workers are spawned, as on Windows and macOS, each of them imports this file too.
if __name__ == "__main__":
    runpy.run_module("war", run_name="__main__")
