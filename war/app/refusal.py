"""Why a link did not open."""

from war.markup.blocks import remark
from war.markup.controls import button
from war.text import say
from war.ui.dialog import CLOSE, Sheet


def refusal_sheet(reason: str) -> Sheet:
    also = say("The game on the table is not the one in the link.")
    ok = button(say("OK"), CLOSE(), look="is-main")
    return Sheet(say("This link did not open"), remark("owl", "amazed", reason, also), ok)
