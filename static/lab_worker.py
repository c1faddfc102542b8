"""What each of the lab's PyScript workers runs, and offers to the page."""

from war.lab.worker import play  # noqa: F401

__export__ = ["play"]
