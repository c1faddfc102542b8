"""The stylesheets in static/css that the first paint does without."""

from functools import cache

from war.web.dom import Element, document, listen, make


@cache
def stylesheet(name: str) -> Element:
    link = make(f'<link rel="stylesheet" href="static/css/{name}.css">')
    document.head.append(link)
    return link


def hide_until_styled(element: Element, name: str) -> None:
    if not stylesheet(name).sheet:
        element.style.opacity = "0"
        for outcome in ("load", "error"):
            listen(stylesheet(name), outcome, lambda _: element.style.removeProperty("opacity"))
