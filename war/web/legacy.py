"""Lets the dialogs that still draw themselves work beside those that are pure functions."""

from collections.abc import Callable
from typing import Any, NamedTuple

from war.ui.actions import Intent as TypedIntent
from war.web.dom import document, find, find_all, listen


class Intent(NamedTuple):
    name: str
    value: str = ""


def close_all() -> None:
    for dialog in find_all("dialog[open]:not([data-page])"):
        dialog.close()


def install(app: Any, act: Callable[[TypedIntent], None], refresh: Callable[[], None]) -> None:
    def old_act(intent: Intent) -> None:
        name, value = intent
        if name == "cue":
            app.device.sound.play(value)
        else:
            act(app.read(name, value))

    def open_old(intent: TypedIntent) -> bool:
        name = intent.action.name
        _ = intent.action.needs_extras and app.device.files
        if not intent.action.needs_extras:
            return False
        from war.web.sheets import SHEETS, sheet_for
        from war.web.sheets.host import Host

        if name in SHEETS:
            refresh()
            sheet_for(name, Host(app.session, app.session.settings, old_act)).open(intent.text)
        return name in SHEETS

    def clicked(event: Any) -> None:
        control = event.target.closest("dialog:not([data-page]) button[data-intent]")
        if control and not control.getAttribute("aria-disabled"):
            old_act(Intent(control.dataset.intent, control.getAttribute("data-value") or ""))

    app.open_legacy = open_old
    app._tab.legacy_holds = lambda: bool(find(".is-classroom[open]"))
    listen(document, "click", clicked)
    listen(document, "close", lambda _: refresh(), capture=True)
