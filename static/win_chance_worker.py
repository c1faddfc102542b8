"""What the worker that plays on from a position runs, and offers to the page."""

from war.lab.win_chance.worker import play  # noqa: F401

__export__ = ["play"]
