"""Sounds and light vibrations, by name. static/sound.js holds the cues and makes them."""

from typing import Any

import js

from war.family.settings import Settings
from war.web.dom import document, listen


class Sound:
    """Plays cues, as the settings "sound" and "buzz" allow, once its script has arrived."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._band: Any = None
        has_touch = js.navigator.maxTouchPoints > 0
        self.can_buzz = has_touch and hasattr(js.navigator, "vibrate")
        # Only Safari has `standalone`, and only on an iPhone or an iPad has it a touch screen.
        self.has_silent_switch = has_touch and hasattr(js.navigator, "standalone")

    def wake(self) -> None:
        """Lets sound start. Call it in every press, since browsers allow that only during one."""
        if self._band and self._settings.is_on("sound"):
            self._band.wake()

    def play(self, cue: str, after_ms: float = 0) -> None:
        if not (cue and self._band):
            return
        if self._settings.is_on("sound"):
            self._band.play(cue, after_ms)
        if self._settings.is_on("buzz"):
            self._band.buzz(cue, after_ms)

    def hush(self) -> None:
        """Cancels the cues that have not begun. The rest ring out."""
        if self._band:
            self._band.hush()

    def fetch(self) -> None:
        script = document.createElement("script")
        script.type, script.src = "module", "static/sound.js"
        listen(script, "load", self._arrived)
        document.head.append(script)

    def _arrived(self, _: Any) -> None:
        self._band = js.warSound
        if self._settings.is_on("sound"):
            self._band.prepare()
