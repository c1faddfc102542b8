"""The address bar, and the game that this tab's history entry remembers across a reload."""

import js


def site_address() -> str:
    return f"{js.location.origin}{js.location.pathname}"


def link_in_address() -> str:
    return f"{js.location.search}{js.location.hash}"


def tab_game() -> str:
    state = js.history.state
    return state if isinstance(state, str) else ""


def remember(game: str, fragment: str | None = None) -> None:
    """With a `fragment`, the address changes too; an empty one leaves no link in it."""
    url = js.location.href if fragment is None else site_address() + f"#{fragment}" * bool(fragment)
    js.history.replaceState(game, "", url)
