"""Builds the site, from a checkout or from an installed wheel.

From a checkout, only the game is compiled again after an edit: the other steps are cached by their
inputs. A wheel holds the files ready made, in war/site/finished/. Either way release.py then names
the release after its contents.
"""

from collections.abc import Iterable
from pathlib import Path

from war.site import CHECKOUT, BuildError, Files, node
from war.site.files import read_tree, under
from war.site.folder import check_destination, write_site
from war.site.fonts import build_fonts
from war.site.language import CATALOGUES, able_to_speak, build_languages
from war.site.licences import build_licences
from war.site.page import build_page
from war.site.pictures import build_pictures
from war.site.relays import name_relays, relay_addresses, relay_files
from war.site.release import seal, site_address
from war.site.runtime import build_runtime, shipped_package

SCANNER = ("qr-scanner.min.js", "qr-scanner-worker.min.js")
WORKBOOKS = "bundle/write-excel-file.min.js"
FINISHED_SITE = Path(__file__).parent / "finished"
"""Exists only in a wheel, where scripts/wheel_hook.py put it."""


def build_site(
    folder: Path,
    *,
    url: str | None = None,
    catalogues: Path = CATALOGUES,
    relays: Iterable[str] = (),
) -> None:
    """Write the static site. `url` is the address that it will have, for link previews.

    Each .po file in the folder `catalogues` is a language. A wheel's site has its own already.
    `relays` are the addresses of the MQTT brokers through which people may play live.
    """
    address = "" if url is None else site_address(url)
    named = relay_addresses(relays)
    if not (FINISHED_SITE.is_dir() or (CHECKOUT / "package-lock.json").is_file()):
        raise BuildError(
            "this copy has the rules and the lab but not the page, which needs Node.js to build. "
            f"Install Node.js {node.OLDEST_NODE} or newer from https://nodejs.org, "
            "then run `pip install --force-reinstall .` in War's source folder."
        )
    check_destination(folder)
    site = read_tree(FINISHED_SITE) if FINISHED_SITE.is_dir() else assemble(folder, catalogues)
    write_site(folder, seal(name_relays(site, named), address))


def read_sources() -> Files:
    """The page, the static folder and the shipped part of the package, by their paths here."""
    page = {"index.html": (CHECKOUT / "index.html").read_text("utf-8").encode()}
    return page | under("static", read_tree(CHECKOUT / "static")) | shipped_package()


def assemble(destination: Path, catalogues: Path = CATALOGUES) -> Files:
    """Every file that a site may need, before it is given its relays and sealed."""
    for folder in (CHECKOUT / "static", CHECKOUT / "war"):
        if destination.resolve().is_relative_to(folder):
            raise BuildError(f"{destination} is among the site's own sources. Build it elsewhere.")
    sources = read_sources()
    languages = build_languages(sources, catalogues)
    static = {name: data for name, data in sources.items() if name.startswith("static/")}
    package = {name: data for name, data in sources.items() if name.startswith("war/")}
    runtime = build_runtime(static.pop("static/python.js"), able_to_speak(package))
    page, static = build_page(sources["index.html"].decode(), static, runtime, languages)
    return {
        "index.html": page,
        # A service worker can only look after its own folder and those below.
        "sw.js": static.pop("static/sw.js"),
        "vendor/idiomorph.js": (node.package("idiomorph") / "dist/idiomorph.min.js").read_bytes(),
        "vendor/uqr.js": (node.package("uqr") / "dist/index.mjs").read_bytes(),
        **{f"vendor/{name}": (node.package("qr-scanner") / name).read_bytes() for name in SCANNER},
        "vendor/write-excel-file.js": (node.package("write-excel-file") / WORKBOOKS).read_bytes(),
        **build_fonts(),
        "licences.txt": build_licences(),
        **relay_files(),
        **static,
        **runtime.files,
        **{name: data for language in languages for name, data in language.files.items()},
        **build_pictures(static["static/icons/icon.svg"]),
    }
