"""The player who counts cards."""

from war.players.thumb import Steady
from war.players.view import PlayerView


def play_sharp(view: PlayerView) -> bool:
    return Steady()(view)
