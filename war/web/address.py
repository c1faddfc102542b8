"""The address bar, and what this tab's history entry remembers across a reload."""

from typing import NamedTuple

import js

from war.link import is_lab_link


class Bookmark(NamedTuple):
    """The `slot` of the game on the table, and the `intent` and `value` that had it on view."""

    slot: str = ""
    intent: str = ""
    value: str = ""


def site_address() -> str:
    return f"{js.location.origin}{js.location.pathname}"


def link_in_address() -> str:
    return f"{js.location.search}{js.location.hash}"


def bookmark() -> Bookmark:
    state = js.history.state
    return Bookmark(*state.split(" ", 2)) if isinstance(state, str) else Bookmark()


def remember(mark: Bookmark, fragment: str | None = None) -> None:
    """With a `fragment`, the address changes too; an empty one leaves no link in it."""
    url = js.location.href if fragment is None else site_address() + f"#{fragment}" * bool(fragment)
    js.history.replaceState(" ".join(mark).strip(), "", url)


def show(fragment: str) -> None:
    remember(bookmark(), fragment)


def add_entry() -> None:
    js.history.pushState(None, "")


def is_for_the_lab() -> bool:
    return is_lab_link(link_in_address())
