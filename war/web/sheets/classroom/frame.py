"""What the classroom's screens share: a dialog that fills the window, and how they show a task."""

from collections.abc import Callable

from war.classroom.records.tasks import Task
from war.link import class_key
from war.maths.topics import level_title
from war.web.devices import address
from war.web.devices.notation import date
from war.web.dom import listen
from war.web.loading import hide_until_styled
from war.web.markup import escape
from war.web.sheets.link_sheet import LinkSheet


class Page(LinkSheet):
    """While it is open, the address may hold a link with one of `keys`."""

    def __init__(
        self, name: str, title: str, keys: tuple[str, ...], **actions: Callable[[str], object]
    ) -> None:
        super().__init__(name, title, **actions)
        self._keys = keys
        self.dialog.classList.add("is-classroom")
        hide_until_styled(self.dialog, "class")
        listen(self.dialog, "close", lambda _: self._forget_link())

    def _forget_link(self) -> None:
        # The event comes late, and by then another link may have opened the page again.
        if not self.dialog.open and class_key(address.link_in_address())[0] in self._keys:
            address.show("")


def theirs(text: str) -> str:
    """Words that somebody typed."""
    return f'<bdi translate="no">{escape(text)}</bdi>'


def about(task: Task) -> str:
    return escape(level_title(task.level))


def day(at: int) -> str:
    return f'<span translate="no">{escape(date(at / 1000, "medium"))}</span>'
