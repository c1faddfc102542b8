"""The clipboard, the system's share sheet and the printer."""

from collections.abc import Callable
from typing import Any

import js

from war.web.dom import document, find, guarded, to_js

can_send = hasattr(js.navigator, "share")


def copy(text: str, then: Callable[[bool], object]) -> None:
    def by_selecting() -> bool:
        if field := find("dialog[open] .link-text"):
            field.select()
        return bool(field and document.execCommand("copy"))

    def answered(request: Any) -> None:
        then(not request.exception() or by_selecting())

    # A page that is served without TLS, as on a school's own network, has no clipboard.
    if clipboard := getattr(js.navigator, "clipboard", None):
        clipboard.writeText(text).add_done_callback(guarded(answered))
    else:
        then(by_selecting())


def send(title: str, address: str, instead: Callable[[], object], text: str = "") -> None:
    def answered(request: Any) -> None:
        if (error := request.exception()) and error.name != "AbortError":
            instead()

    shared = {"title": title, "url": address} | ({"text": text} if text else {})
    js.navigator.share(to_js(shared)).add_done_callback(guarded(answered))


def print() -> None:  # noqa: A001
    js.print()
