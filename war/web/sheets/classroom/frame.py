"""What the classroom's screens share: a dialog that fills the window, and a link with its code."""

from collections.abc import Callable
from functools import cache

import js

from war.classroom.tasks import Task
from war.classroom.topics import level_title
from war.link import class_key
from war.text import say, say_as
from war.web import address
from war.web.dom import Element, document, find, listen, make
from war.web.markup import button, escape
from war.web.notation import date
from war.web.sheet import Sheet
from war.web.sheets.share import SCRIPT_WORDS


class Page(Sheet):
    """While it is open, the address may hold a link with one of `keys`."""

    def __init__(
        self, name: str, title: str, keys: tuple[str, ...], **actions: Callable[[str], object]
    ) -> None:
        super().__init__(name, title, copy=self._copy, send=self._send, **actions)
        self._keys = keys
        self.dialog.classList.add("is-classroom")
        hide_until_styled(self.dialog)
        listen(self.dialog, "close", lambda _: self._forget_link())

    def _copy(self, _: str) -> None:
        js.warShare.copy(*self._link_and_status(), SCRIPT_WORDS)

    def _send(self, _: str) -> None:
        js.warShare.send(say_as("the game", "War"), *self._link_and_status(), SCRIPT_WORDS)

    def _link_and_status(self) -> tuple[Element, Element]:
        return find(".class-link", self.body), find(".class-copied", self.body)

    def _forget_link(self) -> None:
        # The event comes late, and by then another link may have opened the page again.
        if not self.dialog.open and class_key(address.link_in_address())[0] in self._keys:
            address.show("")


def hide_until_styled(element: Element) -> None:
    if not _stylesheet().sheet:
        element.style.opacity = "0"
        for outcome in ("load", "error"):
            listen(_stylesheet(), outcome, lambda _: element.style.removeProperty("opacity"))


@cache
def _stylesheet() -> Element:
    link = make('<link rel="stylesheet" href="static/css/class.css">')
    document.head.append(link)
    return link


def whole_address(fragment: str) -> str:
    return f"{address.site_address()}#{fragment}"


def link_field(fragment: str) -> str:
    return (
        f'<input type="text" class="class-link" dir="ltr" translate="no" readonly '
        f'value="{escape(whole_address(fragment))}" aria-label="{escape(say("The link"))}">'
        '<p class="class-copied" role="status"></p>'
    )


def draw_code(inside: Element, fragment: str) -> None:
    js.warShare.drawCode(find(".class-code", inside), whole_address(fragment), SCRIPT_WORDS)


def link_buttons() -> str:
    send = button(say("Send"), "send", sign="share") * hasattr(js.navigator, "share")
    return button(say("Copy link"), "copy", sign="copy") + send


def theirs(text: str) -> str:
    """Words that somebody typed."""
    return f'<bdi translate="no">{escape(text)}</bdi>'


def about(task: Task) -> str:
    return escape(level_title(task.level))


def day(at: int) -> str:
    return f'<span translate="no">{escape(date(at / 1000, "medium"))}</span>'
