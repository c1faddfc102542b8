"""Stylesheets and scripts that are added to the page when they are first needed."""

import asyncio
from collections.abc import Callable

from war.web.dom import Element, document, guarded, listen, set_attributes

_arrivals: dict[str, asyncio.Future[bool]] = {}


def load(path: str) -> asyncio.Future[bool]:
    """Adds a file to the page, and tells whether it came. One that did not is asked for again."""
    if path not in _arrivals:
        arrival = _arrivals[path] = asyncio.Future()
        is_script = path.endswith(".js")
        element = document.createElement("script" if is_script else "link")
        set_attributes(element, {"src": path} if is_script else {"rel": "stylesheet", "href": path})

        def forget(_: object) -> None:
            element.remove()
            _arrivals.pop(path).set_result(False)

        listen(element, "load", lambda _: arrival.set_result(True))
        listen(element, "error", forget)
        document.head.append(element)
    return _arrivals[path]


def stylesheet(name: str) -> asyncio.Future[bool]:
    return load(f"static/css/{name}.css")


def hide_until_styled(
    element: Element, *names: str, then: Callable[[], object] = lambda: None
) -> None:
    """Hides an element until its stylesheets have come. It can have the focus meanwhile.

    `then` is called if it had to wait.
    """

    def reveal(_: object) -> None:
        element.style.removeProperty("opacity")
        then()

    if awaited := [arrival for arrival in map(stylesheet, names) if not arrival.done()]:
        element.style.opacity = "0"
        asyncio.gather(*awaited).add_done_callback(guarded(reveal))
