"""The ways to the ladder, the daily deal and the review: in New game, and at a game's end."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from war.family.tactics.progress import Progress, is_a_ladder_win, is_played_through
from war.family.tactics.review import rounds_to_review
from war.link.rivals import RIVALS
from war.markup.controls import button, explained_button, icon, sends
from war.markup.faces import character
from war.saves import SavedGame
from war.table.hand.days import RIVAL, day_of
from war.table.play.table import Table
from war.table.words.cast import CHARACTERS
from war.text import say
from war.ui import intents
from war.ui.actions import Intent


class Onward(NamedTuple):
    """Where an ending leads. If it `is_news`, it stands out."""

    face: str
    label: str
    detail: str
    intent: Intent
    is_news: bool = False


class Offers(NamedTuple):
    """What Tactics offers on the table.

    Several people have their score where the banner would be, and so get a plain button.
    """

    onward: Onward | None
    has_ladder_button: bool
    has_review: bool

    @property
    def banner(self) -> Node:
        if not (onward := self.onward):
            return None
        return h.button(sends(onward.intent), class_=["next-up", {"is-news": onward.is_news}])[
            character(onward.face, "happy"),
            h.span[h.b[onward.label], " ", h.small[onward.detail]],
            icon("forward"),
        ]

    @property
    def buttons(self) -> Node:
        return [
            self.has_review and button(say("What if?"), intents.REVIEW(), sign="hint"),
            self.has_ladder_button and button(say("The ladder"), intents.LADDER(), sign="crown"),
        ]


def in_new_game() -> Node:
    return h.div("#tactics-ways")[
        explained_button(say("The ladder"), say("Beat eight animals"), intents.LADDER(), "crown"),
        explained_button(say("Today’s deal"), say("The same for all"), intents.TODAY(), "globe"),
    ]


def at_the_end(saved: SavedGame, table: Table, progress: Progress) -> Offers:
    has_played = bool(table.turns.here and rounds_to_review(table))
    is_free_to_leave = not (table.together or table.is_little)
    if is_free_to_leave and len(table.turns.here) == 1:
        return Offers(_onward(saved, table, progress), False, has_played)
    return Offers(None, is_free_to_leave, has_played)


def _onward(saved: SavedGame, table: Table, progress: Progress) -> Onward:
    if day_of(saved.moment):
        share = intents.DAILY_RESULT(saved.id)
        return Onward(RIVAL, say("Share your result"), say("Daily deal"), share, is_news=True)
    rival, outcome = saved.moment.seating.rival, table.game.outcome
    beaten, coming, ladder = progress.beaten, progress.next_rival, intents.LADDER()
    face = coming or beaten[-1]
    count = say("Beaten: {number} of {all}", number=len(beaten), all=len(RIVALS))
    if beaten[-1:] == [rival] and is_a_ladder_win(saved, outcome):
        news = say("Next: {name}", name=CHARACTERS[face]) if coming else say("Top of the ladder!")
        return Onward(face, news, count, ladder, is_news=True)
    if rival == coming and outcome and outcome.winners == (0,) and not is_played_through(saved):
        return Onward(face, say("The ladder"), say("To climb, play every card yourself."), ladder)
    return Onward(face, say("The ladder"), count, ladder)
