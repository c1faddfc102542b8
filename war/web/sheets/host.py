"""All that a dialog knows of the page that it stands on."""

from collections.abc import Callable
from typing import NamedTuple

from war.table.intents import Intent
from war.table.session import Session
from war.table.settings import Settings


class Host(NamedTuple):
    """A dialog reads the session, and changes the game only by an intent."""

    session: Session
    settings: Settings
    act: Callable[[Intent], None]
