"""Write the game as a static site, for any web host."""

import argparse
from pathlib import Path

from war.site.build import build_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    parser.add_argument("--url", help="the address that the site will have, for link previews")
    parser.add_argument(
        "--relay",
        action="append",
        default=[],
        metavar="wss://HOST",
        help="an MQTT broker through which people may play live; may be given more than once",
    )


def run(args: argparse.Namespace) -> int:
    build_site(args.folder, url=args.url, relays=args.relay)
    print(f"The site is in {args.folder}")
    return 0
