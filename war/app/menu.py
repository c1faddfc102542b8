"""The menu: everything that is one press away from the table."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from war.app.session import Session
from war.classroom.records.results import Result
from war.family.settings import CHOICES
from war.lab.win_chance import meter
from war.markup.controls import button, explained_button, options, reports
from war.table.screens.frame import clock_label
from war.table.view.view import View
from war.text import say
from war.text.numbers import maths, numeral
from war.ui import intents
from war.ui.actions import Entry
from war.ui.device import Device, OfflineState
from war.ui.dialog import Sheet

_OFFLINE_WORDS: dict[OfflineState, str] = {
    "ready": say("Ready to play offline: all of the game is on this device."),
    "saving": say("Getting ready to play offline…"),
    "failed": say("Not ready to play offline: the game could not be stored. Reload to try again."),
    "unsupported": say("This browser cannot keep the game for playing offline at this address."),
}


class Menu(NamedTuple):
    """What decides the menu's entries. `position` is a link to study, if chances are offered."""

    view: View
    is_opening: bool
    has_sound: bool
    has_meter: bool
    speed: str
    position: str
    offline: OfflineState
    can_install: bool


def menu_of(session: Session, device: Device) -> Menu:
    view, settings, table = session.view, session.settings, session.table
    has_chances = not (session.opening or view.outcome) and meter.is_offered(table)
    return Menu(
        view,
        is_opening=session.opening is not None,
        has_sound=settings.is_on("sound"),
        has_meter=settings.is_on("meter"),
        speed=settings["speed"],
        position=meter.position_link(table, view.rounds) if has_chances else "",
        offline=device.offline.state(),
        can_install=device.offline.can_install(),
    )


def menu_sheet(menu: Menu) -> Sheet:
    view = menu.view
    sound = (say("Mute"), "muted") if menu.has_sound else (say("Sound on"), "sound")
    for_anybody = [
        button(say("How to play"), intents.RULES(), sign="help"),
        button(sound[0], intents.MUTE(), sign=sound[1]),
        button(say("Language"), intents.LANGUAGE(), sign="globe"),
    ]
    if view.pupil:
        return Sheet(say("More"), _for_a_pupil(view, view.pupil, for_anybody))
    body = [
        h.div(".menu")[
            button(say("New game"), intents.NEW_GAME(), sign="new", look="is-main"),
            button(say("Play together"), intents.TOGETHER(), sign="together"),
        ],
        h.div(".menu.is-small")[for_anybody],
        not (view.outcome or view.replay or menu.is_opening) and _this_game(view, menu.speed),
        h.div(".menu.is-small")[_elsewhere(view, can_install=menu.can_install)],
        menu.position and _chances(menu),
        h.p[h.small[_OFFLINE_WORDS[menu.offline]]],
        h.div(".row.small-print")[
            h.small[say("No account, adverts or tracking.")],
            h.a(".button", href="licences.txt", target="_blank")[say("Licences")],
        ],
    ]
    return Sheet(say("More"), body)


def _for_a_pupil(view: View, pupil: Result, for_anybody: Node) -> Node:
    """Nothing here deletes anything, or shows another pupil's score."""
    next_pupil = button(say("Next pupil"), intents.TASK(pupil.task.link), sign="person")
    rest = [
        bool(pupil.answers) and button(say("My result"), intents.RESULT(pupil.pupil), sign="star"),
        view.ending and button(say("Print"), intents.PRINT(), sign="print"),
        button(say("Leave the task"), intents.NEW_GAME(), sign="new"),
        # A teacher who is trying a task needs the way back.
        pupil.is_trial
        and button(say("For teachers"), intents.CLASS(f"class={pupil.task.id}"), sign="class"),
    ]
    return [
        h.p[h.b(dir="auto")[pupil.task.name]],
        h.div(".menu")[next_pupil, for_anybody],
        h.div(".menu.is-small")[rest],
    ]


def _this_game(view: View, speed: str) -> Node:
    label, sign = (say("Pause"), "pause") if view.phase == "autoplay" else (say("Autoplay"), "play")
    speeds = (
        (each, maths(f"{numeral(float(each), int('.' in each))}×"))
        for each in sorted(CHOICES["speed"], key=float)
    )
    pace = [
        button(label, intents.AUTOPLAY(), sign=sign),
        h.select(reports(intents.SET, "speed"), aria_label=say("Autoplay speed"))[
            options(speeds, speed)
        ],
    ]
    together = view.layout.together
    row = [
        together != "live" and pace,
        view.prisoner and button(say("Hint"), intents.HINT(), sign="hint"),
        together != "live"
        and view.clock
        and button(clock_label(view), intents.CLOCK(), sign="clock"),
        together == "call" and button(say("Catch up"), intents.BEHIND(), sign="skip"),
    ]
    skip = say("Skip to end"), say("The cards play themselves out.")
    finish = say("Finish now"), say("Stop here: most cards wins.")
    return h.div(".this-game")[
        h.div(".row")[row],
        view.phase != "skipping" and explained_button(*skip, intents.SKIP(), "skip"),
        explained_button(*finish, intents.FINISH(), "flag"),
    ]


def _chances(menu: Menu) -> Node:
    label = say("Hide the chance meter") if menu.has_meter else say("Show the chance meter")
    toggle = intents.SET(Entry("meter", "off" if menu.has_meter else "on"))
    study = say("Study this position"), say("The lab plays on from here, many times.")
    return h.div(".this-game")[
        not menu.view.replay and explained_button(label, meter.KNOWS, toggle, "meter"),
        explained_button(*study, intents.STUDY(menu.position), "lab"),
    ]


def _elsewhere(view: View, *, can_install: bool) -> Node:
    me = next((seat for seat, who in enumerate(view.layout.seats) if who.is_here), 0)
    is_little_ending = view.layout.mode == "little" and bool(view.outcome) and not view.replay
    return [
        is_little_ending and button(say("Figures"), intents.FIGURES(), sign="chart"),
        button(say("Share"), intents.SHARE(""), sign="share"),
        not view.layout.together and button(say("Character"), intents.CHARACTER(me), sign="person"),
        button(say("Stickers"), intents.ALBUM(), sign="star"),
        button(say("Odds lab"), intents.LAB(""), sign="lab"),
        button(say("For teachers"), intents.CLASS(""), sign="class"),
        button(say("History"), intents.HISTORY(), sign="history"),
        button(say("Replay"), intents.LOOK_BACK(view.rounds), sign="again"),
        button(say("Saved games"), intents.SAVED(), sign="saved"),
        button(say("Statistics"), intents.STATISTICS(), sign="chart"),
        button(say("Settings"), intents.SETTINGS(), sign="settings"),
        can_install and button(say("Install the app"), intents.INSTALL(), sign="download"),
    ]
