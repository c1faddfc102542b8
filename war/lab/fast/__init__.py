"""The lab's fast path: whole games on lists of numbers, with no events.

Three loops play the plain rounds, in which every deck has the cards for every war. They ask the
judge who wins and the engine how a pot is picked up. They leave a duel, a war by
value or one that counts towards a limit to `OneWar`. Any other round goes to the engine's `Round`.
"""

from war.engine.allow_list import ANY, EITHER, AllowList
from war.lab.fast.game import FastGame

# These files know how a game is dealt and ends, who fights a war and with how many cards, what a
# Jack steals, what a prisoner forfeits, and that once dealt only a colour can matter.
PLAYS_FAST = AllowList(also={"by_suit": EITHER, "beats": ANY}, never={"hand": range(2, 8)})

__all__ = ["PLAYS_FAST", "FastGame"]
