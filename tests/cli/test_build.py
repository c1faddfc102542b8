import json
import os
import shutil

import pytest

from tests.checkout import copy_checkout, run_python
from war.cli.main import main
from war.site import CHECKOUT
from war.site.files import read_tree

needs_shell = pytest.mark.skipif(os.name == "nt", reason="stands in for a program with a script")


@pytest.fixture
def refusal(capsys):
    """Runs `war build`, which must fail, and returns its one line."""

    def run(*arguments):
        assert main(["build", *map(str, arguments)]) == 2
        *_, message = capsys.readouterr().err.splitlines()
        assert message.startswith("war: ")
        return message

    return run


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """An empty PATH and an empty cache. Returns a function that puts a script on that PATH."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("WAR_CACHE", str(tmp_path / "cache"))

    def add(name, script):
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)

    return add


def test_rebuilding_with_a_url_changes_only_the_page_and_its_release(site_folder, tmp_path):
    site = shutil.copytree(site_folder, tmp_path / "site")
    assert main(["build", str(site), "--url", "https://example.org/war"]) == 0
    before, after = read_tree(site_folder), read_tree(site)
    assert b'content="https://example.org/war/preview.png"' in after["index.html"]
    assert {name for name in before | after if before.get(name) != after.get(name)} == {
        "index.html",
        "sw.js",
    }


def test_refuses_a_folder_that_it_did_not_make(refusal, tmp_path):
    (tmp_path / "index.html").write_text("my homework")
    assert "did not make" in refusal(tmp_path)
    assert read_tree(tmp_path) == {"index.html": b"my homework"}


def test_refuses_a_file(refusal, tmp_path):
    (tmp_path / "notes").touch()
    assert "is a file" in refusal(tmp_path / "notes")


def test_refuses_to_build_into_its_own_sources(refusal):
    assert "own sources" in refusal(CHECKOUT / "static/site")


@pytest.mark.parametrize(
    "url", ["", "example.org/war", "/war/", "https://", "https://a b/", "https://a/#b", "http://[x"]
)
def test_refuses_a_url_that_previews_cannot_use(refusal, tmp_path, url):
    assert "--url must be a whole address" in refusal(tmp_path / "site", "--url", url)
    assert not (tmp_path / "site").exists()


def test_says_that_node_is_missing(refusal, programs, tmp_path):
    assert "Install Node.js" in refusal(tmp_path / "site")


@needs_shell
def test_says_that_node_is_too_old(refusal, programs, tmp_path):
    programs("node", "echo v12.22.9")
    assert "v12.22.9 is too old" in refusal(tmp_path / "site")


@needs_shell
def test_says_that_a_download_failed_and_keeps_none_of_it(refusal, programs, tmp_path):
    programs("node", "echo v22.0.0")
    programs("npm", "echo 'npm error code ENOTFOUND' >&2; exit 1")
    message = refusal(tmp_path / "site")
    assert "ENOTFOUND" in message
    assert "Check the network" in message
    assert read_tree(tmp_path / "cache") == {}


def test_installed_without_node_it_simulates_and_says_what_the_page_needs(programs, tmp_path):
    checkout, installed = copy_checkout(tmp_path / "source"), tmp_path / "installed"
    bare = {"PATH": os.environ["PATH"], "WAR_CACHE": os.environ["WAR_CACHE"]}
    done = run_python(checkout, "-m", "hatchling", "build", "--target", "wheel", **bare)
    assert done.returncode == 0, done.stderr
    [wheel] = checkout.glob("dist/*.whl")
    shutil.unpack_archive(wheel, installed, "zip")
    # Without site-packages, as the rules and the lab need no library but for a progress bar.
    done = run_python(installed, "-S", "-m", "war", "replay", "seed=0", "--json", **bare)
    assert json.loads(done.stdout)["rounds"] == 150
    done = run_python(installed, "-S", "-c", "import war; print(war.simulate(games=9).games)")
    assert done.stdout.strip() == "9"
    done = run_python(installed, "-S", "-m", "war", "--no-browser", **bare)
    assert (done.returncode, "not the page, which needs Node.js" in done.stderr) == (2, True)
