"""The `rival` of a link: an animal of the ladder, which plays the second seat in its own style."""

from collections.abc import Sequence

from war.engine.options import Choice
from war.engine.rules import Rules
from war.engine.seating import Kind

# From the foot of the ladder, each with the level that its seat has in the statistics.
RIVALS: dict[str, Kind] = {
    **dict.fromkeys(("rabbit", "pig", "frog", "panda"), "easy"),
    **dict.fromkeys(("lion", "bear", "owl"), "steady"),
    "fox": "sharp",
}
RIVAL = Choice("rival", *RIVALS)


def can_sit(rival: str, rules: Rules, kinds: Sequence[Kind]) -> bool:
    return bool(rules.hand) and list(kinds) == ["person", RIVALS.get(rival)]
