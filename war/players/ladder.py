"""Eight opponents for Tactics. Each beats the one before: see benchmarks/players.py."""

from typing import NamedTuple

from war.players import styles
from war.players.lookahead import sharp_card
from war.players.view import Strategy
from war.text import say


class Opponent(NamedTuple):
    """One rung of the ladder.

    `character` names one of the table's animals. `style` is a line that describes its play.
    """

    character: str
    strategy: Strategy
    style: str


LADDER = (
    # Translators: this and those below describe how an animal plays its hand of cards.
    Opponent("rabbit", styles.showy, say("Always plays the best card in hand.")),
    Opponent("pig", styles.eager, say("Grabs every win with the biggest card.")),
    Opponent("frog", styles.warlike, say("Starts a war whenever possible.")),
    Opponent("panda", styles.timid, say("Always plays the worst card, and hoards the rest.")),
    Opponent("lion", styles.proud, say("Wins cheaply, but always leads the best card.")),
    Opponent("bear", styles.middling, say("Wins cheaply, and always leads the middle card.")),
    Opponent("owl", styles.thrifty, say("Leads the worst card, and never lets a win go.")),
    Opponent("fox", sharp_card, say("Counts cards and plans, but expects you to play thriftily.")),
)
