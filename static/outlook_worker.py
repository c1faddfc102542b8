"""What the worker that plays on from a position runs, and offers to the page."""

from war.lab.win_chance.worker import play_on  # noqa: F401

__export__ = ["play_on"]
