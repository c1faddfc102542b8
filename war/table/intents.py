"""What somebody asks for, as plain data: it can be logged, replayed or sent to another device."""

from typing import NamedTuple


class Intent(NamedTuple):
    """`value` is whatever the intent is about: a seat, a key, a round, a slot or a link."""

    name: str
    value: str = ""
