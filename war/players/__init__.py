"""Computer players, who choose a prisoner or a card of their hand."""

from war.players.by_rank import Aces, Easy, Never, Steady, at_least
from war.players.hints import Hint, hint
from war.players.ladder import LADDER, Opponent
from war.players.onlooker import Onlooker
from war.players.play import choose, choose_cards, play_out, view_of
from war.players.review import Regret, review
from war.players.sharp import play_sharp
from war.players.unplayed import yet_to_play
from war.players.view import PlayerView, Strategy

STRATEGIES: dict[str, Strategy] = {
    "never": Never(),
    "aces": Aces(),
    "easy": Easy(),
    "steady": Steady(),
    "sharp": play_sharp,
}

__all__ = [
    "LADDER",
    "STRATEGIES",
    "Hint",
    "Onlooker",
    "Opponent",
    "PlayerView",
    "Regret",
    "Strategy",
    "at_least",
    "choose",
    "choose_cards",
    "hint",
    "play_out",
    "review",
    "view_of",
    "yet_to_play",
]
