"""Sharing a link: by the system's share sheet, the clipboard or a QR code."""

from typing import Any

import js

from war import link
from war.table.intents import Intent
from war.table.rulebook.rule_labels import game_title
from war.text import say
from war.web.address import site_address
from war.web.awake import keep_awake
from war.web.dom import find, listen, to_js
from war.web.markup import button, chips, escape, switch
from war.web.sheet import Sheet
from war.web.sheets.host import Host

_KINDS = {
    "rules": (say("These rules"), say("Whoever opens it gets a new deal.")),
    "deal": (say("This deal"), say("Everybody gets this same deal, from the start.")),
    "moment": (say("This moment"), say("It opens right here, with every choice made so far.")),
}
SCRIPT_WORDS = to_js(
    {
        "copied": say("Copied."),
        "selected": say("Copy the selected link."),
        "code": say("QR code of the link"),
        "notLoaded": say("The QR code could not be loaded. Copy the link instead."),
        "tooLong": say("This link is too long for a QR code. Copy it instead."),
    }
)


class Share:
    def __init__(self, host: Host) -> None:
        self._session, self._act = host.session, host.act
        self._fixed_link = ""
        self._title = ""
        self._sheet = sheet = Sheet(
            "share", say("Share"), send=self._send, copy=self._copy, enlarge=self._enlarge
        )
        labels = ((kind, escape(label)) for kind, (label, _) in _KINDS.items())
        # Translators: a heading, over "These rules", "This deal" and "This moment".
        kinds = chips("kind", say("Link to"), labels)
        names = switch(
            "share:names", say("Include names"), say("Off, the link says nothing about anybody.")
        )
        sheet.body.innerHTML = (
            f'<div id="share-choices"><div id="share-game">{kinds}<p id="share-about"></p>{names}'
            '</div><input type="text" id="share-text" dir="ltr" translate="no" readonly '
            f'aria-label="{escape(say("The link"))}"></div>'
            '<div id="share-code"></div>'
        )
        can_send = hasattr(js.navigator, "share")
        sheet.footer.innerHTML = (
            '<p id="share-status" role="status"></p>'
            + button(say("Big code"), "enlarge")
            + button(say("Copy link"), "copy", sign="copy", style="" if can_send else "is-main")
            + button(say("Send"), "send", sign="share", style="is-main") * can_send
        )
        self._text, self._status = find("#share-text"), find("#share-status")
        find('[value="deal"]', sheet.body).checked = True
        listen(sheet.body, "change", self._draw)
        listen(sheet.dialog, "close", lambda _: self._show_big_code(False))

    def open(self, fragment: str) -> None:
        """With no `fragment`, it shares the game on the table."""
        title = say("Odds lab") if fragment else game_title(self._session.table.game.rules)
        self._title, self._fixed_link = title, fragment
        find("#share-game").hidden = bool(fragment)
        find("#share-names").checked = False
        self._show_big_code(False)
        self._draw()
        self._sheet.open()
        if not fragment:
            self._act(Intent("shared"))

    def _draw(self, _: Any = None) -> None:
        kind = find('[name="kind"]:checked', self._sheet.body).value
        find("#share-about").textContent = _KINDS[kind][1]
        self._text.value = f"{site_address()}#{self._fixed_link or self._game_link(kind)}"
        self._status.textContent = ""
        js.warShare.drawCode(find("#share-code"), self._text.value, SCRIPT_WORDS)

    def _game_link(self, kind: str) -> str:
        moment, names = self._session.moment_on_screen, find("#share-names").checked
        if kind == "rules":
            return link.write_fresh_link(moment, names)
        if kind == "deal":
            return link.write_deal(moment.record, moment.seating, names)
        return self._session.moment_link(names)

    def _send(self, _: str) -> None:
        js.warShare.send(self._title, self._text, self._status, SCRIPT_WORDS)

    def _copy(self, _: str) -> None:
        js.warShare.copy(self._text, self._status, SCRIPT_WORDS)

    def _enlarge(self, _: str) -> None:
        self._show_big_code(not self._sheet.dialog.classList.contains("is-code-only"))

    def _show_big_code(self, big: bool) -> None:
        self._sheet.dialog.classList.toggle("is-code-only", big)
        keep_awake("big code", big)
        # Translators: the QR code.
        label = say("Small code") if big else say("Big code")
        find('[data-intent="enlarge"]', self._sheet.footer).textContent = label
