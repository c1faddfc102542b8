"""The ready-made games that New game offers first."""

from typing import Any, NamedTuple

from war import link
from war.engine.cards import RANKS
from war.engine.rules import PRESETS, Rules
from war.engine.seating import Mode
from war.text import say, say_count


class Tile(NamedTuple):
    label: str
    blurb: str
    rules: Rules
    mode: Mode = "play"


class Level(NamedTuple):
    label: str
    ranks: str
    decks: int


# Small packs tie often, so they get more decks: every level has about five minutes of problems.
LEVELS = {
    "5": Level(say("To 5"), "2345A", 4),
    "10": Level(say("To 10"), "23456789TA", 2),
    "all": Level(say("All cards"), RANKS, 1),
}
USUAL_LEVEL = "10"
_MATHS: dict[str, Any] = {
    "face_down": 0,
    "short": "last-card",
    "winnings": "discard",
    "one_pass": True,
}
_EVERYTHING = dict.fromkeys(("peace", "automatic", "underdog", "prisoners"), True)
_LITTLE = link.read_link("little")
_QUICK_ROUNDS = 40
_STARS = 3

GAME_TILES = {
    "little": Tile(
        say("Little ones"), say("Tap the bigger number"), _LITTLE.record.rules, _LITTLE.seating.mode
    ),
    "stars": Tile(
        say("Three stars"),
        say_count("First to win {count} war", "First to win {count} wars", _STARS),
        Rules(war_limit=_STARS),
    ),
    "classic": Tile(say("Classic"), say("Highest card wins"), Rules()),
    "battle": Tile(say("Battle"), say("Fight to the last card"), Rules.preset("battle")),
    "quick": Tile(
        say("Quick"),
        say_count("{count} round", "{count} rounds", _QUICK_ROUNDS),
        Rules(round_limit=_QUICK_ROUNDS),
    ),
    "peace": Tile(say("Peace"), say("Lowest card wins"), Rules(peace=True)),
    "prisoners": Tile(
        say("Prisoners"), say("Choose your card"), Rules.preset("battle", prisoners=True)
    ),
    "everything": Tile(
        say("Everything at once"), say("All four twists"), Rules.preset("battle", **_EVERYTHING)
    ),
}
MATHS_TILES = {
    "add": Tile(say("Add"), say("Biggest sum wins"), Rules(score="sum", **_MATHS), "maths"),
    "subtract": Tile(
        say("Subtract"), say("Biggest gap wins"), Rules(score="difference", **_MATHS), "maths"
    ),
    "multiply": Tile(
        say("Multiply"), say("Biggest product wins"), Rules(score="product", **_MATHS), "maths"
    ),
}
WORLD_TILES = {
    "bataille": Tile(
        say("Bataille"),
        say("From France: one card face down. Families differ."),
        Rules.preset("bataille"),
    ),
    "pyanitsa": Tile(
        say("Pyanitsa"),
        say("From Russia: 36 cards, and a 6 beats an Ace. Families differ."),
        Rules.preset("pyanitsa"),
    ),
    "razboi": Tile(
        say("Razboi"),
        say("From Romania: 7s lay seven cards. Families differ."),
        Rules.preset("razboi"),
    ),
}
TILES = GAME_TILES | MATHS_TILES | WORLD_TILES


def tile_rules(tile: str, level: str, players: int) -> Rules:
    if tile not in MATHS_TILES:
        return TILES[tile].rules.replace(players=players)
    _, ranks, decks = LEVELS[level]
    return MATHS_TILES[tile].rules.replace(players=players, ranks=ranks, decks=decks)


def level_of(rules: Rules) -> str:
    levels = (key for key, level in LEVELS.items() if rules.up == 2 and level.ranks == rules.ranks)
    return next(levels, USUAL_LEVEL)


def nearest_tile(rules: Rules, mode: Mode) -> str:
    """The tile that these rules are, or are the fewest changes from."""
    options, level = rules.options(), level_of(rules)

    def distance(name: str) -> tuple[bool, bool, bool, int]:
        tile = TILES[name]
        theirs = tile_rules(name, level, rules.players).options()
        # What a tile's picture shows counts for more than any number of small rules.
        return (
            tile.rules.score != rules.score,
            (tile.mode == "little") != (mode == "little"),
            # A country's game is named only if it is played as it is known there.
            name in WORLD_TILES
            and any(options[key] != value for key, value in PRESETS[name].items()),
            len(options.items() - theirs.items()),
        )

    return min(TILES, key=distance)
