"""Form fields for the options of `Rules`, shared by New game and the lab."""

from collections.abc import Callable, Iterable
from typing import Any

from war.engine.cards import RANKS, rank_index, rank_name
from war.engine.errors import RulesError
from war.engine.mixes import ONLY_DIGITS, usable_ranks
from war.engine.options import OPTIONS, Choice, Option, Ranks, Switch, Whole
from war.engine.rules import Rules
from war.table.rulebook.asked_rules import locked_rules
from war.table.rulebook.rule_labels import RULE_LABELS
from war.text import say_as
from war.text.numbers import digits
from war.web import markup
from war.web.dom import Element, document, find, find_all, listen, set_attributes, set_text, to_js
from war.web.markup import escape


def number_input(hint: str) -> str:
    """The control for `markup.field`. `hint` says what leaving it empty means."""
    return (
        f'<input type="text" inputmode="numeric" autocomplete="off" placeholder="{escape(hint)}" '
        '{attributes}><p class="mistake" role="alert"></p>'
    )


def read_number(field: Element, option: Option, label: str) -> tuple[bool, Any]:
    """Whether the typed number can be read, and its value. A mistake is shown beside it."""
    try:
        value, mistake = option.labelled(label).read(field.value), ""
    except RulesError as error:
        value, mistake = None, str(error)
    field.nextElementSibling.textContent = mistake
    set_attributes(field, {"aria-invalid": "true" if mistake else None})
    return not mistake, value


def _ranks_markup(prefix: str) -> str:
    label, sentence = map(escape, RULE_LABELS["ranks"][:2])
    chips = "".join(
        f'<label class="chip"><input type="checkbox" name="ranks" value="{rank}" '
        f'aria-label="{escape(rank_name(rank))}"><span>'
        f"{escape(rank_index(rank))}</span></label>"
        for rank in RANKS
    )
    return (
        f'<fieldset class="field is-wide" aria-describedby="{prefix}-ranks-about">'
        f'<legend>{label}</legend><small id="{prefix}-ranks-about">{sentence}</small>'
        f'<div class="chips">{chips}</div></fieldset>'
    )


def _field_markup(prefix: str, name: str) -> str:
    option, (label, sentence, _, choices) = OPTIONS[name], RULE_LABELS[name]
    key = f"{prefix}:{name}"
    if isinstance(option, Ranks):
        return _ranks_markup(prefix)
    if isinstance(option, Choice):
        return markup.select(key, label, sentence, zip(option.values, choices, strict=True))
    if isinstance(option, Whole) and option.optional:
        return markup.field(key, label, sentence, number_input(say_as("a limit", "None")))
    if isinstance(option, Whole):
        return markup.select(key, label, sentence, ((n, digits(n)) for n in option.numbers))
    return markup.switch(key, label, sentence)


class RulesForm:
    """Fills `box`, which needs an id, with a field for each of `names`. Make one per box.

    `on_change(name, value)` should change an `AskedRules` and then call `show`.
    """

    def __init__(
        self, box: Element, names: Iterable[str], on_change: Callable[[str, Any], None]
    ) -> None:
        self.box = box
        self.names = tuple(names)
        self._on_change = on_change
        box.innerHTML = "".join(_field_markup(box.id, name) for name in self.names)
        listen(box, "change", self._changed)

    def show(self, rules: Rules, *, clear_mistakes: bool = False) -> None:
        locked, usable = locked_rules(rules), usable_ranks(rules.score, RANKS)
        for name in self.names:
            value, why = locked.get(name, (getattr(rules, name), ""))
            self._explain(name, ONLY_DIGITS if name == "ranks" and usable != RANKS else why)
            for control in find_all(f'[name="{name}"]', self.box):
                control.disabled = name in locked
                if name == "ranks":
                    control.checked = control.value in rules.ranks
                    control.disabled = control.value not in usable
                elif isinstance(OPTIONS[name], Switch):
                    control.checked = value
                elif clear_mistakes or not control.hasAttribute("aria-invalid"):
                    control.value = "" if value is None else str(value)
                    if control.type == "text":
                        control.value = digits(control.value)
                        read_number(control, OPTIONS[name], RULE_LABELS[name].label)

    def _explain(self, name: str, why_not: str) -> None:
        """Why a rule is not on offer takes the place of what it does."""
        about = find(f"#{self.box.id}-{name}-about", self.box)
        set_text(about, why_not or RULE_LABELS[name].sentence)
        about.classList.toggle("is-ruled-out", bool(why_not))

    def _changed(self, event: Any) -> None:
        control = event.target
        name, option = control.name, OPTIONS[control.name]
        if name == "ranks":
            ranks = [chip.value for chip in find_all('[name="ranks"]:checked', self.box)]
            if len(ranks) < 2:
                control.checked = True
            else:
                self._on_change(name, "".join(ranks))
        elif control.type == "text":
            is_readable, value = read_number(control, option, RULE_LABELS[name].label)
            if is_readable:
                self._on_change(name, value)
        else:
            checkbox = control.type == "checkbox"
            self._on_change(name, control.checked if checkbox else option.read(control.value))


def point_out_mistake(inside: Element = document) -> bool:
    """Takes the user to the first field that could not be read, if there is one."""
    field = find('[aria-invalid="true"]', inside)
    if field:
        if folded := field.closest("details"):
            folded.open = True
        field.focus()
        field.parentElement.scrollIntoView(to_js({"block": "center"}))
    return bool(field)
