"""The ladder: eight animals to beat, one above another."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from war.family.tactics.progress import Progress
from war.markup.blocks import unseen
from war.markup.controls import button, icon, sends
from war.markup.faces import character
from war.players import LADDER
from war.players.ladder import Opponent
from war.table.words.cast import CHARACTERS
from war.text import say
from war.ui import intents
from war.ui.actions import Intent
from war.ui.dialog import Dialog, Sheet
from war.ui.parts import unless


def ladder_sheet(beaten: int, climber: str) -> Sheet:
    """The ladder's sheet. The animal `climber` has `beaten` so many, and stands by the next."""
    is_at_the_top = beaten == len(LADDER)
    top = h.p(".ladder-top", id="climber" if is_at_the_top else None)[
        is_at_the_top and character(climber, "happy"),
        icon("crown"),
        say("You have beaten them all!") if is_at_the_top else say("Beat one to meet the next."),
    ]
    rungs = [_rung(opponent, rung - beaten, climber) for rung, opponent in enumerate(LADDER)]
    rival = LADDER[min(beaten, len(LADDER) - 1)].character
    # Translators: a button. {name} is an animal of the ladder.
    play = say("Play {name}", name=CHARACTERS[rival])
    footer = [
        button(say("Today’s deal"), intents.TODAY()),
        button(play, _game_against(rival), look="is-main", sign="play", autofocus=True),
    ]
    return Sheet(say("The ladder"), [top, h.ol(".rungs", reversed=True)[rungs[::-1]]], footer)


def _game_against(rival: str) -> Intent:
    return intents.DEAL(f"rival={rival}")


def _rung(opponent: Opponent, above_climber: int, climber: str) -> Node:
    marks: Sequence[Node]
    if above_climber < 0:
        # Translators: this and the next two are said of an animal of the ladder.
        look, mood, marks = "is-beaten", "happy", [icon("check"), unseen(say("Beaten"))]
    elif above_climber == 0:
        look, mood, marks = "is-next", "fierce", [icon("play"), unseen(say("Next to beat"))]
    else:
        look, mood, marks = "is-locked", "dozing", [icon("lock"), unseen(say("Not reached yet"))]
    rival = opponent.character
    return h.li(class_=look, id=f"rung-{rival}")[
        h.span(".step", id="climber" if above_climber == 0 else None)[
            above_climber == 0 and character(climber, "happy")
        ],
        h.button(".rival", sends(_game_against(rival)), aria_disabled=unless(above_climber <= 0))[
            character(rival, mood),
            h.span[h.b[CHARACTERS[rival]], " ", h.small[opponent.style]],
            marks,
        ],
    ]


class Ladder(Dialog):
    id, styles, reveal = "ladder", ("tactics",), "#climber"
    reopened_by = intents.LADDER()

    def __init__(self, progress: Progress, climber: str) -> None:
        self._progress, self._climber = progress, climber

    def sheet(self) -> Sheet:
        return ladder_sheet(len(self._progress.beaten), self._climber)
