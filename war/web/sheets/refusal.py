"""Why a link did not open."""

from war.text import say
from war.web.markup import button
from war.web.sheet import Sheet
from war.web.sheets.host import Host
from war.web.sheets.parts import remark


class Refusal:
    def __init__(self, _: Host) -> None:
        self._sheet = Sheet("refusal", say("This link did not open"))

    def open(self, message: str) -> None:
        also = say("The game on the table is not the one in the link.")
        ok = button(say("OK"), "close", style="is-main")
        self._sheet.show(remark("owl", "amazed", message, also), ok)
