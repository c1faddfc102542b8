"""Picking a character, and typing a name."""

from collections.abc import Mapping

import htpy as h
from htpy import Element, VoidElement

from war.engine.seating import MAX_NAME_LENGTH
from war.markup.controls import Attributes, icon, sends
from war.markup.faces import character
from war.ui.actions import Action
from war.ui.parts import flag

TICK = h.span(".tick")[icon("check")]


def picker(characters: Mapping[str, str], chosen: str, pick: Action[str]) -> Element:
    """A button for each character, by key and name. A press sends its key with `pick`."""
    return h.div(".picker")[
        [
            h.button(".toy", sends(pick(key)), aria_pressed=flag(key == chosen))[
                character(key, "happy" if key == chosen else "calm"), h.b[name], TICK
            ]
            for key, name in characters.items()
        ]
    ]


def name_input(key: str, label: str, name: str, stock_name: str, report: Attributes) -> VoidElement:
    """A field for a name. `key` is its id, and `stock_name` shows while it is empty."""
    return h.input(
        ".name-input",
        report,
        id=key,
        type="text",
        dir="auto",
        autocomplete="off",
        autocapitalize="words",
        spellcheck="false",
        enterkeyhint="done",
        maxlength=MAX_NAME_LENGTH,
        aria_label=label,
        value=name,
        placeholder=stock_name,
    )
