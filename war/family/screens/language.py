"""The picker, which names each language in its own script."""

import htpy as h
from htpy import Node

from war.markup.blocks import remark
from war.markup.controls import button
from war.text import say
from war.ui import intents
from war.ui.actions import Action, handles
from war.ui.device import Language
from war.ui.dialog import Dialog, Sheet
from war.ui.parts import flag

_PICK = Action("pick", str)


class LanguageDialog(Dialog):
    id = "language"
    _is_refused = False

    def sheet(self) -> Sheet:
        languages = self.host.device.languages
        choices = [_choice(each, each.tag == languages.current()) for each in languages.offered()]
        caution = say(
            "The translations are model-made, and native speakers have not yet reviewed them."
        )
        refusal = say("Changing the language needs a connection. Try again when you are online.")
        body = [
            h.div(".languages")[choices],
            button(say("Like my device"), _PICK(""), sign="globe"),
            h.small[caution],
            h.div(role="status")[self._is_refused and remark("owl", "sorry", refusal)],
        ]
        return Sheet(say("Language"), body)

    @handles(_PICK)
    def _pick(self, tag: str) -> None:
        device = self.host.device
        # Otherwise a reload would leave the browser's own error page in place of the game.
        can_reload = device.offline.is_online() or device.offline.state() == "ready"
        if can_reload or tag == device.languages.current():
            self.leave_for(intents.USE_LANGUAGE(tag))
        else:
            self._is_refused, self.reveal = True, "[role=status]"


def _choice(language: Language, is_current: bool) -> Node:
    name = h.span(lang=language.tag, dir=language.direction, translate="no")[language.name]
    look, sign = ("is-main", "check") if is_current else ("", "")
    return button(name, _PICK(language.tag), look=look, sign=sign, aria_current=flag(is_current))
