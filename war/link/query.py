"""A link's query, beside its fragment. It may hold our keys, or those of whoever passed it on."""

import re
from collections.abc import Callable
from contextlib import suppress

from war.link.errors import LinkError
from war.link.keys import MAX_KEYS, MAX_LENGTH
from war.link.text import Pairs, agreed, check_text, pairs_of, whole

# Raises LinkError unless these keys open something.
Opener = Callable[[dict[str, str]], object]

# No other site means anything by these, so a mistake in one is refused and never passed over.
_ONLY_OURS = frozenset((
    "decks", "face_down", "hands", "jokers", "one_pass", "players", "prisoners", "ranks",
    "reshuffle", "round_limit", "shuffle_hands", "underdog", "by_value", "war_limit",
    "by_suit", "card_limit",
))  # fmt: skip
_CLASS_KEYS = ("result", "task", "class")


def usable_fields(text: str, opener: Opener) -> dict[str, str]:
    """The fragment's keys, with those of the query that make sense beside them."""
    check_text(text)
    query, fragment = _split(text)
    own = pairs_of(fragment) if query else Pairs()
    if not own.pairs:
        return whole(pairs_of(text))
    with suppress(LinkError):
        opener(found := whole(pairs_of(text)))
        return found
    if "check" in dict(own.pairs):
        return whole(own)
    settings = []
    for setting in re.split("[&?]", query)[:MAX_KEYS]:
        with suppress(LinkError):
            settings.append(pairs_of(f"?{setting}").pairs)
    # Twice through, since one key may need a later one.
    for setting_pairs in settings * 2:
        both = own._replace(pairs=own.pairs + setting_pairs)
        if (setting_pairs and setting_pairs[0][0] in _ONLY_OURS) or _opens(both, opener):
            own = both
        elif _opens(Pairs(setting_pairs), opener):
            # It is ours, so it may not contradict the fragment.
            agreed(both.pairs)
    return whole(own)


def class_key(address: str) -> tuple[str, str]:
    """The key that makes this a link for the classroom, even a damaged one, and its value."""
    query, fragment = _split(address[:MAX_LENGTH])
    with suppress(LinkError):
        found = dict(pairs_of(fragment).pairs or pairs_of(query).pairs)
        return next(((key, found[key]) for key in _CLASS_KEYS if key in found), ("", ""))
    return "", ""


def _split(text: str) -> tuple[str, str]:
    """Splits a link into query and fragment. Some sites add their query after the fragment."""
    mark = re.search(r"(?i)(?<!&)#|#(?!0*38|x0*26)", text) or re.search("%(25)*23", text)
    if not mark:
        return "", text
    before = re.split(r"(?i)\?|%(?:25)*3f", text[: mark.start()], maxsplit=1)
    fragment, *after = re.split(r"\?(?=[\w.-]+=)", text[mark.end() :], maxsplit=1)
    return "&".join(before[1:] + after), f"#{fragment}"


def _opens(pairs: Pairs, opener: Opener) -> bool:
    try:
        opener(whole(pairs))
    except LinkError:
        return False
    return True
