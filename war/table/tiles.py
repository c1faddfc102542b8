"""The ready-made games that New game offers first."""

from typing import Any, NamedTuple

from war.engine.cards import RANKS
from war.engine.rules import Rules


class Tile(NamedTuple):
    """`picture` is cards, with "?" for one face down."""

    label: str
    blurb: str
    picture: str
    rules: Rules


class Level(NamedTuple):
    label: str
    ranks: str
    decks: int


# Small packs tie often, so they get more decks: every level has about five minutes of problems.
LEVELS = {
    "5": Level("To 5", "2345A", 4),
    "10": Level("To 10", "23456789TA", 2),
    "all": Level("All cards", RANKS, 1),
}
_MATHS: dict[str, Any] = {
    "face_down": 0,
    "short": "last-card",
    "winnings": "discard",
    "one_pass": True,
}
_EVERYTHING = dict.fromkeys(("peace", "automatic", "underdog", "prisoners"), True)

GAME_TILES = {
    "classic": Tile("Classic", "Highest card wins", "9H KS", Rules()),
    "battle": Tile("Battle", "Fight to the last card", "? ? QD", Rules.preset("battle")),
    "quick": Tile("Quick", "40 rounds", "4C TD", Rules(round_limit=40)),
    "peace": Tile("Peace", "Lowest card wins", "KC 2H", Rules(peace=True)),
    "prisoners": Tile(
        "Prisoners", "Choose your card", "? AH", Rules.preset("battle", prisoners=True)
    ),
    "everything": Tile(
        "Everything at once", "All four twists", "2D ? JS", Rules.preset("battle", **_EVERYTHING)
    ),
}
MATHS_TILES = {
    "add": Tile("Add", "3 + 4", "3H 4S", Rules(score="sum", **_MATHS)),
    "subtract": Tile("Subtract", "5 − 2", "5C 2D", Rules(score="difference", **_MATHS)),
    "multiply": Tile("Multiply", "4 × 5", "4D 5S", Rules(score="product", **_MATHS)),
}


def tile_rules(tile: str, level: str, players: int) -> Rules:
    if tile in GAME_TILES:
        return GAME_TILES[tile].rules.replace(players=players)
    _, ranks, decks = LEVELS[level]
    return MATHS_TILES[tile].rules.replace(players=players, ranks=ranks, decks=decks)
