"""Rules as somebody asks for them in a form, one option at a time."""

from collections.abc import Sequence

from war.engine.mixes import Fixed, fixed_options, playable
from war.engine.options import OPTIONS
from war.engine.rules import Rules
from war.link.hands import the_rest_in_words, with_ones_lowest


class AskedRules:
    """The options as they were asked for, so that a switch turned on and off changes nothing.

    `Rules` itself lets one option overrule another, as prisoners do the winnings.
    """

    def __init__(self, rules: Rules) -> None:
        self._asked = rules.options()
        self._chosen: set[str] = set()
        self.rules = rules

    def change(self, name: str, value: object) -> Rules:
        asked = self._asked | {name: OPTIONS[name].check(value)}
        self.rules = Rules(**playable(asked))
        self._asked = asked
        self._chosen.add(name)
        return self.rules

    def for_hands(self, typed: Sequence[str]) -> Rules:
        """The rules to play these typed hands by: a 1 is lowest, unless the ace was chosen."""
        if "ace" in self._chosen:
            return self.rules
        return with_ones_lowest(self.rules, typed, the_rest_in_words())


def locked_rules(rules: Rules) -> dict[str, Fixed]:
    """The options that other options have decided, each with its value and why."""
    return fixed_options(rules.options())
