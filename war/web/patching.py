"""The one place where markup and attributes are put on the page."""

from collections.abc import Callable, Iterable
from functools import cache

import js

from war.ui.parts import Drawing, Part
from war.web.dom import Element, set_attributes
from war.web.loading import hide_until_styled


def put(element: Element, markup: str, *, is_same_page: bool) -> None:
    """Fills an element. The same page is patched, which keeps focus, scroll and half-typed text."""
    # static/patch.js comes with the extras. Until then no screen has anything of those to lose.
    if is_same_page and hasattr(js, "warPatch") and hasattr(js, "Idiomorph"):
        js.warPatch(element, markup)
    else:
        element.innerHTML = markup


class Painter:
    """Draws only what has changed in some parts, since every call into the browser costs."""

    def __init__(self, find_part: Callable[[str], Element]) -> None:
        self.part = cache(find_part)
        self._contents: dict[str, str | Drawing] = {}
        self._attributes: dict[str, dict[str, object]] = {}

    def draw(self, parts: Iterable[Part]) -> None:
        for part in parts:
            if part.content is not None and part.content != self._contents.get(part.name):
                self._fill(part.name, part.content)
            drawn = self._attributes.setdefault(part.name, {})
            if not part.attributes.items() <= drawn.items():
                changed = dict(part.attributes.items() - drawn.items())
                drawn |= changed
                # In their own order, as a slider needs its `max` before its `value`.
                wanted = {k.replace("_", "-"): changed[k] for k in part.attributes if k in changed}
                set_attributes(self.part(part.name), wanted)

    def _fill(self, name: str, content: str | Drawing) -> None:
        element, before = self.part(name), self._contents.get(name)
        self._contents[name] = content
        if isinstance(content, str):
            element.textContent = content
            return
        is_same_page = isinstance(before, Drawing) and before.page == content.page != ""
        put(element, content.markup, is_same_page=is_same_page)
        hide_until_styled(element, *content.styles)
