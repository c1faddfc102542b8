"""Asks for another press, for a file that took longer to make than the first one lasted."""

from collections.abc import Callable

import htpy as h

from war.files.outcomes import FileOutcome
from war.markup.controls import button
from war.text import isolated, say
from war.ui.actions import Action, handles, nothing
from war.ui.device import Tell
from war.ui.dialog import Dialog, Sheet

_SAVE = Action("save", nothing)


class FileReady(Dialog):
    """A dialog whose button calls `share`. If it is closed without a press, `tell` hears so."""

    id = "file-ready"

    def __init__(self, name: str, share: Callable[[], object], tell: Tell) -> None:
        self._name, self._share, self._tell = name, share, tell
        self._is_pressed = False

    def sheet(self) -> Sheet:
        return Sheet(
            say("Your file is ready"),
            h.p(translate="no")[isolated(self._name)],
            button(say("Save or share"), _SAVE(), sign="share", look="is-main"),
        )

    def closed(self) -> None:
        if not self._is_pressed:
            self._tell(FileOutcome("cancelled", self._name))

    @handles(_SAVE)
    def _save(self) -> None:
        self._is_pressed = True
        self.close()
        self._share()
