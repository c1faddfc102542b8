"""A dialog: some plain state, the sheet that it shows, and the intents that change it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple, Protocol

from htpy import Node

from war.ui.actions import Action, Handler, Intent, handles, nothing
from war.ui.device import Device

CLOSE = Action("close", nothing)


class Sheet(NamedTuple):
    """What a dialog shows: a title, a body that scrolls and a footer that does not.

    On turning to another `page` it starts at the top, with the focus on its `autofocus` element or
    else its title. `look` is its CSS classes. The address bar shows the fragment in `address`.
    `name` is for a screen reader, where the title changes with the page.
    """

    title: str
    body: Node
    footer: Node = None
    page: str = ""
    back: Intent | None = None
    look: str = ""
    address: str = ""
    keeps_awake: bool = False
    name: str = ""
    close_label: str = ""


class Host(Protocol):
    """All that a dialog may ask of the page."""

    @property
    def device(self) -> Device: ...

    def act(self, intent: Intent) -> None: ...

    def open(self, dialog: "Dialog") -> None: ...

    def close(self, dialog: "Dialog") -> None: ...

    def saves_changed(self) -> None:
        """Has every open dialog read again what is saved."""

    def redraw(self) -> None:
        """Draws what has changed by itself, such as a worker's answer. A press needs no call."""


class Dialog(Handler, ABC):
    """A dialog's state and handlers. It lives while open, and is drawn again after every intent.

    A button whose intent it does not handle closes it, and goes on to the page. `id` is its
    element's, and `styles` are the files of static/css that it waits for. Set `focus` or `reveal`
    to a selector, and the next drawing moves the focus there or scrolls it into view.
    One that `is_about_the_table` comes back, after a reload, with the game that it was about,
    and so does one that names the intent that it is `reopened_by`.
    """

    id: str
    host: Host
    styles: tuple[str, ...] = ()
    focus = reveal = ""
    is_about_the_table = False
    reopened_by: Intent | None = None

    @property
    def is_done(self) -> bool:
        """Whether what has been heard from other devices means that it should close."""
        return False

    @abstractmethod
    def sheet(self) -> Sheet: ...

    def opened(self) -> None:
        """Starts whatever needs the `host`."""

    def reread(self) -> None:
        """Renews what it has kept of the saves, which another tab or dialog may have changed."""

    def closed(self) -> None:
        """Lets go of whatever it was using."""

    @handles(CLOSE)
    def close(self) -> None:
        self.host.close(self)

    def leave_for(self, intent: Intent) -> None:
        self.close()
        self.host.act(intent)


class Plain(Dialog):
    """A dialog with no state of its own."""

    def __init__(self, element_id: str, sheet: Callable[[], Sheet], *styles: str) -> None:
        self.id, self._sheet, self.styles = element_id, sheet, styles

    def sheet(self) -> Sheet:
        return self._sheet()
