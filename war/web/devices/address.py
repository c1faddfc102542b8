"""The address bar, and what this tab's history entry remembers across a reload."""

import json

import js

from war.ui.device import Bookmark
from war.web.devices import language
from war.web.dom import Timer, to_js

# Safari refuses a page that rewrites its history as fast as a replay can be dragged.
_SETTLING_MS = 250
_waiting: list[Bookmark] = []
_later = Timer(lambda: remember(_waiting[0]))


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
    _later.cancel()
    url = js.location.href if fragment is None else site_address() + (fragment and f"#{fragment}")
    text, visit = " ".join(mark).strip(), language.of_this_visit()
    state = to_js({"bookmark": text, "language": visit, **more}) if visit or more else text
    js.history.replaceState(state, "", url)


def remember_soon(mark: Bookmark | None) -> None:
    _later.cancel()
    if mark:
        _waiting[:] = [mark]
        _later.set(_SETTLING_MS)


def reload(unsaved: dict[str, str]) -> None:
    remember(bookmark(), unsaved=json.dumps(unsaved))
    js.location.reload()


def add_entry() -> None:
    js.history.pushState(None, "")


def go_back() -> None:
    js.history.back()
