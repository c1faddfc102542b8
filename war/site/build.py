"""The one builder, for a checkout and for an installed wheel."""

from pathlib import Path

from war.site import CHECKOUT, BuildError, Files, node
from war.site.files import read_tree, under
from war.site.folder import check_destination, write_site
from war.site.licences import build_licences
from war.site.page import build_page
from war.site.pictures import build_pictures
from war.site.release import seal, site_address
from war.site.runtime import build_runtime

FONT = "files/fredoka-latin-600-normal.woff2"
FINISHED_SITE = Path(__file__).parent / "finished"
"""Exists only in a wheel, where scripts/wheel_hook.py put it."""


def build_site(folder: Path, *, url: str | None = None) -> None:
    """Write the static site. `url` is the address that it will have, for link previews."""
    address = "" if url is None else site_address(url)
    check_destination(folder)
    site = read_tree(FINISHED_SITE) if FINISHED_SITE.is_dir() else _assemble(folder)
    write_site(folder, seal(site, address))


def _assemble(destination: Path) -> Files:
    for sources in (CHECKOUT / "static", CHECKOUT / "war"):
        if destination.resolve().is_relative_to(sources):
            raise BuildError(f"{destination} is among the site's own sources. Build it elsewhere.")
    static = under("static", read_tree(CHECKOUT / "static"))
    runtime = build_runtime(static.pop("static/python.js"))
    page, static = build_page((CHECKOUT / "index.html").read_text("utf-8"), static, runtime)
    return {
        "index.html": page,
        # A service worker can only look after its own folder and those below.
        "sw.js": static.pop("static/sw.js"),
        "vendor/uqr.js": (node.package("uqr") / "dist/index.mjs").read_bytes(),
        "vendor/fredoka.woff2": (node.package("@fontsource/fredoka") / FONT).read_bytes(),
        "licences.txt": build_licences(),
        **static,
        **runtime.files,
        **build_pictures(static["static/icons/icon.svg"]),
    }
