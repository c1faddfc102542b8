"""The keys of a link, and what each accepts. Released keys never change their meaning."""

from war.chance import MAX_SEED
from war.company import KINDS, MODES
from war.options import MAX_ROUNDS, OPTIONS, Choice, Option, Switch, Whole
from war.rules import PRESET

VERSION = 1
# The longest game, 100,000 rounds of choices by eight seats, takes about 163,000.
MAX_LENGTH = 200_000
MAX_KEYS = 500
MAX_STEP = 1_000
MAX_ELAPSED = 7_200

SEAT = Choice("each of seats", *KINDS)

# The keys that hold a single value.
VALUES: dict[str, Option] = OPTIONS | {
    option.name: option
    for option in (
        PRESET,
        Whole("seed", 0, MAX_SEED),
        Switch("shuffle_hands"),
        Choice("mode", *MODES),
        Switch("facing"),
        Whole("round", 0, MAX_ROUNDS),
        Whole("step", 0, MAX_STEP),
        Whole("elapsed", 0, MAX_ELAPSED),
        Switch("time_called"),
    )
}
KEYS = (*VALUES, "seats", "names", "hands", "choices", "v", "check")
