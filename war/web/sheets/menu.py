"""Everything that is one press away from the table."""

from typing import Any

import js

from war.app.session import Session
from war.classroom.records.results import Result
from war.family.settings import CHOICES
from war.lab.win_chance import meter as chance
from war.table.intents import Intent
from war.table.view.view import View
from war.text import say
from war.text.numbers import maths, numeral
from war.web.dom import find, listen
from war.web.markup import button, escape, icon, options
from war.web.sheet import Sheet
from war.web.sheets.host import Host

_OFFLINE_WORDS = {
    "ready": say("Ready to play offline: all of the game is on this device."),
    "saving": say("Getting ready to play offline…"),
    "failed": say("Not ready to play offline: the game could not be stored. Reload to try again."),
    "unsupported": say("This browser cannot keep the game for playing offline at this address."),
}


class Menu:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sheet = Sheet("menu", say("More"))
        listen(self._sheet.body, "change", self._speed_changed)

    def open(self, _: str) -> None:
        session, settings = self._host.session, self._host.settings
        view = session.view
        is_live = not (view.outcome or view.replay or session.opening)
        mute = button(say("Mute"), "mute", sign="muted")
        sound = mute if settings.is_on("sound") else button(say("Sound on"), "mute", sign="sound")
        device = sound + button(say("Language"), "language", sign="globe")
        if view.pupil:
            self._sheet.show(_for_a_pupil(session, view.pupil, device))
            return
        first = [
            button(say("New game"), "new-game", sign="new", style="is-main"),
            button(say("Play together"), "together", sign="together"),
        ]
        second = button(say("How to play"), "rules", sign="help") + device
        footer = (
            f"<small>{escape(say('No account, adverts or tracking.'))}</small>"
            f'<a class="button" href="licences.txt" target="_blank">{escape(say("Licences"))}</a>'
        )
        self._sheet.show(
            f'<div class="menu">{"".join(first)}</div>'
            f'<div class="menu is-small">{second}</div>{_this_game(view) * is_live}'
            f'<div class="menu is-small">{"".join(_elsewhere(view))}</div>'
            f"{_chances(session, view)}"
            f"<p><small>{escape(_OFFLINE_WORDS[js.warOffline.state])}</small></p>"
            f'<div class="row small-print">{footer}</div>'
        )
        if speed := find("select", self._sheet.body):
            speed.value = settings["speed"]

    def _speed_changed(self, event: Any) -> None:
        self._host.act(Intent("set", f"speed={event.target.value}"))


def _for_a_pupil(session: Session, pupil: Result, device: str) -> str:
    """Nothing here deletes anything, or shows another pupil's score."""
    is_over = bool(session.view.ending)
    first = [
        button(say("Next pupil"), "task", pupil.task.link, sign="person"),
        button(say("How to play"), "rules", sign="help"),
        device,
    ]
    rest = [
        button(say("My result"), "result", pupil.pupil, sign="star") * bool(pupil.answers),
        button(say("Print"), "print", sign="print") * is_over,
        button(say("Leave the task"), "new-game", sign="new"),
        # A teacher who is trying a task needs the way back.
        button(say("For teachers"), "class", f"class={pupil.task.id}", sign="class")
        * pupil.is_trial,
    ]
    return (
        f'<p><b dir="auto">{escape(pupil.task.name)}</b></p>'
        f'<div class="menu">{"".join(first)}</div><div class="menu is-small">{"".join(rest)}</div>'
    )


def _this_game(view: View) -> str:
    play = button(say("Autoplay"), "autoplay", sign="play")
    if view.phase == "autoplay":
        play = button(say("Pause"), "autoplay", sign="pause")
    speeds = options(
        (each, maths(f"{numeral(float(each), int('.' in each))}×"))
        for each in sorted(CHOICES["speed"], key=float)
    )
    extras = button(say("Hint"), "hint", sign="hint") * (view.prisoner is not None)
    if view.clock and view.layout.together != "live":
        action = say("Pause the clock") if view.clock_running else say("Start the clock")
        extras += button(action, "clock", sign="clock")
    skip = _explained("skip", "skip", say("Skip to end"), say("The cards play themselves out."))
    finish = _explained("finish", "flag", say("Finish now"), say("Stop here: most cards wins."))
    pace = f'{play}<select aria-label="{escape(say("Autoplay speed"))}">{speeds}</select>'
    row = extras if view.layout.together == "live" else pace + extras
    row += button(say("Catch up"), "behind", sign="skip") * (view.layout.together == "call")
    return (
        f'<div class="this-game"><div class="row">{row}</div>'
        f"{skip * (view.phase != 'skipping')}{finish}</div>"
    )


def _chances(session: Session, view: View) -> str:
    if session.opening or view.outcome or not chance.is_offered(session.table):
        return ""
    is_on = session.settings.is_on("meter")
    label = say("Hide the chance meter") if is_on else say("Show the chance meter")
    meter = _explained("set", "meter", label, chance.KNOWS, f"meter={'off' if is_on else 'on'}")
    study = _explained(
        "study",
        "lab",
        say("Study this position"),
        say("The lab plays on from here, many times."),
        chance.position_link(session.table, view.rounds),
    )
    return f'<div class="this-game">{meter * (not view.replay)}{study}</div>'


def _explained(intent: str, sign: str, label: str, meaning: str, value: str = "") -> str:
    return (
        f'<button type="button" class="button is-explained" data-intent="{intent}" '
        f'data-value="{escape(value)}">{icon(sign)}'
        f"<span>{escape(label)} <small>{escape(meaning)}</small></span></button>"
    )


def _elsewhere(view: View) -> list[str]:
    me = next((seat for seat, sitter in enumerate(view.layout.seats) if sitter.is_here), 0)
    is_little_ending = view.layout.mode == "little" and bool(view.outcome) and not view.replay
    return [
        button(say("Figures"), "figures", sign="chart") * is_little_ending,
        button(say("Share"), "share", sign="share"),
        button(say("Character"), "character", me, sign="person") * (not view.layout.together),
        button(say("Stickers"), "album", sign="star"),
        button(say("Odds lab"), "lab", sign="lab"),
        button(say("For teachers"), "class", sign="class"),
        button(say("History"), "history", sign="history"),
        button(say("Replay"), "look-back", view.rounds, sign="again"),
        button(say("Saved games"), "saved", sign="saved"),
        button(say("Statistics"), "statistics", sign="chart"),
        button(say("Settings"), "settings", sign="settings"),
        button(say("Install the app"), "install", sign="download") * bool(js.warOffline.canInstall),
    ]
