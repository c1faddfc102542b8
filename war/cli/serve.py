"""Serve the game on this computer and open it in a browser."""

import argparse
import contextlib
import signal
import tempfile
import threading
import webbrowser
from pathlib import Path

from war.site.broker import Broker
from war.site.build import FINISHED_SITE, build_site
from war.site.server import SiteServer, listen_near

# Browsers keep saves by address, so the port is the same from one day to the next.
DEFAULT_PORT = 8052
HIGHEST_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=int,
        default=DEFAULT_PORT,
        help="the port to try first, or 0 for any (default: %(default)s)",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--with-relay",
        action="store_true",
        help="also start a relay on this computer, to try live play in two windows",
    )


def run(args: argparse.Namespace) -> int:
    if not 0 <= args.port <= HIGHEST_PORT:
        raise ValueError(f"--port must be from 0 to {HIGHEST_PORT}, not {args.port}")
    if args.with_relay and FINISHED_SITE.is_dir():
        raise ValueError("--with-relay needs the source and Node.js. Run scripts/play.py there.")
    with tempfile.TemporaryDirectory(prefix="war-") as folder, contextlib.ExitStack() as stack:
        relays = [stack.enter_context(Broker()).url] if args.with_relay else []
        build_site(Path(folder), relays=relays)
        for relay in relays:
            print(f"The relay is at {relay}. Open the invitation in a private window.")
        with listen_near(args.port, Path(folder)) as server:
            if args.port not in {0, server.port}:
                print(f"Port {args.port} is not free, so this is port {server.port}.")
            _serve(server, open_browser=not args.no_browser)
    return 0


def _serve(server: SiteServer, *, open_browser: bool) -> None:
    # A polite kill should clear the temporary folder too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        print(f"War is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Some browsers hold the caller until they close.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
