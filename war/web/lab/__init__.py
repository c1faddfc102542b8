"""The lab's screen. It is loaded only when the lab is opened."""

from typing import Protocol

from war.app.session import Session
from war.engine.game import Game


class Host(Protocol):
    """What the lab asks of the table."""

    session: Session

    def open_game(self, fragment: str) -> None: ...

    def share(self, fragment: str) -> None: ...


def open_lab(host: Host, link: str = "", mark: Game | None = None) -> None:
    """Opens on the questions, on an experiment's `link`, or on how unusual the game `mark` was.

    Given both, it runs the link, and marks the game if the link plays others like it.
    """
    from war.web.lab.screen import the_lab

    the_lab().open(host, link, mark)
