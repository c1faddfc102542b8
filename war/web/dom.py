"""The few DOM operations that every screen uses."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

import js
from htpy import Node, fragment
from pyodide.ffi import create_proxy

Element = Any
document = js.document
root = document.documentElement
_parse_json = js.JSON.parse
_LONGEST_FRAME_MS = 100


def find(selector: str, inside: Element = document) -> Element:
    return inside.querySelector(selector)


@cache
def part(name: str) -> Element:
    """An element of index.html, by its id."""
    return find(f"#{name}")


def find_all(selector: str, inside: Element = document) -> list[Element]:
    return list(inside.querySelectorAll(selector))


def make(markup: Node) -> Element:
    template = document.createElement("template")
    template.innerHTML = str(fragment[markup])
    return template.content.firstElementChild


def to_js(value: object) -> Any:
    return _parse_json(json.dumps(value))


def set_attributes(element: Element, attributes: dict[str, object]) -> None:
    """Sets attributes. None or False removes one, and True sets it with no value."""
    for name, value in attributes.items():
        if value is None or value is False:
            element.removeAttribute(name)
        elif name == "value":
            element.value = value
        else:
            element.setAttribute(name, "" if value is True else str(value))


def is_visible(element: Element) -> bool:
    return bool(element and element.isConnected and element.getClientRects().length)


def guarded(handler: Callable[..., object]) -> Callable[..., None]:
    """Makes a fault in `handler` show a way back to the saved game instead of a dead table."""

    def run(*arguments: Any) -> None:
        try:
            handler(*arguments)
        except Exception:  # noqa: BLE001
            show_crash()

    return run


def show_crash() -> None:
    import traceback

    js.console.error(traceback.format_exc())
    dialog = find("#crash")
    # No Python stands between the player and the way out, however the dialog is left.
    find("button", dialog).onclick = dialog.onclose = js.location.reload.bind(js.location)
    if not dialog.open:
        dialog.showModal()


def listen(target: Element, event: str, handler: Callable[[Any], object], **options: bool) -> None:
    """Adds a listener for the life of the page. Listen on a container, never on what it redraws."""
    target.addEventListener(event, create_proxy(guarded(handler)), to_js(options))


class Timer:
    """One reusable timeout, so that no proxy is made for each wait."""

    def __init__(self, action: Callable[[], object]) -> None:
        self._action = action
        self._proxy = create_proxy(guarded(self._ring))
        self._handle: int | None = None

    @property
    def is_set(self) -> bool:
        return self._handle is not None

    def set(self, milliseconds: float) -> None:
        self.cancel()
        self._handle = js.setTimeout(self._proxy, milliseconds)

    def cancel(self) -> None:
        if self._handle is not None:
            js.clearTimeout(self._handle)
            self._handle = None

    def _ring(self) -> None:
        self._handle = None
        self._action()


class AfterFrame(Timer):
    """Calls back as soon as the next frame has been painted."""

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__(action)
        self._in_frame = create_proxy(self._frame_began)

    def request(self) -> None:
        # A page that is covered up gets no frames, and must not wait for ever.
        self.set(_LONGEST_FRAME_MS)
        js.requestAnimationFrame(self._in_frame)

    def _frame_began(self, _: float) -> None:
        if self.is_set:
            self.set(0)
