"""Past rounds, latest first. Each opens on the table."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from war.markup.blocks import remark
from war.markup.cards import Faces, picture
from war.markup.controls import button, sends
from war.table.play.replay import HISTORY_PAGE, PastRound, history
from war.table.play.table import Table
from war.table.words.sums import faces_for
from war.text import say
from war.text.numbers import numeral
from war.ui import intents
from war.ui.actions import Action, handles
from war.ui.dialog import Dialog, Sheet
from war.ui.parts import unless

_TURN = Action("page", int, repeats=True)


def history_sheet(page: Sequence[PastRound], rounds: int, faces: Faces) -> Sheet:
    """One page of a game of so many `rounds`."""
    if not page:
        return Sheet(say("History"), remark("frog", "calm", say("No round has been played yet.")))
    latest = page[0].number
    turning = [
        # Translators: these turn to later and earlier rounds.
        button(say("Later"), _TURN(1), aria_disabled=unless(latest < rounds)),
        button(say("Earlier"), _TURN(-1), aria_disabled=unless(latest > HISTORY_PAGE)),
    ]
    entries = h.ol(".list")[[_entry(past, faces) for past in page]]
    return Sheet(say("History"), entries, rounds > HISTORY_PAGE and turning)


def _entry(past: PastRound, faces: Faces) -> Node:
    showings = [
        picture(cards, "is-small won" if won else "is-small", faces) for cards, won in past.showings
    ]
    look = ["past-round", "is-war" if past.wars else ""]
    return h.li[
        h.button(sends(intents.LOOK_BACK(past.number)), class_=look)[
            h.b[numeral(past.number)], showings, h.span[past.words]
        ]
    ]


class History(Dialog):
    id = "history"

    def __init__(self, table: Table) -> None:
        self._table, self._rounds = table, table.step.rounds
        self._page = history(table, self._rounds)

    def sheet(self) -> Sheet:
        table = self._table
        faces = table.narrator.printed or faces_for(table.game.rules, table.seating.mode)
        return history_sheet(self._page, self._rounds, faces)

    @handles(_TURN)
    def _turn(self, direction: int) -> None:
        latest = self._page[0].number + direction * HISTORY_PAGE
        if 0 < latest <= self._rounds:
            self._page, self.reveal = history(self._table, latest), ".list > :first-child"
