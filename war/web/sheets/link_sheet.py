"""A dialog that hands out a link: as text, by the system's share sheet, or as a QR code."""

from collections.abc import Callable

import js

from war.text import say, say_as
from war.web.devices import address
from war.web.dom import Element, find, to_js
from war.web.markup import button, escape
from war.web.sheet import Sheet

SCRIPT_WORDS = to_js(
    {
        "copied": say("Copied."),
        "selected": say("Copy the selected link."),
        "code": say("QR code of the link"),
        "notLoaded": say("The QR code could not be loaded. Copy the link instead."),
        "tooLong": say("This link is too long for a QR code. Copy it instead."),
    }
)


class LinkSheet(Sheet):
    def __init__(self, name: str, title: str, /, **actions: Callable[[str], object]) -> None:
        super().__init__(name, title, copy=self._copy, send=self._send, **actions)

    def _copy(self, _: str) -> None:
        js.warShare.copy(*self._link_and_status(), SCRIPT_WORDS)

    def _send(self, _: str) -> None:
        js.warShare.send(say_as("the game", "War"), *self._link_and_status(), SCRIPT_WORDS)

    def _link_and_status(self) -> tuple[Element, Element]:
        return find(".link-text", self.body), find(".link-copied", self.body)


def whole_address(fragment: str) -> str:
    return f"{address.site_address()}#{fragment}"


def link_field(fragment: str) -> str:
    return (
        f'<input type="text" class="link-text" dir="ltr" translate="no" readonly '
        f'value="{escape(whole_address(fragment))}" aria-label="{escape(say("The link"))}">'
        '<p class="link-copied" role="status"></p>'
    )


def draw_code(inside: Element, fragment: str) -> None:
    js.warShare.drawCode(find(".link-code", inside), whole_address(fragment), SCRIPT_WORDS)


def link_buttons() -> str:
    send = button(say("Send"), "send", sign="share") * hasattr(js.navigator, "share")
    return button(say("Copy link"), "copy", sign="copy") + send
