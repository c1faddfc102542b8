"""Sharing a link: by the system's share sheet, the clipboard or a QR code."""

from typing import Any

import js

from war import link
from war.table.present import game_title
from war.web.address import site_address
from war.web.awake import keep_awake
from war.web.dom import find, listen
from war.web.markup import button, chips, switch
from war.web.sheet import Sheet
from war.web.sheets.host import Host

_KINDS = {
    "rules": ("These rules", "Whoever opens it gets a new deal."),
    "deal": ("This deal", "Everybody gets this same deal, from the start."),
    "moment": ("This moment", "It opens right here, with every choice made so far."),
}


class Share:
    def __init__(self, host: Host) -> None:
        self._session = host.session
        self._fixed_link = ""
        self._title = ""
        self._sheet = sheet = Sheet(
            "share", "Share", send=self._send, copy=self._copy, enlarge=self._enlarge
        )
        kinds = chips("kind", "Link to", ((kind, label) for kind, (label, _) in _KINDS.items()))
        names = switch("share:names", "Include names", "Off, the link says nothing about anybody.")
        sheet.body.innerHTML = (
            f'<div id="share-choices"><div id="share-game">{kinds}<p id="share-about"></p>{names}'
            '</div><input type="text" id="share-text" aria-label="The link" readonly></div>'
            '<div id="share-code"></div>'
        )
        can_send = hasattr(js.navigator, "share")
        sheet.footer.innerHTML = (
            '<p id="share-status" role="status"></p>'
            + button("Big code", "enlarge")
            + button("Copy link", "copy", sign="copy", style="" if can_send else "is-main")
            + button("Send", "send", sign="share", style="is-main") * can_send
        )
        self._text, self._status = find("#share-text"), find("#share-status")
        find('[value="deal"]', sheet.body).checked = True
        listen(sheet.body, "change", self._draw)
        listen(sheet.dialog, "close", lambda _: self._show_big_code(False))

    def open(self, fragment: str) -> None:
        """With no `fragment`, it shares the game on the table."""
        title = "Odds lab" if fragment else game_title(self._session.table.game.rules)
        self._title, self._fixed_link = title, fragment
        find("#share-game").hidden = bool(fragment)
        find("#share-names").checked = False
        self._show_big_code(False)
        self._draw()
        self._sheet.open()

    def _draw(self, _: Any = None) -> None:
        kind = find('[name="kind"]:checked', self._sheet.body).value
        find("#share-about").textContent = _KINDS[kind][1]
        self._text.value = f"{site_address()}#{self._fixed_link or self._game_link(kind)}"
        self._status.textContent = ""
        js.warShare.drawCode(find("#share-code"), self._text.value)

    def _game_link(self, kind: str) -> str:
        moment, names = self._session.moment_on_screen, find("#share-names").checked
        if kind == "rules":
            return link.write_rules_link(moment.record.rules, moment.company, names)
        if kind == "deal":
            return link.write_deal(moment.record, moment.company, names)
        return link.write_moment(moment, names)

    def _send(self, _: str) -> None:
        js.warShare.send(self._title, self._text, self._status)

    def _copy(self, _: str) -> None:
        js.warShare.copy(self._text, self._status)

    def _enlarge(self, _: str) -> None:
        self._show_big_code(not self._sheet.dialog.classList.contains("is-code-only"))

    def _show_big_code(self, big: bool) -> None:
        self._sheet.dialog.classList.toggle("is-code-only", big)
        keep_awake("big code", big)
        label = "Small code" if big else "Big code"
        find('[data-intent="enlarge"]', self._sheet.footer).textContent = label
