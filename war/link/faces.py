"""The `faces` of a link: divisions or decimals, printed on cards that still play by rank."""

import re

from war.engine.deal import Hands
from war.engine.rules import Rules
from war.engine.seating import Mode
from war.link.errors import mistake
from war.link.levels import is_level, level_keys
from war.text import say

# A practice lists its own: answers and divisors, or each rank's value in hundredths.
_LISTED = "divide(-(1[0-3]|[1-9])x(1[0-2]|[2-9])){1,52}|decimals(-[1-9][0-9]{0,2}){13}"
# These would go by a rank that the card does not show, or hide a problem.
_RULED_OUT = (
    *("jokers", "negatives", "automatic", "underdog", "upset", "beats"),
    *("by_value", "prisoners", "hand"),
)


def read_faces(text: str, rules: Rules, mode: Mode, hands: Hands | None) -> str:
    """Reads `faces`. Raises LinkError unless what the cards show would agree with who wins."""
    if not _is_known(text):
        # Translators: faces is a link key: keep it in English.
        raise mistake(say("faces must be a level of division or decimals, such as divide-7."))
    if clash := clash_with_faces(rules, mode, hands):
        raise mistake(say("{name} cannot be played with {other}.", name=clash, other="faces"))
    return text


def clash_with_faces(rules: Rules, mode: Mode, hands: Hands | None = None) -> str:
    """The first thing that printed cards cannot be played with, as a link has it, or ""."""
    clashes = {
        f"score={rules.score}": rules.score != "rank",
        "ace=high": rules.ace == "high",
        f"mode={mode}": mode not in ("maths", "play"),
        "XX": any("XX" in hand for hand in hands or ()),
        **{name: getattr(rules, name) for name in _RULED_OUT},
    }
    return next((name for name, is_so in clashes.items() if is_so), "")


def _is_known(text: str) -> bool:
    if not re.fullmatch(_LISTED, text):
        return is_level(text) and "faces" in level_keys(text)
    values = [int(value) for value in text.split("-")[1:] if value.isdecimal()]
    return values == sorted(set(values))
