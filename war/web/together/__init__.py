"""What the page adds to a table that is played from several devices."""

from collections.abc import Callable

from war.app.session import Session
from war.table.view.view import View
from war.web.together.tools import Tools
from war.web.together.wire import Wire


class Together:
    """`play` makes a sound. `changed` is called when something is heard, or time has passed."""

    def __init__(
        self, session: Session, play: Callable[[str], object], changed: Callable[[], None]
    ) -> None:
        self._session, self._tools = session, Tools(play)
        self.wire = Wire(session, changed)

    def draw(self, view: View) -> None:
        self._tools.draw(view)
        reactions = self._session.live.room.reactions if self._session.live else []
        while reactions:
            self._tools.show_reaction(view, *reactions.pop(0))
