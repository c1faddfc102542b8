"""The page's main loop: a press becomes an intent, the session changes, and its view is drawn."""

from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING, Any

import js

from war.app.notices import IN_ENGLISH
from war.app.session import Session
from war.saves import Store
from war.table.intents import Intent
from war.table.play.pace import pause_after_step
from war.table.view.cues import cues_for
from war.table.view.view import View
from war.web import address, cardface, language, speech
from war.web.awake import keep_awake
from war.web.dom import AfterFrame, Timer, document, find, find_all, listen, root
from war.web.extras import Extras
from war.web.motion import Motion
from war.web.outlook import Outlook
from war.web.pacer import Pacer
from war.web.presses import Presses
from war.web.screen import Screen
from war.web.sheets import SHEETS, sheet_for
from war.web.sheets.host import Host
from war.web.sound import Sound
from war.web.storage import BrowserStorage, delete_second_copy, when_changed_elsewhere
from war.web.tab import Tab

if TYPE_CHECKING:
    from war.web.together import Together

_WORK_SLICE_SECONDS = 0.025
# Faster than this, a sound for every step would be a buzz.
_FASTEST_WITH_SOUND = 2
_FLIPS = ("flip", "prisoner")
_NEED_EXTRAS = {*SHEETS, "lab", "unusual", "study"}


