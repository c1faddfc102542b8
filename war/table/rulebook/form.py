"""Form fields for the options of `Rules`, shared by New game and the lab."""

from collections.abc import Iterable

import htpy as h
from htpy import Element, Node

from war.engine.cards import RANKS, rank_index, rank_name
from war.engine.mixes import ONLY_DIGITS, usable_ranks
from war.engine.options import OPTIONS, Choice, Whole
from war.engine.rules import Rules
from war.markup.controls import Attributes, Choices, described, options, reports
from war.table.rulebook.asked_rules import locked_rules
from war.table.rulebook.rule_labels import RULE_LABELS
from war.table.rulebook.special_cards import special_cards, with_pair
from war.table.rulebook.typed_numbers import TypedMinutes, TypedNumber
from war.text import say_as
from war.text.numbers import digits
from war.ui.actions import Action, Entry

# Every field sends this. The entry's name is the field's id: the form's key, a dash and the rule.
RULE = Action("rule", Entry.read)
_FEWEST_RANKS = 2


class RulesForm:
    """What has been typed into one set of fields. The rules themselves are kept by its owner.

    A dialog handles `RULE` by making the `changes` that it asks for, and draws `fields`.
    `key` starts every id, and so tells apart the forms of one dialog.
    """

    def __init__(self, key: str) -> None:
        self.key, self._special_card = key, ""
        self._numbers = {
            name: (TypedMinutes if name == "time_limit" else TypedNumber)(
                f"{key}-{name}", option, RULE_LABELS[name].label, say_as("a limit", "None")
            )
            for name, option in OPTIONS.items()
            if isinstance(option, Whole) and option.optional
        }

    @property
    def first_mistake(self) -> str:
        """A selector for the first field that could not be read, or ""."""
        return next((f"#{each.key}" for each in self._numbers.values() if each.mistake), "")

    def clear(self) -> None:
        """Forgets what was typed, for when the rules are replaced."""
        for number in self._numbers.values():
            number.clear()
        self._special_card = ""

    def forget(self, name: str) -> None:
        """Forgets what was typed into one field."""
        if name in self._numbers:
            self._numbers[name].clear()

    def owns(self, entry: Entry) -> bool:
        return entry.name.startswith(f"{self.key}-")

    def changes(self, entry: Entry, rules: Rules) -> dict[str, object]:
        """The options that a field asks to change: none, if it is mistyped."""
        name, _, ranks = entry.name.removeprefix(f"{self.key}-").partition("-")
        if number := self._numbers.get(name):
            return {name: number.value} if number.type(entry.value) else {}
        if name == "ranks":
            dealt = {*rules.ranks, ranks} if entry.value == "on" else set(rules.ranks) - {ranks}
            return {name: "".join(dealt)} if len(dealt) >= _FEWEST_RANKS else {}
        if name == "beats" and ranks:
            self._special_card, other = ranks[0], ranks[1]
            is_on = entry.value == "on"
            return {name: with_pair(rules.beats, self._special_card, other, is_on=is_on)}
        if name == "beats":
            self._special_card = entry.value
            return {}
        return {name: OPTIONS[name].read(entry.value)}

    def fields(self, rules: Rules, names: Iterable[str]) -> Element:
        return h.div(".fields")[[self.field(rules, name) for name in names]]

    def field(self, rules: Rules, name: str) -> Node:
        option, label, key = OPTIONS[name], RULE_LABELS[name], f"{self.key}-{name}"
        if name == "ranks":
            return self._ranks(rules)
        if number := self._numbers.get(name):
            return number.field(getattr(rules, name), label.sentence, self.report(name))
        value, why_not = locked_rules(rules).get(name, (getattr(rules, name), ""))
        if name == "beats":
            return h.fieldset(".field.is-wide", id=key, aria_describedby=f"{key}-about")[
                h.legend[label.label],
                self.about(name, why_not),
                not why_not and special_cards(rules, self._special_card, key, self.report),
            ]
        attributes: Attributes = {**described(key), **self.report(name), "disabled": bool(why_not)}
        is_switch = not isinstance(option, Choice | Whole)
        return h.div(class_=["field", {"is-switch": is_switch}])[
            h.label(for_=key)[label.label],
            self.about(name, why_not),
            h.input(attributes, type="checkbox", role="switch", checked=bool(value))
            if is_switch
            else h.select(attributes)[options(_choices(name), value)],
        ]

    def report(self, name: str) -> Attributes:
        """The attributes of a control that sets a rule."""
        return reports(RULE, f"{self.key}-{name}")

    def about(self, name: str, why_not: str) -> Element:
        """What a rule does or, if it is not on offer, why not."""
        return h.small(id=f"{self.key}-{name}-about", class_={"is-ruled-out": bool(why_not)})[
            why_not or RULE_LABELS[name].sentence
        ]

    def _ranks(self, rules: Rules) -> Element:
        usable = usable_ranks(rules.score, RANKS)
        chips = [
            h.label(".chip")[
                h.input(
                    self.report(f"ranks-{rank}"),
                    type="checkbox",
                    aria_label=rank_name(rank),
                    checked=rank in rules.ranks,
                    disabled=rank not in usable,
                ),
                h.span[rank_index(rank)],
            ]
            for rank in RANKS
        ]
        return h.fieldset(".field.is-wide", aria_describedby=f"{self.key}-ranks-about")[
            h.legend[RULE_LABELS["ranks"].label],
            self.about("ranks", "" if usable == RANKS else ONLY_DIGITS),
            h.div(".chips")[chips],
        ]


def _choices(name: str) -> Choices:
    option = OPTIONS[name]
    if isinstance(option, Choice):
        return zip(option.values, RULE_LABELS[name].choices, strict=True)
    assert isinstance(option, Whole)
    return [(number, digits(number)) for number in option.numbers]
