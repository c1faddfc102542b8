"""Picking one seat's character from the table, and the first person's name."""

from typing import Any

from war.engine.seating import tidy_name
from war.table.words.cast import first_person, recast, stock_names
from war.text import say
from war.web.dom import find, listen
from war.web.legacy import Intent
from war.web.markup import button, escape
from war.web.setup.picker import name_input, picker
from war.web.sheet import Sheet
from war.web.sheets.host import Host


class CharacterSheet:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._seat = 0
        actions = {"pick-character": self._pick}
        self._sheet = Sheet("character", say("Pick a character"), **actions)
        listen(self._sheet.body, "input", self._named)
        listen(self._sheet.body, "keydown", self._key_pressed)

    def open(self, seat: str) -> None:
        self._seat = int(seat or 0)
        settings, players = self._host.settings, self._host.session.saved.moment.seating.players
        cast, label, naming = settings.cast, say("Your name"), ""
        if self._seat == first_person(players):
            field = name_input(label, settings["name"], stock_names(players, cast)[self._seat])
            naming = f'<label class="own-name"><b>{escape(label)}</b>{field}</label>'
        self._sheet.show(
            f'{naming}<div id="character-picker" class="hue-{self._seat}">'
            f"{picker(cast[self._seat])}</div>",
            button(say("Done"), "close", style="is-main", sign="check"),
        )

    def _pick(self, character: str) -> None:
        cast = recast(self._host.settings.cast, self._seat, character)
        self._host.act(Intent("set", f"cast={','.join(cast)}"))
        box = find("#character-picker")
        box.innerHTML = picker(character)
        find('[aria-pressed="true"]', box).focus()

    def _named(self, event: Any) -> None:
        self._host.act(Intent("set", f"name={tidy_name(event.target.value)}"))

    def _key_pressed(self, event: Any) -> None:
        if event.target.matches("input") and event.key == "Enter" and not event.isComposing:
            # Otherwise the key goes on to press whatever gets the focus back.
            event.preventDefault()
            event.stopPropagation()
            self._sheet.close()
