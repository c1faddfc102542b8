"""Read the command line and run a subcommand."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from war.cli import EXIT_INTERRUPTED, EXIT_REFUSED, VERSION, build, replay, serve, simulate

# Each has add_arguments(parser) and run(args), and a docstring whose first line is its help.
COMMANDS = {"serve": serve, "build": build, "simulate": simulate, "replay": replay}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        # Windows would write to a file or a pipe in a code page that lacks most names' letters.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in {"-h", "--help", "--version"}):
        words.insert(0, "serve")
    args = _parser().parse_args(words)
    try:
        status: int = COMMANDS[args.command].run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (ValueError, OSError) as error:
        print(f"war: {error}", file=sys.stderr)
        return EXIT_REFUSED
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="war",
        description="The card game War. With no command, `war [--port N] [--no-browser]` "
        "serves the game and opens it.",
    )
    parser.add_argument("--version", action="version", version=f"war {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, module in COMMANDS.items():
        summary = (module.__doc__ or "").partition("\n")[0]
        module.add_arguments(commands.add_parser(name, help=summary, description=summary))
    return parser
