"""War, the card game: exact rules, replayable games and fast simulation."""

from importlib import import_module
from typing import TYPE_CHECKING

from war.engine.cards import Card
from war.engine.errors import CardError, ChoiceError, GameOverError, RulesError, WarError
from war.engine.game import Game
from war.engine.outcome import Outcome
from war.engine.record import Record
from war.engine.rules import Rules

if TYPE_CHECKING:
    from war.lab import compare, game_rows, simulate, tournament
    from war.lab.win_chance.futures import chances

__all__ = [
    "Card",
    "CardError",
    "ChoiceError",
    "Game",
    "GameOverError",
    "Outcome",
    "Record",
    "Rules",
    "RulesError",
    "WarError",
    "chances",
    "compare",
    "game_rows",
    "simulate",
    "tournament",
]


def __getattr__(name: str) -> object:
    # The lab loads on first use, which keeps it off the page's start-up path.
    if name in ("compare", "game_rows", "simulate", "tournament"):
        return getattr(import_module("war.lab"), name)
    if name == "chances":
        from war.lab.win_chance.futures import chances

        return chances
    if name in ("cards", "events"):
        return import_module(f"war.{name}")
    raise AttributeError(f"module 'war' has no attribute {name!r}")
