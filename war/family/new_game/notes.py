"""The notes that say how the game to be dealt differs from its tile."""

import htpy as h
from htpy import Element, Node

from war.family.new_game import actions
from war.family.new_game.draft import Draft
from war.family.new_game.pictures import sign
from war.markup.controls import button
from war.text import say


def note(name: str, heading: str, words: Node, *buttons: Node) -> Element:
    return h.div(".setup-note", id=f"setup-{name}")[
        h.p[h.b[heading], " ", words], h.div(".row")[buttons] if buttons else None
    ]


def house_note(draft: Draft) -> Node:
    if not (said := draft.house_rules):
        return None
    keep = button([sign("house"), say("Save these rules")], actions.NAME_RULES(""))
    # Translators: a button: undo the house rules.
    put_back = button(say("Put back"), actions.PUT_BACK())
    return note("house", say("House rules:"), " ".join(said), draft.can_be_kept and keep, put_back)


def aside_note(draft: Draft) -> Node:
    if not (said := draft.rules_set_aside):
        return None
    # Translators: a button: keep the rules that this game leaves out.
    bring_back = button(say("Keep them"), actions.BRING_BACK())
    return note("aside", say("Not in this game:"), " ".join(said), bring_back)


def warning(draft: Draft) -> Element:
    """A warning. It is there even while it is empty, so that a screen reader hears it come."""
    return h.p("#setup-warning.aside", role="status")[draft.warning]
