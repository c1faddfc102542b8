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
    from war.lab import compare, game_rows, simulate
    from war.lab.outlook import chances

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
]

# The release loaded these with the package, so `war.events` needed no import of its own.
_RELEASED_MODULES = (
    *("cards", "chance", "deal", "errors", "events", "game"),
    *("options", "outcome", "record", "round", "rules", "seat"),
)


def __getattr__(name: str) -> object:
    # The lab loads on first use, which keeps it off the page's start-up path.
    if name in ("compare", "game_rows", "simulate"):
        return getattr(import_module("war.lab"), name)
    if name == "chances":
        from war.lab.outlook import chances

        return chances
    if name in _RELEASED_MODULES:
        return import_module(f"war.{name}")
    raise AttributeError(f"module 'war' has no attribute {name!r}")
