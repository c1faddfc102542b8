"""Write the game as a static site, for any web host."""

import argparse
from pathlib import Path

from war.site.build import build_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    parser.add_argument("--url", help="the address that the site will have, for link previews")


def run(args: argparse.Namespace) -> int:
    build_site(args.folder, url=args.url)
    print(f"The site is in {args.folder}")
    return 0
