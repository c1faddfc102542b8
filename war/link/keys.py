"""The keys of a link, and what each accepts. Released keys never change their meaning."""

from war.engine.chance import MAX_SEED
from war.engine.options import MAX_ROUNDS, MAX_SEATS, OPTIONS, Choice, Option, Switch, Whole
from war.engine.rules import PRESET
from war.engine.seating import KINDS, LAST_STAGE, MODES
from war.link.levels import LEVEL
from war.link.rivals import RIVAL

VERSION = 1
# The longest game, 100,000 rounds of choices by eight seats, takes about 163,000.
MAX_LENGTH = 200_000
MAX_KEYS = 500
MAX_STEP = 1_000
MAX_ELAPSED = 7_200

SEAT = Choice("seats", *KINDS)
OWN_SEAT = Whole("seat", 1, MAX_SEATS)
LAB = Choice(
    "lab",
    "fair",
    "length",
    "wars",
    "aces",
    "four-aces",
    "endless",
    "prisoners",
    "pickup",
    "shortest",
    "own",
)

# The one value of `lab` that is no question: the rest of its link is a moment of a game.
POSITION = "position"

# What `little` stands for. The link's own keys come first.
LITTLE = {
    "ranks": "23456789ta",
    "ace": "low",
    "short": "last-card",
    "round_limit": "20",
    "mode": "little",
}

# The keys that hold a single value.
VALUES: dict[str, Option] = OPTIONS | {
    option.name: option
    for option in (
        PRESET,
        Whole("seed", 0, MAX_SEED),
        Switch("shuffle_hands"),
        Choice("mode", *MODES),
        Switch("facing"),
        RIVAL,
        Switch("little"),
        Whole("stage", 0, LAST_STAGE),
        LEVEL,
        Whole("round", 0, MAX_ROUNDS),
        Whole("step", 0, MAX_STEP),
        Switch("answered"),
        Whole("elapsed", 0, MAX_ELAPSED),
        Switch("time_called"),
    )
}
KEYS = (
    *VALUES,
    "seats",
    "names",
    "faces",
    "hands",
    "choices",
    "led",
    "seat",
    "cast",
    "together",
    "v",
    "check",
)
