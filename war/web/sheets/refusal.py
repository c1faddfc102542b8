"""Why a link did not open."""

from war.web.markup import button, escape
from war.web.sheet import Sheet
from war.web.sheets.host import Host


class Refusal:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sheet = Sheet("refusal", "This link did not open")

    def open(self, message: str) -> None:
        body = f"<p>{escape(message)}</p><p>The game on the table is not the one in the link.</p>"
        self._sheet.show(body, button("OK", "close", style="is-main"))
