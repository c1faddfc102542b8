"""What each named press does. The dialogs load only when they are first asked for."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import js

from war import link
from war.web import address
from war.web.sheets import SHEETS, sheet_for

if TYPE_CHECKING:
    from war.web.app import App

Intents = dict[str, Callable[[str], object]]


def _seat(value: str) -> int | None:
    return int(value) if value else None


def play_intents(app: "App") -> Intents:
    """Those that change the game, and so wait while it is being opened or looked back on."""
    session = app.session
    return {
        "flip": lambda seat: session.table.flip(_seat(seat)),
        "prisoner": lambda seat: session.table.play_prisoner(_seat(seat)),
        "hint": lambda _: session.table.ask_for_hint(),
        "pick": lambda seat: session.table.pick(int(seat)),
        "key": lambda key: session.table.press_key(key),  # noqa: PLW0108 (the table changes)
        "autoplay": lambda _: session.table.toggle_autoplay(),
        "clock": lambda _: session.table.toggle_clock(),
        "finish": lambda _: session.table.finish_now(),
        "skip": lambda _: session.table.toggle_skip(),
        "see-cards": lambda _: session.table.put_ending_away(),
        "undo-ending": lambda _: session.undo_ending(),
        "play-again": lambda _: session.play_again(),
    }


def other_intents(app: "App") -> Intents:
    session = app.session

    def follow(fragment: str) -> None:
        address.remember("", fragment)
        session.follow(fragment)

    def deal(fragment: str) -> None:
        moment = link.read_link(fragment)
        session.new_game(moment.record.rules, moment.seating, moment.record.seed)

    def delete_everything(_: str) -> None:
        session.delete_everything()
        reload_settings("")

    def reload_settings(_: str) -> None:
        app.settings.reload()
        app.apply_settings()

    return {
        "delete-everything": delete_everything,
        "imported": reload_settings,
        "shared": lambda _: session.store.save_game(session.saved, session.table.is_over),
        "look-back": lambda rounds: session.look_back(int(rounds)),
        "step": lambda by: session.look_back(app.view.rounds + int(by)),
        "leave-replay": lambda _: session.leave_replay(),
        "play-on": lambda _: session.play_on_from(app.view.rounds),
        "resume": session.resume,
        "link": follow,
        "speed": lambda speed: app.change_setting("speed", speed),
        "mute": lambda _: app.change_setting(
            "sound", "off" if app.settings.is_on("sound") else "on"
        ),
        "dismiss": app.notices.dismiss,
        "update": lambda _: js.warOffline.applyUpdate(),
        "install": lambda _: js.warOffline.install(),
        "print": lambda _: js.print(),
        "lab": lambda fragment: _open_lab(app, fragment),
        "unusual": lambda _: _open_lab(app, "", about_this_game=True),
        "deal": deal,
        "set": lambda change: app.change_setting(*change.split("=", 1)),
        **{name: partial(_open_sheet, app, name) for name in SHEETS},
    }


def _open_sheet(app: "App", name: str, value: str) -> None:
    sheet_for(name, app.host).open(value)


class _LabHost:
    def __init__(self, app: "App") -> None:
        self._app = app

    def open_game(self, fragment: str) -> None:
        self._app.close_dialogs()
        # The experiment's link stays behind, so that Back returns to it.
        js.history.pushState(None, "")
        self._app.act("link", fragment)

    def share(self, fragment: str) -> None:
        self._app.act("share", fragment)


def _open_lab(app: "App", link: str, *, about_this_game: bool = False) -> None:
    from war.web.lab import open_lab

    open_lab(_LabHost(app), link, app.session.table.game if about_this_game else None)
