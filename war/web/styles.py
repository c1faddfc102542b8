"""The stylesheets in static/css that the first paint does without."""

import asyncio
from collections.abc import Callable

from war.web.dom import Element, document, guarded, listen, make

_arrivals: dict[str, asyncio.Future[bool]] = {}


def stylesheet(name: str) -> asyncio.Future[bool]:
    """Adds it to the page, and tells whether it came. One that did not is asked for again."""
    if name not in _arrivals:
        arrival = _arrivals[name] = asyncio.Future()
        link = make(f'<link rel="stylesheet" href="static/css/{name}.css">')

        def forget(_: object) -> None:
            link.remove()
            _arrivals.pop(name).set_result(False)

        listen(link, "load", lambda _: arrival.set_result(True))
        listen(link, "error", forget)
        document.head.append(link)
    return _arrivals[name]


def hide_until_styled(
    element: Element, *names: str, then: Callable[[], object] = lambda: None
) -> None:
    """It can be open, and have the focus, meanwhile. `then` is called if it had to wait."""

    def reveal(_: object) -> None:
        element.style.removeProperty("opacity")
        then()

    if awaited := [arrival for arrival in map(stylesheet, names) if not arrival.done()]:
        element.style.opacity = "0"
        asyncio.gather(*awaited).add_done_callback(guarded(reveal))
