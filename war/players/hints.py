"""Sharp's choice, with its reason in a child's words."""

from typing import NamedTuple

from war.players.sharp import play_sharp
from war.players.view import PlayerView


class Hint(NamedTuple):
    prisoner: bool
    reason: str


def hint(view: PlayerView) -> Hint:
    if view.prisoner is None:
        return Hint(False, "Flip from your deck. You have no prisoner to play.")
    if play_sharp(view):
        return Hint(True, f"Play the {view.prisoner.rank_name}. It is hard to beat.")
    return Hint(False, f"Flip from your deck. The {view.prisoner.rank_name} could be beaten.")
