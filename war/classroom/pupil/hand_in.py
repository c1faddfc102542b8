"""A pupil's result: a code as large as it can be, and the same as a link."""

import htpy as h

from war.classroom.frame import FULL_WINDOW, STYLES, handing_out
from war.classroom.pupil.ending import what_next
from war.classroom.records.result_links import write_result
from war.classroom.records.results import TaskResult
from war.markup.blocks import theirs
from war.markup.controls import button
from war.markup.links import LinkDialog, qr_code
from war.table.maths.ending import printout
from war.table.maths.praise import of_a_result
from war.text import say
from war.ui import intents
from war.ui.dialog import Sheet


def hand_in_sheet(result: TaskResult, address: str, copied: str, *, can_send: bool) -> Sheet:
    work = of_a_result(result)
    printing = button(say("Print my facts"), intents.PRINT(), sign="print")
    beside = h.div(".class-beside")[
        h.h3[theirs(result.name)],
        h.p[work.pupils[0].words],
        h.small[say("Or paste this link into your class’s chat.")],
        handing_out(address, copied, printing, can_send=can_send),
    ]
    body, title = [qr_code(address), beside, printout(work)], say("Show your teacher")
    return Sheet(title, body, what_next(result), look=FULL_WINDOW, keeps_awake=True)


class HandIn(LinkDialog):
    id = "hand-in-page"
    styles = (*STYLES, "maths")

    def __init__(self, result: TaskResult) -> None:
        self._result, self._link = result, write_result(result)

    def sheet(self) -> Sheet:
        address, can_send = self.address_of(self._link), self.host.device.sharing.can_send
        return hand_in_sheet(self._result, address, self.copied, can_send=can_send)
