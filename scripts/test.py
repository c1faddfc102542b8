"""Set up .venv and a browser if need be, then run every check: ruff, mypy and pytest.

With arguments, run only pytest, on those: python3 scripts/test.py tests/site -x
The soaks, which the whole run leaves out:  python3 scripts/test.py -m soak
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - this is where an old Python is told so
    sys.exit("War needs Python 3.11 or newer: https://www.python.org/downloads/")

CHECKOUT = Path(__file__).resolve().parents[1]
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED_FROM = VENV / "installed-from.toml"
LINTERS = ("ruff check", "ruff format --check", "mypy")
PYTEST = "pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal"


def run(*arguments: str, python: Path | str = PYTHON) -> bool:
    """Run a Python module, and say whether it succeeded."""
    print(f"\n> {' '.join(arguments)}", flush=True)
    return subprocess.call([python, "-m", *arguments], cwd=CHECKOUT) == 0


def failures(*checks: str) -> list[str]:
    return [check for check in checks if not run(*check.split())]


def install_tools() -> None:
    wanted = (CHECKOUT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and INSTALLED_FROM.exists() and INSTALLED_FROM.read_bytes() == wanted:
        return
    if not run("venv", str(VENV), python=sys.executable):
        sys.exit("Could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    if not run("pip", "install", "--quiet", "--disable-pip-version-check", "--editable", ".[dev]"):
        sys.exit("Could not install the test tools. Check the network connection, then try again.")
    INSTALLED_FROM.write_bytes(wanted)


def main(pytest_arguments: list[str]) -> int:
    install_tools()
    if pytest_arguments:
        # A test that needs the site builds it, and one that finds no browser says what to do.
        return 0 if run("pytest", *pytest_arguments) else 1
    with ThreadPoolExecutor() as beside:
        linting = beside.submit(failures, *LINTERS)
        # Building here fills the cache once, instead of in every pytest process at the same time.
        if not (run("tests.browser.chromium") and run("war", "build", ".cache/site")):
            return 1
    os.environ["WAR_SITE"] = str(CHECKOUT / ".cache/site")
    failed = linting.result() + failures(PYTEST)
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nEvery check passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
