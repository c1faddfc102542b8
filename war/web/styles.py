"""The stylesheets in static/css that the first paint does without."""

import asyncio
from collections.abc import Callable

from war.web.dom import Element, guarded
from war.web.loading import load


def stylesheet(name: str) -> asyncio.Future[bool]:
    return load(f"static/css/{name}.css")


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
