"""The characters, to pick one from."""

from war.engine.seating import MAX_NAME_LENGTH
from war.table.words.cast import CHARACTERS
from war.web.cardface import character
from war.web.markup import escape, icon


def picker(chosen: str) -> str:
    """A press on one is the intent "pick-character"."""
    buttons = "".join(
        f'<button type="button" class="toy" data-intent="pick-character" data-value="{key}" '
        f'aria-pressed="{"true" if key == chosen else "false"}">'
        f"{character(key, 'happy' if key == chosen else 'calm')}<b>{escape(name)}</b>"
        f'<span class="tick">{icon("check")}</span></button>'
        for key, name in CHARACTERS.items()
    )
    return f'<div class="picker">{buttons}</div>'


def name_input(label: str, name: str, stock_name: str) -> str:
    return (
        f'<input type="text" class="name-input" name="name" dir="auto" autocomplete="off" '
        f'autocapitalize="words" spellcheck="false" enterkeyhint="done" '
        f'maxlength="{MAX_NAME_LENGTH}" aria-label="{escape(label)}" value="{escape(name)}" '
        f'placeholder="{escape(stock_name)}">'
    )
