"""The package, installed into a clean environment outside the checkout."""

import os
import subprocess
import venv

import pytest

from tests.browser.visitor import QUIET_DEAL, open_game, play_a_round
from tests.checkout import copy_checkout, run_python
from tests.serving import serving
from war.site.files import read_tree


def python(folder, *arguments):
    done = run_python(folder, "-m", *arguments)
    assert done.returncode == 0, done.stdout + done.stderr


def source_archive(checkout):
    python(checkout, "hatchling", "build", "--target", "sdist")
    (archive,) = checkout.glob("dist/*.tar.gz")
    return archive


def git_url(checkout):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "All"]):
        subprocess.run([*git, *step], cwd=checkout, check=True, capture_output=True)
    return f"git+{checkout.as_uri()}"


def install(source, folder):
    """Make a wheel of the source and install it, with no network. Returns the `war` program."""
    offline = ["--no-deps", "--no-index", "--no-cache-dir"]
    python(folder, "pip", "wheel", *offline, "--no-build-isolation", source)
    venv.create(folder / "clean")
    python(folder, "pip", "--python", folder / "clean", "install", *offline, *folder.glob("*.whl"))
    return folder / "clean" / ("Scripts" if os.name == "nt" else "bin") / "war"


@pytest.mark.parametrize(
    "make_source", [source_archive, pytest.param(git_url, marks=pytest.mark.soak)]
)
def test_installed_war_builds_and_plays_without_node(page, site_folder, tmp_path, make_source):
    war = install(make_source(copy_checkout(tmp_path / "checkout")), tmp_path)
    bare = {"cwd": war.parent, "env": os.environ | {"PATH": "", "PYTHONPATH": "", "WAR_CACHE": ""}}

    subprocess.run([war, "build", tmp_path / "site"], check=True, **bare)
    assert read_tree(tmp_path / "site") == read_tree(site_folder)
    assert (tmp_path / "site/.nojekyll").exists()
    subprocess.run([war, "build", tmp_path / "live", "--relay", "wss://a.test"], check=True, **bare)
    assert (tmp_path / "live/vendor/mqtt.js").exists()

    with serving([war, "--no-browser", "--port", "0"], **bare) as served:
        play_a_round(open_game(page, served.url + QUIET_DEAL))
        page.close()
