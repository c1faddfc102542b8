"""What a game is called, in the table's heading and in Saved games."""

from war.engine.rules import PRESETS, Rules
from war.engine.seating import Moment
from war.link.levels import level_dealt
from war.link.writing import write_rules
from war.table.hand.days import day_of
from war.table.rulebook.rule_labels import game_title
from war.text import say

QUICK_ROUNDS, STARS = 40, 3

# A game has the first of these names whose rules it includes.
_NAMED = (
    (say("Pyanitsa"), PRESETS["pyanitsa"]),
    (say("Razboi"), PRESETS["razboi"]),
    (say("Bataille"), PRESETS["bataille"]),
    (say("Battle"), PRESETS["battle"]),
    (say("Quick"), {"round_limit": QUICK_ROUNDS}),
    (say("Three stars"), {"war_limit": STARS}),
)


def title_of(moment: Moment, kept_name: str = "") -> str:
    """A game's title. `kept_name` is that of the family's own rules, if it was dealt from them."""
    rules = moment.record.rules
    if kept_name:
        return kept_name
    if day_of(moment):
        return say("Daily deal")
    if moment.seating.faces or level_dealt(moment):
        from war.maths.topics import game_name

        return game_name(moment)
    if moment.seating.mode == "little":
        return say("Little ones")
    title, options = game_title(rules), rules.options()
    if title != Rules().title:
        return title
    if rules.hand and write_rules(rules)["rules"] == "tactics":
        return say("Tactics")
    return next((name for name, its in _NAMED if its.items() <= options.items()), title)
