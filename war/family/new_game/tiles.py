"""The ready-made games that New game offers first."""

from functools import lru_cache
from typing import NamedTuple

from war import link
from war.engine.mixes import playable
from war.engine.rules import PRESETS, Rules
from war.engine.seating import Mode
from war.link.levels import has_hands
from war.maths.topics import LEVELS, TOPICS, level_rules, topic_of
from war.text import say, say_count


class Tile(NamedTuple):
    label: str
    blurb: str
    rules: Rules
    mode: Mode = "play"


_EVERYTHING = dict.fromkeys(("peace", "automatic", "underdog", "prisoners"), True)
_LITTLE = link.read_link("little")
_QUICK_ROUNDS = 40
_STARS = 3

GAME_TILES = {
    "little": Tile(
        say("Little ones"), say("Tap the bigger number"), _LITTLE.record.rules, _LITTLE.seating.mode
    ),
    "stars": Tile(
        # Translators: a tile's name has room for about 12 letters a line, on two lines.
        say("Three stars"),
        say_count("First to win {count} war", "First to win {count} wars", _STARS),
        Rules(war_limit=_STARS),
    ),
    "classic": Tile(say("Classic"), say("Highest card wins"), Rules()),
    "tactics": Tile(say("Tactics"), say("Play from a hand"), Rules.preset("tactics")),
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
_ABOUT_TOPICS = {
    "add": say("Biggest sum wins"),
    "subtract": say("Biggest gap wins"),
    "multiply": say("Biggest product wins"),
    "mix": say("Choose your tables"),
    "divide": say("Biggest answer wins"),
    "decimals": say("Which is greater?"),
    "biggest": say("Arrange your digits"),
    "fractions": say("Which is greater?"),
    "negatives": say("Red is below zero"),
}
MATHS_TILES = {
    key: Tile(topic.name, _ABOUT_TOPICS[key], level_rules(topic.usual), "maths")
    for key, topic in TOPICS.items()
}
# The rules alone never show that a game is of one of these: only its hands and its faces do.
DEALT_TILES = ("mix", "divide", "decimals")
WORLD_TILES = {
    "bataille": Tile(
        say("Bataille"),
        # Translators: "Families differ": each family has its own rules.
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


@lru_cache(maxsize=128)
def seated(rules: Rules, players: int) -> Rules:
    """The rules for that many players. A rule that cannot take so many gives way."""
    return Rules(**playable(rules.options() | {"players": players}))


def tile_rules(tile: str, level: str, players: int) -> Rules:
    if tile not in MATHS_TILES:
        return seated(TILES[tile].rules, players)
    return seated(level_rules(level_for(tile, level)), players)


def level_for(tile: str, level: str) -> str:
    """That tile's level with the same cards as `level`, or else its usual one."""
    if tile not in TOPICS or topic_of(level).key == tile:
        return level
    if tile in DEALT_TILES:
        return TOPICS[tile].usual
    ranks = level_rules(level).ranks
    alike = (each.key for each in TOPICS[tile].levels if level_rules(each.key).ranks == ranks)
    return next(alike, TOPICS[tile].usual)


def nearest_level(rules: Rules) -> str:
    """The maths level most like these rules. A times table needs hands, so it is never one."""
    options = rules.options()

    def distance(level: str) -> tuple[int, ...]:
        theirs = level_rules(level)
        return (
            theirs.negatives != rules.negatives,
            theirs.score != rules.score,
            theirs.ranks != rules.ranks,
            level != topic_of(level).usual and theirs.ranks != rules.ranks,
            len(options.items() - theirs.options().items()),
        )

    if rules.up == 1 and not rules.negatives:
        return TOPICS["add"].usual
    return min((level for level in LEVELS if not has_hands(level)), key=distance)


def nearest_tile(rules: Rules, mode: Mode, dealt: str | None = None) -> str:
    """The tile that these rules are, or are the fewest changes from. `dealt` is their level."""
    if dealt and topic_of(dealt).key in DEALT_TILES:
        return topic_of(dealt).key
    options, level = rules.options(), nearest_level(rules)

    def distance(name: str) -> tuple[int, ...]:
        tile = TILES[name]
        theirs = tile_rules(name, level, rules.players).options()
        # What a tile's picture shows counts for more than any number of small rules.
        return (
            (theirs["score"], theirs["negatives"]) != (rules.score, rules.negatives),
            (tile.mode == "little") != (mode == "little"),
            bool(theirs["hand"]) != bool(rules.hand),
            # A country's game is named only if it is played as it is known there.
            name in WORLD_TILES
            and any(options[key] != value for key, value in PRESETS[name].items()),
            len(options.items() - theirs.items()),
        )

    return min((name for name in TILES if name not in DEALT_TILES), key=distance)
