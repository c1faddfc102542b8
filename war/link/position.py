"""A link to a position for the lab to study: `lab=position`, and the keys of a moment."""

from war.engine.seating import Moment
from war.link.keys import POSITION, VERSION
from war.link.reading import fields, read_moment
from war.link.text import checksum
from war.link.writing import join, moment_keys


def write_position(moment: Moment) -> str:
    """Writes a position as a fragment without its `#`, and without anybody's name."""
    start = {"v": str(VERSION), "lab": POSITION}
    keys = start | moment_keys(Moment(moment.record, moment.seating))
    return join(start | {"check": checksum(keys)} | keys)


def read_position(link: str) -> Moment | None:
    """Reads a link to a position, or returns None for any other link.

    As with `read_link`, the round may be past the end.
    """
    found = fields(link)
    return read_moment(found) if found.pop("lab", "") == POSITION else None
