"""The address bar, and what this tab's history entry remembers across a reload."""

import json
from typing import NamedTuple

import js

from war.link import LinkError, fields, is_lab_link
from war.web import language
from war.web.dom import to_js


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
    text = getattr(state, "bookmark", state)
    return Bookmark(*text.split(" ", 2)) if isinstance(text, str) else Bookmark()


def unsaved() -> dict[str, str]:
    """What storage would not take, and the page before this one handed over."""
    return dict(json.loads(getattr(js.history.state, "unsaved", "{}")))


def remember(mark: Bookmark, fragment: str | None = None, **more: str) -> None:
    """With a `fragment`, the address changes too; an empty one leaves no link in it."""
    url = js.location.href if fragment is None else site_address() + f"#{fragment}" * bool(fragment)
    text, visit = " ".join(mark).strip(), language.of_this_visit()
    state = to_js({"bookmark": text, "language": visit, **more}) if visit or more else text
    js.history.replaceState(state, "", url)


def reload(waiting_to_be_saved: dict[str, str]) -> None:
    remember(bookmark(), unsaved=json.dumps(waiting_to_be_saved))
    js.location.reload()


def show(fragment: str) -> None:
    remember(bookmark(), fragment)


def add_entry() -> None:
    js.history.pushState(None, "")


def is_for_the_lab() -> bool:
    return is_lab_link(link_in_address())


def holds_no_game() -> bool:
    """Whether the fragment has nothing in it but, perhaps, a language."""
    try:
        return not fields(js.location.hash)
    except LinkError:
        return False
