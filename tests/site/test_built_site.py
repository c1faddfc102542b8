"""What the built folder holds."""

import gzip
import io
import json
import re
import struct
import zipfile

import pytest

import war.engine.game
from war.site import CHECKOUT, BuildError
from war.site.files import read_tree
from war.site.page import MARKER, build_page
from war.site.release import seal
from war.site.runtime import Runtime


def archive(site_folder, name):
    (file,) = site_folder.glob(f"runtime/{name}.*.bin")
    return zipfile.ZipFile(io.BytesIO(gzip.decompress(file.read_bytes())))


def png_size(file):
    return struct.unpack(">II", file.read_bytes()[16:24])


def test_game_ships_as_bytecode_without_docstrings_or_tools(site_folder):
    game = archive(site_folder, "game")
    assert "war/engine/game.pyc" in game.namelist()
    unwanted = re.compile(r"war/(site/|cli/|__main__|lab/processes)|.*\.py$")
    assert not list(filter(unwanted.match, game.namelist()))

    assert war.engine.game.__doc__.splitlines()[0].encode() not in game.read("war/engine/game.pyc")


def test_what_an_ordinary_game_does_without_is_in_the_extras(site_folder):
    files = archive(site_folder, "extras").namelist()
    extras = {
        file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") for file in files
    }
    assert {
        "war.lab",
        "war.players",
        "war.together.live",
        "war.classroom",
        "war.app.menu",
    } <= extras


def test_standard_library_is_cut(site_folder):
    files = (archive(site_folder, name).namelist() for name in ("stdlib", "game", "extras"))
    modules = {re.split(r"[/.]", name)[0] for names in files for name in names}
    assert {"asyncio", "dataclasses", "random"} <= modules
    assert not modules & {"argparse", "email", "multiprocessing", "unittest"}


def test_page_that_paints_the_table_is_small_and_needs_no_other_file(site_folder):
    page = (site_folder / "index.html").read_bytes()
    assert len(gzip.compress(page)) < 30_000
    assert not re.search(rb'<link rel="stylesheet"|<script src=', page)


def test_ready_for_github_pages(site_folder):
    page = (site_folder / "index.html").read_text("utf-8")
    assert re.search(r"Content-Security-Policy\"\s+content=\"default-src 'self';", page)
    assert (site_folder / ".nojekyll").is_file()
    credits_ = (site_folder / "licences.txt").read_text("utf-8")
    libraries = ("uqr", "Nimiq", "write-excel-file", "Arjun Barrett")
    for maker in ("The War contributors", "Pyodide", "PyScript", *libraries):
        assert maker in credits_


def test_pictures_have_the_sizes_that_are_promised(site_folder):
    manifest = json.loads((site_folder / "static/manifest.webmanifest").read_bytes())
    pngs = [icon for icon in manifest["icons"] if icon["type"] == "image/png"]
    assert len(pngs) == 3
    for icon in pngs:
        assert "{}x{}".format(*png_size(site_folder / "static" / icon["src"])) == icon["sizes"]
    assert png_size(site_folder / "static/icons/apple-180.png") == (180, 180)
    assert png_size(site_folder / "preview.png") == (1200, 630)


def test_sealing_again_changes_nothing_and_any_edit_renames_the_release(site_folder):
    site = seal(read_tree(site_folder))
    del site[".nojekyll"]
    assert seal(site)["sw.js"] == site["sw.js"]
    assert seal(site | {"art/KS.svg": b"other"})["index.html"] != site["index.html"]


SOURCE = (
    f'{MARKER}<script src="static/boot.js"></script><link rel="stylesheet" href="static/c/a.css">'
)
RUNTIME = Runtime({}, "core.js", "python.js", {}, "extras.bin")


def test_inlined_styles_still_find_their_pictures():
    css = b"a { b: url(x.svg), url('../y.svg'), url(\"data:z\"), url(#w) }"
    static = {"static/boot.js": b"", "static/c/a.css": css, "static/c/later.css": b""}
    page, remaining = build_page(SOURCE, static, RUNTIME)
    assert b"url(static/c/x.svg),url('static/c/../y.svg'),url(\"data:z\"),url(#w)" in page
    assert list(remaining) == ["static/c/later.css"]


def test_missing_stylesheet_is_named():
    with pytest.raises(BuildError, match=r"static/c/a\.css"):
        build_page(SOURCE, {"static/boot.js": b""}, RUNTIME)


def test_every_icon_that_the_code_names_is_in_the_page(site_folder):
    code = "".join(path.read_text("utf-8") for path in (CHECKOUT / "war").rglob("*.py"))
    named = set(re.findall(r"""(?:\bicon\(|\bsign=)["']([a-z-]+)["']""", code))
    drawn = set(re.findall(r'id="i-([a-z-]+)"', (site_folder / "index.html").read_text("utf-8")))
    assert len(named) > 20
    assert named <= drawn
