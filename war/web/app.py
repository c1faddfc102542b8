"""The page's main loop: a press becomes an intent, the app changes, and its view is drawn."""

from time import monotonic
from typing import Any

import js

from war.app.app import FLIPS, App
from war.app.arrival import next_visit, with_the_next_faces
from war.app.session import Session
from war.markup.faces import every_sprite
from war.saves import Store
from war.table.play.pace import pause_after_step
from war.table.screens.first_paint import first_paint
from war.table.view.cues import cues_for
from war.table.view.view import View
from war.ui import intents
from war.ui.actions import Intent
from war.ui.dialog import Dialog, Sheet
from war.web.devices import address, speech
from war.web.devices.awake import keep_awake
from war.web.devices.browser import Browser
from war.web.devices.storage import BrowserStorage, when_changed_elsewhere
from war.web.dialogs import Dialogs
from war.web.dom import AfterFrame, Element, Timer, document, find, listen, make, root
from war.web.extras import Extras
from war.web.felt.motion import Motion
from war.web.pacer import Pacer
from war.web.presses import Presses
from war.web.screen import Screen

_WORK_SLICE_SECONDS = 0.025
# Faster than this, a sound for every step would be a buzz.
_FASTEST_WITH_SOUND = 2


class MainLoop:
    def __init__(self) -> None:
        store = Store(BrowserStorage(), js.location.pathname)
        store.take_over(address.unsaved())
        self._session = session = Session(store)
        self._settings, device = session.settings, Browser(session.settings)
        self._app, self._sound = App(session, device, self.refresh), device.sound
        device.host = self._app
        self._motion, self._dialogs = Motion(), Dialogs(self._dismissed)
        self._screen = Screen(self._motion, self.act)
        self._view, self._drawn_table = session.view, session.table
        self._pacer = Pacer(self._advance, self._tick)
        self._worker, self._late_refresh = Timer(self.refresh), AfterFrame(self.refresh)
        self._extras = Extras(self._extras_changed)
        self._has_been_ready = False
        self._first_paint_of: object = None
        self._app.others_moved = self._others_moved

    def start(self) -> None:
        presses = [line.split(" ", 1) for line in js.warBoot.takePresses().split("\n") if line]
        if not self._app.start([self._app.read(*press) for press in presses]):
            return
        Presses(self._app, self.act, self._view_pressed_on, self._screen.felt, self._dialogs)
        listen(js.window, "popstate", self._address_changed)
        listen(js.window, "war-offline", self._offline_changed)
        when_changed_elsewhere(self._storage_changed)
        listen(document, "visibilitychange", lambda _: self.refresh())
        self.refresh()

    def act(self, intent: Intent, inside: Dialog | None = None, *, is_button: bool = True) -> None:
        self._catch_up()
        if intent.action is intents.GREET:
            self._screen.felt.greet(intent.value)
            self._sound.play("pop")
        else:
            self._app.press(intent, inside, is_button=is_button)
        self._app.keep_up()
        if intent.action is intents.PRISONER and self._session.table.turns.ready:
            # The focus ring must not tell the next player what was chosen.
            self._screen.focus_main_control()
        self._sound.wake()
        if self._speaks or self._session.opening:
            speech.unlock()
        if intent.action in FLIPS and not self._is_held:
            self._sound.hush()
            self._show_next_step()
        else:
            self.refresh()

    def refresh(self) -> None:
        self._late_refresh.cancel()
        app, session = self._app, self._session
        session.store.try_again()
        self._work()
        self._screen.show_settings(self._settings)
        sheets = app.sheets()
        has_closed_a_dialog = self._dialogs.draw(sheets)
        if not session.opening:
            # An ending shows its sticker. Any other step is saved only once it has been drawn,
            # so that a fault in drawing leaves a game to go back to.
            if session.table.is_over:
                session.keep()
            self._draw()
            session.keep()
            self._keep_first_paint()
        if has_closed_a_dialog and document.activeElement == document.body:
            self._screen.focus_main_control()
        if waits := app.waits_for_extras:
            self._screen.show_download(has_failed=self._extras.have_failed)
        else:
            self._screen.show_opening(session.opening)
        pause = pause_after_step(session.table, self._speed, motion=self._motion.is_on)
        is_held = self._is_held
        self._pacer.wait(session.table, None if is_held else pause)
        self._pacer.run_clock(self._view.clock_running and not is_held)
        keep_awake("autoplay", session.table.phase == "autoplay")
        # A phone that locks itself while its player waits would drop the line.
        keep_awake("live", self._view.waits_for_others)
        if not (session.opening or waits):
            self._follow_up(sheets)

    @property
    def _speed(self) -> float:
        return float(self._settings["speed"])

    @property
    def _speaks(self) -> bool:
        settings = self._settings
        return settings.is_on("sound") and settings.speaks(self._session.table.is_little)

    @property
    def _is_held(self) -> bool:
        """Whether the table should wait, because nobody can see it."""
        session, app = self._session, self._app
        is_elsewhere = session.opening or session.replay or app.waits_for_extras or app.dialogs
        return bool(is_elsewhere or document.hidden or find("dialog[open]"))

    def _work(self) -> None:
        """Does a slice of any long work, such as opening a game or skipping to its end."""
        app, session = self._app, self._session
        self._app.keep_up()
        if session.is_working and not app.waits_for_extras:
            deadline = monotonic() + _WORK_SLICE_SECONDS
            session.work(lambda: monotonic() < deadline)
            self._app.keep_up()
        if app.waits_for_extras and self._extras.are_gone:
            app.reload_for_the_extras()
        elif app.waits_for_extras:
            self._extras.fetch()
        elif session.is_working:
            self._worker.set(0)

    def _others_moved(self) -> None:
        self._catch_up()
        self._app.keep_up()
        if self._is_held:
            self.refresh()
        else:
            self._show_next_step()

    def _show_next_step(self) -> None:
        """Shows the next step.

        Flipped cards show only their backs at first, so they move a frame before the drawing.
        """
        if self._drawn_table is self._session.table and self._screen.set_off(self._session.view):
            self._pacer.stop_waiting()
            self._late_refresh.request()
        else:
            self.refresh()

    def _catch_up(self) -> None:
        if self._late_refresh.is_set:
            self.refresh()

    def _view_pressed_on(self) -> View:
        self._catch_up()
        return self._view

    def _draw(self) -> None:
        before, view, table = self._view, self._session.view, self._session.table
        is_same_game = self._drawn_table is table
        self._view, self._drawn_table = view, table
        self._motion.speed = max(1.0, self._speed) if view.phase == "autoplay" else 1.0
        is_leap = before.replay or view.replay or "skipping" in (before.phase, view.phase)
        moving = is_same_game and not is_leap and not view.ending
        self._screen.draw(view, self._app.panels.parts(view), moving=moving)
        if not is_same_game and root.hasAttribute("data-ready"):
            self._screen.focus_main_control()
        if is_same_game and self._motion.speed <= _FASTEST_WITH_SOUND:
            for cue in cues_for(before, view, motion=self._motion.is_on):
                self._sound.play(*cue)
        aloud = view.captions.aloud
        if aloud and aloud != before.captions.aloud and self._speaks:
            speech.speak(aloud)

    def _keep_first_paint(self) -> None:
        session, felt, view = self._session, self._screen.felt, self._view
        slot, coming = session.saved.id, next_visit(session)
        if coming == "a fresh deal" and session.table.is_little and session.table.is_over:
            slot, view = "", view._replace(layout=with_the_next_faces(session, view.layout))
        elif coming != "this game":
            return
        if (shown := (slot, view.layout, felt.size)) != self._first_paint_of:
            self._first_paint_of = shown
            session.store.keep_first_paint(first_paint(slot, view, felt.plan, felt.size))

    def _follow_up(self, sheets: dict[Dialog, Sheet]) -> None:
        """Does what had to wait for the game to be on the table."""
        if waiting := self._app.take_waiting():
            for intent in waiting:
                self.act(intent)
        else:
            self._app.keep_the_address(sheets)
        if not self._has_been_ready:
            self._has_been_ready = True
            self._extras.fetch()
            self._sound.fetch()
            document.body.append(make(every_sprite()))

    def _address_changed(self, _: Any) -> None:
        self._catch_up()
        if self._app.follow_the_address():
            self.refresh()

    def _dropped(self, ground: Element, name: str, text: str) -> None:
        dialog = self._dialogs.holding(ground)
        self.act(self._app.read(name, text, dialog), dialog)

    def _extras_changed(self) -> None:
        if self._extras.are_here and not self._app.has_extras:
            from war.web.placing import Placing

            Placing(self._dropped)
        self._app.has_extras = self._extras.are_here
        self.refresh()

    def _offline_changed(self, _: Any) -> None:
        if js.warOffline.state == "ready" and not self._settings["welcomed"]:
            self._settings["welcomed"] = "offline"
            self._screen.say_ready_offline()
        if js.warOffline.state == "ready":
            self._extras.fetch()
        self.refresh()

    def _storage_changed(self, _: str) -> None:
        self._app.saves_changed()
        if self._app.dialogs or not self._session.store.saving:
            self.refresh()

    def _dismissed(self, dialog: Dialog) -> None:
        dialog.close()
        self.refresh()

    def _advance(self) -> None:
        if self._is_held:
            self.refresh()
        else:
            self._session.table.advance()
            self._show_next_step()

    def _tick(self, seconds: float) -> None:
        self._session.table.tick(seconds)
        self.refresh()


def start() -> None:
    MainLoop().start()
