"""Links to rules, to a deal and to a moment of a game. docs/links.md states the format."""

from war.link.errors import LinkError, past_the_end
from war.link.keys import MAX_LENGTH, VERSION
from war.link.query import class_key
from war.link.reading import fields, has_deal, is_answered, is_lab_link, read_link, read_rules
from war.link.replaying import choices_to_replay
from war.link.writing import (
    write_deal,
    write_fresh_link,
    write_moment,
    write_rules,
    write_rules_link,
    write_table_link,
)

__all__ = [
    "MAX_LENGTH",
    "VERSION",
    "LinkError",
    "choices_to_replay",
    "class_key",
    "fields",
    "has_deal",
    "is_answered",
    "is_lab_link",
    "past_the_end",
    "read_link",
    "read_rules",
    "write_deal",
    "write_fresh_link",
    "write_moment",
    "write_rules",
    "write_rules_link",
    "write_table_link",
]