class App:
    def __init__(self) -> None:
        store = Store(BrowserStorage(), js.location.pathname)
        store.take_over(address.unsaved())
        self.session = session = Session(store)
        self.settings, self._tab = session.settings, Tab(session, _NEED_EXTRAS)
        self._host = Host(session, session.settings, self.act)
        self._motion, self._sound = Motion(), Sound(session.settings)
        self._screen = Screen(self._motion, self.act)
        self._view, self._drawn_table = session.view, session.table
        self._pacer = Pacer(self._advance, self._tick)
        self._worker, self._late_refresh = Timer(self.refresh), AfterFrame(self.refresh)
        self._outlook, self._extras = Outlook(session), Extras(self.refresh)
        self._has_been_ready = False
        self._together: Together | None = None
        self._once_open: list[Intent] = []
        self._page_intents: dict[str, Callable[[str], object]] = {
            "link": self._follow,
            "lab": self._open_lab,
            "unusual": lambda link: self._open_lab(link, about_this_game=True),
            "study": self._study,
            "mute": self._toggle_mute,
            "use-language": self._use_language,
            "use-digits": self._use_digits,
            "delete-everything": self._delete_everything,
            "cue": self._sound.play,
            "greet": self._greet,
            "update": lambda _: js.warOffline.applyUpdate(),
            "install": lambda _: js.warOffline.install(),
            "print": lambda _: js.print(),
        }

    def start(self) -> None:
        if language.is_overtaken_by_a_link():
            self._tab.reload(with_this_game=False)
            return
        self._once_open = self._tab.arrive(is_first=True)
        if (early_press := js.warBoot.takePress()) and not self._once_open:
            self._once_open = [Intent(early_press)]
        Presses(self.act, self._view_pressed_on, self.settings, self._screen.felt)
        listen(js.window, "popstate", self._address_changed)
        listen(js.window, "war-offline", self._offline_changed)
        when_changed_elsewhere(self._storage_changed)
        listen(document, "visibilitychange", lambda _: self.refresh())
        listen(document, "close", self._dialog_closed, capture=True)
        if language.has_failed():
            self.session.notice = IN_ENGLISH
        self.refresh()

    def act(self, intent: Intent) -> None:
        self._catch_up()
        # Whatever was waiting for a long game to open has been overtaken by this.
        if intent.name not in _FLIPS:
            self._once_open.clear()
        elif self._waits_for_extras:
            return
        if intent.name in _NEED_EXTRAS and not self._extras.are_here:
            self._once_open = [intent]
        elif intent.name in SHEETS:
            sheet_for(intent.name, self._host).open(intent.value)
        elif intent.name in self._page_intents:
            self._page_intents[intent.name](intent.value)
        else:
            self.session.apply(intent)
        self._keep_up()
        if intent.name == "prisoner" and self.session.table.turns.ready:
            # The focus ring must not tell the next player what was chosen.
            self._screen.focus_main_control()
        self._sound.wake()
        if self._speaks or self.session.opening:
            speech.unlock()
        if intent.name in _FLIPS and not self._is_held:
            self._sound.hush()
            self._show_next_step()
        else:
            self.refresh()

    def refresh(self) -> None:
        self._late_refresh.cancel()
        session = self.session
        session.store.try_again()
        self._keep_up()
        if session.is_working and not self._waits_for_extras:
            deadline = monotonic() + _WORK_SLICE_SECONDS
            session.work(lambda: monotonic() < deadline)
            self._keep_up()
        waits = self._waits_for_extras
        if waits and self._extras.are_gone:
            self._tab.reload_for(self._once_open)
        elif waits:
            self._extras.fetch()
        elif session.is_working:
            self._worker.set(0)
        self._screen.show_settings(self.settings)
        if not session.opening:
            # An ending shows its sticker. Any other step is saved only once it has been drawn,
            # so that a fault in drawing leaves a game to go back to.
            if session.table.is_over:
                session.keep()
            self._draw()
            session.keep()
            if self._extras.are_here:
                self._outlook.show(self._view)
        if waits:
            self._screen.show_download(has_failed=self._extras.have_failed)
        else:
            self._screen.show_opening(session.opening)
        pause = pause_after_step(session.table, self._speed, motion=self._motion.is_on)
        is_held = self._is_held
        self._pacer.wait(session.table, None if is_held else pause)
        self._pacer.run_clock(self._view.clock_running and not is_held)
        keep_awake("autoplay", session.table.phase == "autoplay")
        if not (session.opening or waits):
            self._follow_up()

    def open_game(self, fragment: str) -> None:
        """For the lab. The experiment's link stays behind, so that Back returns to it."""
        self._close_dialogs()
        self._tab.go_to(fragment, leave_a_trail=True)
        self.act(Intent("watch", fragment))

    def share(self, fragment: str) -> None:
        """For the lab."""
        self.act(Intent("share", fragment))

    @property
    def _speed(self) -> float:
        return float(self.settings["speed"])

    @property
    def _speaks(self) -> bool:
        return self.settings.is_on("sound") and self.settings.speaks(self.session.table.is_little)

    @property
    def _is_held(self) -> bool:
        """Nothing moves by itself while nobody can see the table."""
        session = self.session
        is_elsewhere = session.opening or session.replay or self._waits_for_extras
        return bool(is_elsewhere or document.hidden or find("dialog[open]"))

    @property
    def _waits_for_extras(self) -> bool:
        opening = self.session.opening
        return not self._extras.are_here and (
            bool(opening and opening.needs_extras)
            or any(intent.name in _NEED_EXTRAS for intent in self._once_open)
        )

    def _keep_up(self) -> None:
        """With the other devices of a game that is played together."""
        if self.session.table.together and not self._together:
            from war.web.together import Together

            self._together = Together(self.session, self._sound.play, self._others_moved)
        if self._together:
            self.session.keep_up()
            self._together.wire.send()

    def _others_moved(self) -> None:
        self._catch_up()
        self._keep_up()
        if self._is_held:
            self.refresh()
        else:
            self._show_next_step()

    def _show_next_step(self) -> None:
        """Flipped cards show only their backs at first, so they move a frame before the drawing."""
        if self._drawn_table is self.session.table and self._screen.set_off(self.session.view):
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
        before, view, table = self._view, self.session.view, self.session.table
        is_same_game = self._drawn_table is table
        self._view, self._drawn_table = view, table
        self._motion.speed = max(1.0, self._speed) if view.phase == "autoplay" else 1.0
        is_leap = before.replay or view.replay or "skipping" in (before.phase, view.phase)
        self._screen.draw(view, moving=is_same_game and not is_leap and not view.ending)
        self._screen.show_notices(self.session.notices(has_update=js.warOffline.updateReady))
        if self._together:
            self._together.draw(view)
        if not is_same_game and root.hasAttribute("data-ready"):
            self._screen.focus_main_control()
        if is_same_game and self._motion.speed <= _FASTEST_WITH_SOUND:
            for cue in cues_for(before, view, motion=self._motion.is_on):
                self._sound.play(*cue)
        aloud = view.captions.aloud
        if aloud and aloud != before.captions.aloud and self._speaks:
            speech.speak(aloud)

    def _follow_up(self) -> None:
        """Does what had to wait for the game to be on the table."""
        waiting, self._once_open = self._once_open, []
        if refusal := self.session.take_refusal():
            waiting = [Intent("refusal", refusal)]
        if invitation := self.session.take_invitation():
            waiting = [Intent("join", invitation)]
        for intent in waiting:
            self.act(intent)
        # A link that is still to be opened stays in the address.
        if not self._waits_for_extras:
            self._tab.keep()
        if not self._has_been_ready:
            self._has_been_ready = True
            self._extras.fetch()
            self._sound.fetch()
            cardface.warm_art()

    def _follow(self, fragment: str) -> None:
        self._tab.go_to(fragment)
        self.session.follow(fragment)

    def _open_lab(self, link: str, *, about_this_game: bool = False) -> None:
        from war.web.lab import open_lab

        self._tab.is_comparing = about_this_game
        if about_this_game:
            # Its own link is about to leave the address.
            self.session.apply(Intent("shared"))
        open_lab(self, link, self.session.table.game if about_this_game else None)

    def _study(self, link: str) -> None:
        # The game's own link is about to leave the address.
        self.session.apply(Intent("shared"))
        self._open_lab(link)

    def _toggle_mute(self, _: str) -> None:
        self.session.apply(
            Intent("set", f"sound={'off' if self.settings.is_on('sound') else 'on'}")
        )
        speech.stop()

    def _use_language(self, tag: str) -> None:
        """An empty `tag` leaves it to the device."""
        self.session.apply(Intent("set", f"language={tag}"))
        # With no storage, the next page can learn of the choice only as it would from a link.
        language.set_for_this_visit("" if self.session.store.saving else tag)
        address.remember(address.bookmark())
        if not language.is_shown(tag):
            self._tab.reload(with_this_game=True)

    def _use_digits(self, indic: str) -> None:
        self.session.apply(Intent("set", f"indic={indic}"))
        self._tab.reload(with_this_game=True)

    def _delete_everything(self, _: str) -> None:
        self.session.apply(Intent("delete-everything"))
        delete_second_copy()

    def _storage_changed(self, _: str) -> None:
        if not self.session.store.saving:
            self.refresh()

    def _greet(self, seat: str) -> None:
        self._screen.felt.greet(int(seat))
        self._sound.play("pop")

    def _address_changed(self, _: Any) -> None:
        self._catch_up()
        if language.is_overtaken_by_a_link():
            self._tab.reload(with_this_game=address.holds_no_game())
            return
        self._close_dialogs()
        self._once_open = self._tab.arrive(is_first=False)
        self.refresh()

    def _offline_changed(self, _: Any) -> None:
        if js.warOffline.state == "ready" and not self.settings["welcomed"]:
            self.settings["welcomed"] = "offline"
            self._screen.say_ready_offline()
        if js.warOffline.state == "ready":
            self._extras.fetch()
        self.refresh()

    def _close_dialogs(self) -> None:
        for dialog in find_all("dialog[open]"):
            dialog.close()

    def _dialog_closed(self, _: Any) -> None:
        if document.activeElement == document.body:
            self._screen.focus_main_control()
        self.refresh()

    def _advance(self) -> None:
        if self._is_held:
            self.refresh()
        else:
            self.session.table.advance()
            self._show_next_step()

    def _tick(self, seconds: float) -> None:
        self.session.table.tick(seconds)
        self.refresh()


def start() -> None:
    App().start()
