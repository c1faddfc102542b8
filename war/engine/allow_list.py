"""Lists the option values for which a shortcut may decide a rule without the engine.

A shortcut is used only for the values on its list. So a new option, or a new value of an old one,
goes by the rule book until somebody has taught it to the shortcut. A hook is on no list.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields

from war.engine.rules import Rules

EITHER = (False, True)
ANY = None

Values = Mapping[str, Collection[object] | None]

# What all the shortcuts were written against. Add a value here only when it suits every one.
_COMMON: Values = {
    "players": range(2, 9),
    "decks": range(1, 5),
    "ranks": ANY,
    "jokers": EITHER,
    "ace": ("high", "low"),
    "face_down": range(6),
    "short": ("lose", "last-card", "fewer"),
    "ties": ("any", "best", "duel"),
    "winnings": ("bottom", "discard"),
    "pickup": (
        "shuffled",
        "seat",
        "winner-first",
        "winner-last",
        "best-first",
        "last-first",
        "in-turn",
    ),
    "reshuffle": EITHER,
    "peace": EITHER,
    "automatic": EITHER,
    "underdog": EITHER,
    "prisoners": EITHER,
    "score": ("rank", "sum", "product", "difference", "fraction", "tens", "hundreds"),
    "round_limit": ANY,
    "time_limit": ANY,
    "one_pass": EITHER,
    "upset": EITHER,
    "by_value": EITHER,
    "negatives": EITHER,
    "war_limit": ANY,
    "hand": (0,),
    "by_suit": (False,),
    "card_limit": ANY,
    "beats": ("",),
}


@dataclass(frozen=True)
class AllowList:
    """The option values that a shortcut supports: the common ones, plus `also`, less `never`."""

    also: Values = field(default_factory=dict)
    never: Values = field(default_factory=dict)

    def allows(self, rules: Rules) -> bool:
        # At its default, an option changes none of the games that could be played without it.
        return all(
            value == option.default or self._allows(option.name, value)
            for option in fields(rules)
            for value in [getattr(rules, option.name)]
        )

    def accounts_for(self, name: str, value: object) -> bool:
        """Whether this value is listed, as either allowed or refused."""
        return self._allows(name, value) or _lists(self.never, name, value)

    def _allows(self, name: str, value: object) -> bool:
        is_listed = _lists(_COMMON, name, value) or _lists(self.also, name, value)
        return is_listed and not _lists(self.never, name, value)


def _lists(values: Values, name: str, value: object) -> bool:
    listed = values.get(name, ())
    return listed is ANY or value in listed
