"""Builds and serves the static site. None of this is sent to the browser."""

from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]

Files = dict[str, bytes]
"""A tree of files in memory, by their paths with forward slashes."""


class BuildError(ValueError):
    """The site cannot be built. The message says why, and what to do."""


class NoNodeError(BuildError):
    """Node.js is missing, or too old."""
