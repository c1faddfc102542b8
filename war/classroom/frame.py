"""What the teacher's and the pupils' screens share."""

import htpy as h
from htpy import Node

from war.markup.links import copied_note, link_buttons, link_field
from war.text import say

FULL_WINDOW = "is-classroom"
STYLES = ("class",)


def score_words(right: int, asked: int) -> str:
    return say("{right} of {asked}", right=right, asked=asked)


def handing_out(address: str, copied: str, *more: Node, can_send: bool) -> Node:
    """A link, the buttons that copy and send it, and what came of the last copy."""
    buttons = h.div(".row")[link_buttons(address, can_send=can_send), more]
    return [buttons, copied_note(copied), link_field(address)]
