"""Rules as somebody asks for them in a form, one option at a time."""

from typing import Any

from war.engine.rules import Rules


class AskedRules:
    """`Rules` lets one option overrule another, as prisoners do the winnings. This keeps what
    was asked for, so that a switch turned on and off again changes nothing.
    """

    def __init__(self, rules: Rules) -> None:
        self._asked = rules.options()
        self.rules = rules

    def change(self, name: str, value: object) -> Rules:
        asked: dict[str, Any] = self._asked | {name: value}
        # A joker has no sum, so the engine would refuse it.
        playable = asked if asked["score"] == "rank" else asked | {"jokers": False}
        self.rules = Rules(**playable)
        self._asked = asked
        return self.rules


def locked_rules(rules: Rules) -> set[str]:
    """The options that other options have decided."""
    locked = {"jokers", "ace"} if rules.up == 2 else set()
    return locked | {"winnings"} if rules.prisoners or rules.reshuffle else locked
