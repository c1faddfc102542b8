"""What inviting and joining share: who you are, and what the relay will see."""

from typing import Any

from war.engine.seating import tidy_name
from war.table.words.cast import CHARACTERS
from war.text import all_of, say, say_count
from war.text.numbers import set_apart
from war.web.cardface import character
from war.web.devices.relay import relay_names
from war.web.dom import Element, find
from war.web.legacy import Intent
from war.web.markup import escape
from war.web.setup.picker import name_input
from war.web.sheets.host import Host


def who_you_are(name: str, chosen: str, taken: str = "") -> str:
    faces = "".join(
        f'<label class="chip"><input type="radio" name="character" value="{key}" '
        f'aria-label="{escape(label)}"{" checked" * (key == chosen)}{" disabled" * (key == taken)}>'
        f"<span>{character(key, 'happy')}</span></label>"
        for key, label in CHARACTERS.items()
    )
    label = say("Your name")
    return (
        f'<div class="who-you-are"><label class="own-name"><b>{escape(label)}</b>'
        f'{name_input(label, name, "")}</label><div class="faces" role="radiogroup" '
        f'aria-label="{escape(say("Pick a character"))}">{faces}</div></div>'
    )


def chosen(body: Element, name: str) -> str:
    value: str = find(f'[name="{name}"]:is(select, :checked)', body).value
    return value


def remember_name(host: Host, body: Any) -> str:
    name = tidy_name(find(".name-input", body).value)
    if name != host.settings["name"]:
        host.act(Intent("set", f"name={name}"))
    return name


def what_the_relay_sees() -> str:
    names = relay_names()
    return say_count(
        "The relay at {relays} will see this device’s internet address, but no name or card.",
        "The relays at {relays} will see this device’s internet address, but no name or card.",
        len(names),
        relays=all_of(map(set_apart, names)),
    )
