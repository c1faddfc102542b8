"""Draws the table, and keeps the keyboard's focus on something that can be seen."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

import js

from war.family.settings import Settings
from war.table.play.opening import Opening
from war.table.view.view import View
from war.text import say
from war.text.numbers import percentage
from war.ui import intents
from war.ui.actions import Intent
from war.ui.parts import Part
from war.web.dom import Timer, document, find, is_visible, part, root
from war.web.felt.felt import Felt
from war.web.felt.motion import Motion
from war.web.patching import Painter

if TYPE_CHECKING:
    from war.web.digits import Digits

_TOAST_MS = 4000
_MAIN_CONTROLS = ("ending-title", "total", "choices", "scrub", "flip")


class Screen:
    def __init__(self, motion: Motion, act: Callable[[Intent], None]) -> None:
        self._act = act
        self._digits: Digits | None = None
        self.felt, self._motion = Felt(motion), motion
        self._paint = Painter(lambda name: root if name == "html" else part(name)).draw
        self._toast = Timer(lambda: self._paint([Part("toast", hidden=True)]))
        self._looks: list[str] = []
        self._title = ""
        self._asked_for: object = None

    def set_off(self, view: View) -> bool:
        """If `view` flips cards, sends them from their decks and leaves the rest to `draw`."""
        has_set_off = self.felt.set_off(view)
        if has_set_off:
            self._paint([Part("app", data_step="press")])
        return has_set_off

    def draw(self, view: View, parts: Iterable[Part], *, moving: bool) -> None:
        focused = document.activeElement
        if view.layout.title != self._title:
            document.title = self._title = view.layout.title
        if view.layout.mode == "maths" and not self._digits:
            from war.web.digits import Digits

            self._digits = Digits(lambda key: self._act(intents.KEY(key)))
        self._paint(parts)
        self.felt.draw(view, moving=moving)
        if self._digits:
            self._digits.mark(view.question)
        asked_for = (view.controls, view.phase, bool(view.question))
        if asked_for != self._asked_for:
            self._asked_for = asked_for
            if view.controls != "flip" or not is_visible(focused):
                self.focus_main_control()
        elif not focused.isConnected:
            self.focus_main_control()

    def show_settings(self, settings: Settings) -> None:
        if (looks := [settings[name] for name in ("theme", "felt", "back")]) != self._looks:
            self._looks = looks
            js.warLooks.apply(*looks)
        self._motion.is_wanted = settings.is_on("motion")
        self._paint([Part("html", data_still=not self._motion.is_wanted)])

    def show_opening(self, opening: Opening | None) -> None:
        if opening:
            part("loading-bar").value = opening.progress * part("loading-bar").max
            words = say("Finding your place… {share}", share=percentage(opening.progress))
            self._paint([Part("loading-text", words)])
        self._paint([Part("html", data_opening=bool(opening), data_ready=not opening)])

    def show_download(self, *, has_failed: bool) -> None:
        part("loading-bar").removeAttribute("value")
        failure = say("Part of the game is missing. Check your connection. Trying again…")
        self._paint(
            [
                Part("loading-text", failure if has_failed else say("Loading…")),
                Part("spoken", failure if has_failed else None),
                Part("html", data_opening=True, data_ready=False),
            ]
        )

    def say_ready_offline(self) -> None:
        self._paint([Part("toast", hidden=False)])
        self._toast.set(_TOAST_MS)

    def focus_main_control(self) -> None:
        if not find("dialog[open]"):
            for control in filter(is_visible, (find(f"#{name}") for name in _MAIN_CONTROLS)):
                control.focus()
                return
