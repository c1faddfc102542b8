"""Buttons and form fields. Each names the intent that it sends."""

from collections.abc import Iterable
from typing import Any

import htpy as h
from htpy import Attribute, Element, Node, VoidElement

from war.ui.actions import Action, Intent

Attributes = dict[str, Attribute]
Choices = Iterable[tuple[object, Node]]


def icon(name: str) -> Element:
    """One of the symbols in index.html."""
    return h.svg(".icon", aria_hidden="true")[h.use(href=f"#i-{name}")]


def sends(intent: Intent) -> Attributes:
    """The attributes of a button that sends an intent."""
    return {"type": "button", "data-intent": intent.action.name, "data-value": intent.text}


def reports(action: Action[Any], name: str = "", *, when_left: bool = False) -> Attributes:
    """The attributes of a field that sends its value with an action, whenever that changes.

    Given a `name`, the value is an Entry. A checkbox's is "on" or "off". Typed text is sent at each
    key, or only `when_left`. On a form, they send the action when the form is submitted.
    """
    return {"data-reports": action.name, "data-name": name or None, "data-when-left": when_left}


def button(
    label: Node, intent: Intent, *, look: str = "", sign: str = "", **attributes: Attribute
) -> Element:
    return h.button(sends(intent), class_=["button", look], **attributes)[
        icon(sign) if sign else None, label
    ]


def round_button(label: str, intent: Intent, sign: str, **attributes: Attribute) -> Element:
    """A button that shows only its sign."""
    return button(None, intent, look="is-round", sign=sign, aria_label=label, **attributes)


def explained_button(label: str, meaning: str, intent: Intent, sign: str) -> Element:
    return button(h.span[label, " ", h.small[meaning]], intent, look="is-explained", sign=sign)


def options(choices: Choices, chosen: object) -> list[Element]:
    return [h.option(value=str(v), selected=v == chosen)[label] for v, label in choices]


def described(key: str) -> Attributes:
    """The attributes of the control inside `field(key, ...)`."""
    return {"id": key, "aria-describedby": f"{key}-about"}


def field(key: str, label: str, sentence: str, control: Node, *, look: str = "") -> Element:
    """A control with its label, and a sentence about it."""
    return h.div(class_=["field", look])[
        h.label(for_=key)[label], h.small(id=f"{key}-about")[sentence], control
    ]


def switch(key: str, label: str, sentence: str, is_on: bool, report: Attributes) -> Element:
    control = h.input(described(key), report, type="checkbox", role="switch", checked=is_on)
    return field(key, label, sentence, control, look="is-switch")


def select(
    key: str, label: str, sentence: str, choices: Choices, chosen: object, report: Attributes
) -> Element:
    return field(key, label, sentence, h.select(described(key), report)[options(choices, chosen)])


def radio(name: str, value: object, chosen: object, report: Attributes) -> VoidElement:
    return h.input(report, type="radio", name=name, value=str(value), checked=value == chosen)


def chips(
    name: str, legend: str, choices: Choices, chosen: object, report: Attributes, look: str = ""
) -> Element:
    """Radio buttons in a row. Each choice is a value and its label."""
    items = [
        h.label(".chip")[radio(name, value, chosen, report), h.span(class_=look or None)[label]]
        for value, label in choices
    ]
    return h.fieldset(".field.is-wide")[
        h.legend[legend], h.div(".chips", data_of=look or None)[items]
    ]
