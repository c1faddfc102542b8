"""The page's main loop: a press becomes an intent, the session changes, and its view is drawn."""

import re
from time import monotonic
from typing import Any

import js

from war.link import is_lab_link
from war.saves import Store
from war.table.pace import pause_after_step
from war.table.session import Session
from war.table.settings import Settings
from war.table.view import View
from war.web import address, sound, speech
from war.web.dom import (
    AfterFrame,
    Timer,
    document,
    find,
    find_all,
    listen,
    part,
    root,
    set_attributes,
    set_text,
)
from war.web.intents import other_intents, play_intents
from war.web.motion import Motion
from war.web.notices import Notices
from war.web.presses import Presses
from war.web.screen import Screen
from war.web.sheets.host import Host
from war.web.storage import BrowserStorage

_WORK_SLICE_SECONDS = 0.025
_CLOCK_TICK_MS = 200
# Faster than this, a sound for every step would be a buzz.
_FASTEST_WITH_SOUND = 2
_FLIPS = ("flip", "prisoner")


class App:
    def __init__(self) -> None:
        store = Store(BrowserStorage(), js.location.pathname)
        self.session, self.settings = Session(store), Settings(store)
        self.host = Host(self.session, self.settings, lambda intent: self.act(*intent))
        self.notices = Notices(self.session)
        self.motion, self.sound = Motion(), sound.Sound(self.settings)
        self.screen = Screen(self.motion)
        self.view, self._drawn_table = self.session.view, self.session.table
        self._play, self._other = play_intents(self), other_intents(self)
        self._pace, self._worker = Timer(self._advance), Timer(self.refresh)
        self._clock, self._late_refresh = Timer(self._tick), AfterFrame(self.refresh)
        self._ticked_at = 0.0
        self._paced: object = None
        self._tab_game = ""
        self._has_started = False

    def start(self) -> None:
        self.apply_settings()
        self.session.arrive(address.link_in_address(), address.tab_game())
        listen(js.window, "popstate", self._address_changed)
        listen(js.window, "war-offline", lambda _: self.refresh())
        listen(js.window, "resize", lambda _: self.motion.finish())
        listen(document, "visibilitychange", lambda _: self.refresh())
        listen(document, "close", self._dialog_closed, capture=True)
        self.refresh()

    def act(self, intent: str, value: str = "") -> None:
        self._catch_up()
        session = self.session
        if intent in self._other:
            self._other[intent](value)
        elif not session.opening and not session.replay:
            self._play[intent](value)
            if intent == "prisoner" and session.table.ready:
                # The focus ring must not tell the next player what was chosen.
                self.screen.focus_main_control()
        if intent in _FLIPS and not self._is_held:
            self._show_next_step()
        else:
            self.refresh()
        self.sound.wake()
        if self.settings.is_on("speech"):
            speech.unlock()

    def refresh(self) -> None:
        self._late_refresh.cancel()
        session = self.session
        if session.is_working:
            deadline = monotonic() + _WORK_SLICE_SECONDS
            session.work(lambda: monotonic() < deadline)
        if session.is_working:
            self._worker.set(0)
        self._show_opening()
        if session.opening:
            return
        self._draw()
        session.keep()
        self.screen.show_notices(self.notices.current())
        if not self._has_started:
            self._take_over_from_boot()
        self._report_refusal()
        self._keep_address()
        self._set_timers()

    def change_setting(self, name: str, value: str) -> None:
        self.settings[name] = value
        self.apply_settings()

    def apply_settings(self) -> None:
        settings = self.settings
        if settings.is_on("speech"):
            # Some browsers only begin to list their voices when first asked.
            speech.has_voice()
        js.warLooks.apply(settings["theme"], settings["felt"], settings["back"])
        self.motion.is_wanted = settings.is_on("motion")
        set_attributes(root, {"data-still": not self.motion.is_wanted})
        part("speed").value = settings["speed"]
        part("mute").setAttribute("aria-pressed", "false" if settings.is_on("sound") else "true")

    def close_dialogs(self) -> None:
        for dialog in find_all("dialog[open]"):
            dialog.close()

    @property
    def _is_held(self) -> bool:
        """Nothing moves by itself while nobody can see the table."""
        session = self.session
        return bool(session.opening or session.replay or document.hidden or find("dialog[open]"))

    def _show_next_step(self) -> None:
        """Flipped cards show only their backs at first, so they move a frame before the drawing."""
        if self.screen.set_off(self.session.view):
            self._pace.cancel()
            self._late_refresh.request()
        else:
            self.refresh()

    def _catch_up(self) -> None:
        if self._late_refresh.is_set:
            self.refresh()

    def _view_pressed_on(self) -> View:
        self._catch_up()
        return self.view

    def _take_over_from_boot(self) -> None:
        self._has_started = True
        early_press = js.warBoot.takePress()
        Presses(self.act, self._view_pressed_on, lambda: self.settings.is_on("keys"))
        self._open_lab_if_linked()
        if early_press and not self.session.refusal and not find("dialog[open]"):
            self.act(early_press)

    def _show_opening(self) -> None:
        opening = self.session.opening
        if opening:
            part("loading-bar").value = opening.progress * part("loading-bar").max
            set_text(part("loading-text"), f"Finding your place… {opening.progress:.0%}")
        if root.hasAttribute("data-ready") == bool(opening):
            root.toggleAttribute("data-ready", not opening)

    def _draw(self) -> None:
        before, view = self.view, self.session.view
        is_same_game = self._drawn_table is self.session.table
        self.view, self._drawn_table = view, self.session.table
        self.motion.speed = max(1.0, float(self.settings["speed"])) if view.autoplay else 1.0
        is_next_step = is_same_game and not (before.replay or view.replay or before.skipping)
        self.screen.draw(view, moving=is_next_step and not (view.ending or view.skipping))
        if not is_same_game and self._has_started:
            self.screen.focus_main_control()
        if is_same_game and self.motion.speed <= _FASTEST_WITH_SOUND:
            self.sound.play(sound.cue_for(before, view))
        if self.settings.is_on("speech") and view.spoken and view.spoken != before.spoken:
            speech.speak(re.sub(r"Round [\d,]+\. ", "", view.spoken))

    def _report_refusal(self) -> None:
        message, self.session.refusal = self.session.refusal, ""
        if message:
            self._other["refusal"](message)

    def _keep_address(self) -> None:
        saved = self.session.saved
        if saved.id != self._tab_game:
            # A link stays in the address only while the game that it began is on the table.
            keeps_link = self.session.began_with(address.link_in_address()) or find("#lab[open]")
            address.remember(saved.id, None if keeps_link else "")
            self._tab_game = saved.id

    def _address_changed(self, _: Any) -> None:
        self._catch_up()
        self.close_dialogs()
        game, self._tab_game = address.tab_game(), ""
        if not (game and self.session.resume(game)):
            self.session.follow(address.link_in_address())
        self._open_lab_if_linked()
        self.refresh()

    def _open_lab_if_linked(self) -> None:
        if is_lab_link(address.link_in_address()):
            self._other["lab"](address.link_in_address())

    def _dialog_closed(self, _: Any) -> None:
        if document.activeElement == document.body:
            self.screen.focus_main_control()
        self.refresh()

    def _set_timers(self) -> None:
        table, is_held = self.session.table, self._is_held
        pause = pause_after_step(table, float(self.settings["speed"]), motion=self.motion.is_on)
        # A redraw for any other reason, such as the clock, must not start the wait again.
        waiting_for = None if pause is None or is_held else (id(table), table.step, pause)
        if waiting_for != self._paced or not self._pace.is_set:
            self._paced = waiting_for
            self._pace.cancel()
            if waiting_for and pause is not None:
                self._pace.set(pause)
        if is_held or not self.view.clock_running:
            self._clock.cancel()
        elif not self._clock.is_set:
            self._ticked_at = monotonic()
            self._clock.set(_CLOCK_TICK_MS)

    def _advance(self) -> None:
        if self._is_held:
            self.refresh()
        else:
            self.session.table.advance()
            self._show_next_step()

    def _tick(self) -> None:
        now = monotonic()
        # A device that slept without hiding the page has not used up anybody's time.
        self.session.table.tick(min(now - self._ticked_at, 1.0))
        self._ticked_at = now
        self._clock.set(_CLOCK_TICK_MS)
        self.refresh()


def start() -> None:
    App().start()
