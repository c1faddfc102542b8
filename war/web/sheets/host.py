"""All that a dialog knows of the page that it stands on."""

from collections.abc import Callable
from typing import NamedTuple

from war.app.session import Session
from war.family.settings import Settings
from war.web.legacy import Intent


class Host(NamedTuple):
    """A dialog reads the session, and changes the game only by an intent."""

    session: Session
    settings: Settings
    act: Callable[[Intent], None]
