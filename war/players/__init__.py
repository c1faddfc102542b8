"""Computer players, for the one choice in War: the deck or the prisoner."""

from war.players.by_rank import Aces, Easy, Never, Steady, at_least
from war.players.hints import Hint, hint
from war.players.onlooker import Onlooker
from war.players.play import choose, play_out
from war.players.sharp import play_sharp
from war.players.view import PlayerView, Strategy

STRATEGIES: dict[str, Strategy] = {
    "never": Never(),
    "aces": Aces(),
    "easy": Easy(),
    "steady": Steady(),
    "sharp": play_sharp,
}

__all__ = [
    "STRATEGIES",
    "Hint",
    "Onlooker",
    "PlayerView",
    "Strategy",
    "at_least",
    "choose",
    "hint",
    "play_out",
]
