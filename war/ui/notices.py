"""A message that stands over the table for a while."""

from typing import NamedTuple

from war.ui.actions import Intent


class Notice(NamedTuple):
    """A message over the table.

    `key` names it, to be dismissed. It has a button if it has an `intent`. It shows the `character`
    of whomever it is about, for a child who cannot read it.
    """

    key: str
    text: str
    button: str = ""
    intent: Intent | None = None
    character: str = ""
