"""What a screen wants an element of the page to show. war.web.patching makes it so."""

from collections.abc import Callable
from typing import Any, NamedTuple, ParamSpec

from htpy import Node, fragment

P = ParamSpec("P")


class Drawing(NamedTuple):
    """Markup that is made only when its `state` has changed, which a press has little time for.

    While it stays on one `page`, it is patched, and so keeps its focus, scroll and motion.
    It is unseen until the stylesheets that it names in `styles` have come.
    """

    draw: Callable[..., Node]
    state: tuple[Any, ...]
    page: str = ""
    styles: tuple[str, ...] = ()

    @property
    def markup(self) -> str:
        return str(fragment[self.draw(*self.state)])

    def on(self, page: str, *styles: str) -> "Drawing":
        return self._replace(page=page, styles=styles)


def drawing(draw: Callable[P, Node], /, *state: P.args, **_: P.kwargs) -> Drawing:
    """Makes a Drawing.

    `draw` must be the same function each time, and its `state` frozen and by position.
    """
    return Drawing(draw, state)


class Part:
    """The element with an id, its text or markup, and some of its attributes.

    With no `content`, what is inside is left alone. An attribute is removed by None or False.
    """

    __slots__ = ("attributes", "content", "name")

    def __init__(
        self, name: str, content: str | Drawing | None = None, /, **attributes: object
    ) -> None:
        self.name, self.content, self.attributes = name, content, attributes


def unless(is_usable: bool) -> str | None:
    """A value for `aria_disabled` which, unlike `disabled`, leaves the keyboard's focus alone."""
    return None if is_usable else "true"


def flag(is_so: bool) -> str:
    """A value for an ARIA attribute that is true or false."""
    return "true" if is_so else "false"
