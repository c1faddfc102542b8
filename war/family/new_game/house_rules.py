"""House rules: a page of pictures for what families change most, and a page for the rest."""

from collections.abc import Iterable

import htpy as h
from htpy import Element, Node

from war.engine.options import OPTIONS, Whole
from war.engine.rules import Rules
from war.family.new_game import actions
from war.family.new_game.draft import SEEDS, Draft
from war.family.new_game.lasting import card_limits, usual_card_limit
from war.family.new_game.notes import house_note
from war.family.new_game.pictures import picture_of
from war.markup.cards import picture
from war.markup.controls import reports, select
from war.markup.picker import TICK
from war.table.rulebook.asked_rules import locked_rules
from war.table.rulebook.form import RulesForm
from war.table.rulebook.rule_labels import MODE_LABELS, RULE_LABELS, SWITCHES
from war.table.rulebook.typed_numbers import TypedNumber
from war.text import say, say_as
from war.text.numbers import digits
from war.ui.actions import Entry

_NO_LIMIT = "no_limit"
_ENDINGS = {
    # Translators: these six are ways for a game to end, each under a small picture.
    _NO_LIMIT: say_as("an ending", "All the cards"),
    "round_limit": say_as("an ending", "Rounds"),
    "time_limit": say_as("an ending", "Minutes"),
    "war_limit": say_as("an ending", "Wars won"),
    "card_limit": say_as("an ending", "Cards won"),
    "one_pass": RULE_LABELS["one_pass"].label,
}
_LIMITS = tuple(name for name in _ENDINGS if name != _NO_LIMIT)
_USUAL_LIMITS = {"round_limit": 40, "time_limit": 5 * 60, "war_limit": 3, "one_pass": True}
_PICTURED = ("ace", "jokers", "face_down", *_LIMITS)
_TWISTS = (*SWITCHES, "hand", "upset", "beats")
_THE_REST = tuple(name for name in RULE_LABELS if name not in ("players", *_PICTURED, *_TWISTS))


class HouseRules:
    """The two pages, and what has been typed into them."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._form = draft, RulesForm("setup")
        any_deal = say_as("a deal number", "Any")
        self._deal_number = TypedNumber("setup-deal", SEEDS, say("Deal number"), any_deal)
        # A limit's field must not vanish when it is emptied on the way to another number.
        self._being_typed: set[str] = set()

    @property
    def first_mistake(self) -> tuple[str, str] | None:
        """The page with a number that could not be read, and a selector for its field."""
        if self._form.first_mistake:
            return "rules", self._form.first_mistake
        return ("more", f"#{self._deal_number.key}") if self._deal_number.mistake else None

    def clear(self) -> None:
        self._form.clear()
        self._deal_number.clear()
        self._being_typed.clear()

    def change(self, entry: Entry) -> None:
        self._being_typed.update(self._limits_shown)
        for name, value in self._form.changes(entry, self._draft.rules).items():
            self._draft.change(name, value)

    def type_deal_number(self, text: str) -> None:
        if self._deal_number.type(text):
            self._draft.seed = self._deal_number.value

    def set_ending(self, name: str, *, is_on: bool) -> None:
        """Sets how the game ends.

        Limits can be combined, and "All the cards" turns them all off.
        """
        if is_on and name != _NO_LIMIT:
            self._draft.change(name, _USUAL_LIMITS.get(name) or usual_card_limit(self._draft.rules))
            return
        for limit in self._limits_shown if name == _NO_LIMIT else [name]:
            self._draft.change(limit, False if limit == "one_pass" else None)
            self._being_typed.discard(limit)
            self._form.forget(limit)

    def pictured_page(self) -> Node:
        rules = self._draft.rules
        high, low = RULE_LABELS["ace"].choices
        aces = [
            ("high", picture(["QS", "KS", "AH"], "is-rising"), high),
            ("low", picture(["AH", "2S", "3S"], "is-rising"), low),
        ]
        jokers = [
            (False, picture("_"), say_as("jokers", "Without")),
            (True, picture(["XX", "XX"]), say_as("jokers", "With")),
        ]
        option = OPTIONS["face_down"]
        assert isinstance(option, Whole)
        piles = [(n, picture(["?"] * n or "_", "is-pile"), digits(n)) for n in option.numbers]
        return [
            h.div(".pictured-rules")[
                self._pictured(rules, "ace", aces),
                self._pictured(rules, "jokers", jokers),
                self._pictured(rules, "face_down", piles),
                self._endings(rules),
            ],
            house_note(self._draft),
        ]

    def more_page(self) -> Node:
        draft, rules = self._draft, self._draft.rules
        mode = select(
            "setup-mode",
            say("After each flip"),
            say("A child can do the comparing."),
            [(mode, label) for mode, (label, _) in MODE_LABELS.items()],
            draft.mode,
            reports(actions.MODE),
        )
        deal = self._deal_number.field(
            draft.seed, say("Same number, same cards."), reports(actions.DEAL_NUMBER)
        )
        sections = {
            # Translators: a heading: rules that change the game.
            say("Twists"): self._form.fields(rules, _TWISTS),
            say("Cards and wars"): self._form.fields(rules, _THE_REST),
            say("How we play"): h.div(".fields")[mode, deal],
        }
        boxes = [h.section(".setup-box")[h.h3[title], body] for title, body in sections.items()]
        return [boxes, house_note(draft)]

    @property
    def _limits_shown(self) -> list[str]:
        rules = self._draft.rules
        return [name for name in _LIMITS if getattr(rules, name) or name in self._being_typed]

    def _pictured(
        self, rules: Rules, name: str, choices: Iterable[tuple[object, Node, str]]
    ) -> Node:
        chosen, why_not = locked_rules(rules).get(name, (getattr(rules, name), ""))
        radios = [
            _choice(
                h.input(
                    self._form.report(name),
                    type="radio",
                    name=name,
                    value=OPTIONS[name].write(value),
                    checked=value == chosen,
                    disabled=bool(why_not),
                    aria_label=label,
                ),
                drawing,
                label,
            )
            for value, drawing, label in choices
        ]
        return h.fieldset(f"#setup-{name}.field.is-wide.setup-box")[
            h.legend[RULE_LABELS[name].label],
            h.div(".pictured")[radios],
            self._form.about(name, why_not) if why_not else None,
        ]

    def _endings(self, rules: Rules) -> Node:
        shown = self._limits_shown
        boxes = [
            _choice(
                h.input(
                    reports(actions.ENDING, name),
                    type="checkbox",
                    checked=name in (shown or [_NO_LIMIT]),
                    aria_label=label,
                ),
                picture_of(name),
                label,
            )
            for name, label in _ENDINGS.items()
        ]
        return h.fieldset("#setup-endings.field.is-wide.setup-box")[
            h.legend[say("How the game ends")],
            h.div(".pictured")[boxes],
            h.div(".fields")[[self._limit(rules, name) for name in shown]],
        ]

    def _limit(self, rules: Rules, name: str) -> Node:
        label, sentence = RULE_LABELS[name][:2]
        if name == "one_pass":
            return h.small[sentence]
        if name != "card_limit":
            return self._form.field(rules, name)
        limits = [(limit, digits(limit)) for limit in card_limits(rules)]
        report = self._form.report(name)
        return select(f"setup-{name}", label, sentence, limits, rules.card_limit, report)


def _choice(control: Node, drawing: Node, label: str) -> Element:
    return h.label(".chip")[control, h.span(aria_hidden="true")[drawing, label, TICK]]
