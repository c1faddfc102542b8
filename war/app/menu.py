"""The menu: what a player needs in a game and, one press further, everything else."""

from collections.abc import Callable
from typing import NamedTuple

import htpy as h
from htpy import Node

from war.classroom.records.results import TaskResult
from war.family.settings import CHOICES
from war.markup.controls import button, explained_button, options, reports
from war.table.screens.frame import clock_label
from war.table.view.view import View
from war.text import say
from war.text.numbers import maths, numeral
from war.ui import intents
from war.ui.actions import Action, handles
from war.ui.device import OfflineState
from war.ui.dialog import Dialog, Sheet

_TURN_TO = Action("page", str)
_OFFLINE_WORDS: dict[OfflineState, str] = {
    "ready": say("Ready to play offline: all of the game is on this device."),
    "saving": say("Getting ready to play offline…"),
    "failed": say("Not ready to play offline: the game could not be stored. Reload to try again."),
    "unsupported": say("This browser cannot keep the game for playing offline at this address."),
}


class MenuFacts(NamedTuple):
    """What decides the menu's entries."""

    view: View
    is_opening: bool
    has_sound: bool
    speed: str
    offline: OfflineState
    can_install: bool
    has_players: bool = False

    @property
    def is_in_play(self) -> bool:
        return not (self.view.outcome or self.view.replay or self.is_opening)


class Menu(Dialog):
    id = "menu"

    def __init__(self, facts: Callable[[], MenuFacts]) -> None:
        self._facts, self._page = facts, ""

    def sheet(self) -> Sheet:
        facts = self._facts()
        if facts.view.pupil:
            return for_a_pupil(facts, facts.view.pupil)
        return everything_else(facts) if self._page else for_a_player(facts)

    @handles(_TURN_TO)
    def _turn_to(self, page: str) -> None:
        self._page = page


def for_a_player(facts: MenuFacts) -> Sheet:
    """A player's menu. It has twelve controls at most, Close among them."""
    small = [
        button(say("How to play"), intents.RULES(), sign="help"),
        button(say("Share"), intents.SHARE(""), sign="share"),
        _language(),
        button(say("Settings"), intents.SETTINGS(), sign="settings"),
    ]
    rest = say("Saved games, stickers, the odds lab, for teachers…")
    body = [
        h.div(".menu")[
            button(say("New game"), intents.NEW_GAME(), sign="new", look="is-main"),
            button(say("Play together"), intents.TOGETHER(), sign="together"),
        ],
        _this_game(facts),
        h.div(".menu.is-small")[small],
        h.div(".menu-rest")[
            explained_button(say("Everything else"), rest, _TURN_TO("else"), "forward")
        ],
    ]
    return Sheet(say("More"), body)


def everything_else(facts: MenuFacts) -> Sheet:
    view = facts.view
    players = say("Players") if facts.has_players else say("Character")
    entries = [
        button(say("Saved games"), intents.SAVED(), sign="saved"),
        button(say("Stickers"), intents.ALBUM(), sign="star"),
        not view.layout.together and button(players, intents.CHARACTER(), sign="person"),
        button(say("History"), intents.HISTORY(), sign="history"),
        button(say("Replay"), intents.LOOK_BACK(view.rounds), sign="again"),
        button(say("Statistics"), intents.STATISTICS(), sign="chart"),
        button(say("Odds lab"), intents.LAB(""), sign="lab"),
        button(say("For teachers"), intents.CLASS(""), sign="class"),
        facts.can_install and button(say("Install the app"), intents.INSTALL(), sign="download"),
    ]
    body = [
        h.div(".menu.is-tiles")[entries],
        h.p[h.small[_OFFLINE_WORDS[facts.offline]]],
        h.div(".row.small-print")[
            h.small[say("No account, adverts or tracking.")],
            h.a(".button", href="licences.txt", target="_blank")[say("Licences")],
        ],
    ]
    return Sheet(say("Everything else"), body, page="else", back=_TURN_TO(""))


def for_a_pupil(facts: MenuFacts, pupil: TaskResult) -> Sheet:
    """A pupil's menu. Nothing in it deletes anything, or shows another pupil's score."""
    first = [
        button(say("Next pupil"), intents.TASK(pupil.task.link), sign="person"),
        button(say("How to play"), intents.RULES(), sign="help"),
        _mute(facts),
        _language(),
    ]
    rest = [
        bool(pupil.answers) and button(say("My result"), intents.RESULT(pupil.pupil), sign="star"),
        facts.view.ending and button(say("Print"), intents.PRINT(), sign="print"),
        button(say("Leave the task"), intents.NEW_GAME(), sign="new"),
        # A teacher who is trying a task needs the way back.
        pupil.is_trial
        and button(say("For teachers"), intents.CLASS(f"class={pupil.task.id}"), sign="class"),
    ]
    task = h.p[h.b(dir="auto")[pupil.task.name]]
    return Sheet(say("More"), [task, h.div(".menu")[first], h.div(".menu.is-small")[rest]])


def _language() -> Node:
    return button(say("Language"), intents.LANGUAGE(), sign="globe")


def _mute(facts: MenuFacts) -> Node:
    label, sign = (say("Mute"), "muted") if facts.has_sound else (say("Sound on"), "sound")
    return button(label, intents.MUTE(), sign=sign)


def _this_game(facts: MenuFacts) -> Node:
    view, mute = facts.view, "mute" not in facts.view.tools and _mute(facts)
    if not facts.is_in_play:
        is_little_ending = view.layout.mode == "little" and view.outcome and not view.replay
        row = [is_little_ending and button(say("Figures"), intents.FIGURES(), sign="chart"), mute]
        return any(row) and h.div(".this-game")[h.div(".row")[row]]
    label, sign = (say("Pause"), "pause") if view.phase == "autoplay" else (say("Autoplay"), "play")
    autoplay = view.layout.together != "live" and button(label, intents.AUTOPLAY(), sign=sign)
    skip = say("Skip to end"), say("The cards play themselves out.")
    finish = say("Finish now"), say("Stop here: most cards wins.")
    return h.div(".this-game")[
        h.div(".row")[autoplay, _most_missed_tool(facts) or mute],
        view.phase != "skipping" and explained_button(*skip, intents.SKIP(), "skip"),
        explained_button(*finish, intents.FINISH(), "flag"),
    ]


def _most_missed_tool(facts: MenuFacts) -> Node:
    """One of the controls that a phone's table has no room for, if this game needs any."""
    view = facts.view
    if view.phase == "autoplay":
        speeds = (
            (each, maths(f"{numeral(float(each), int('.' in each))}×"))
            for each in sorted(CHOICES["speed"], key=float)
        )
        named = h.select(reports(intents.SET, "speed"), aria_label=say("Autoplay speed"))
        return named[options(speeds, facts.speed)]
    if view.clock and "clock" not in view.tools and not view.layout.together:
        return button(clock_label(view), intents.CLOCK(), sign="clock")
    if view.is_choosing and "hint" not in view.tools:
        return button(say("Hint"), intents.HINT(), sign="hint")
    return None
