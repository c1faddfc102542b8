"""On a call: going to the round that the others have reached."""

from typing import Any

from war.engine.errors import WarError
from war.engine.options import MAX_ROUNDS, Whole
from war.family.album import picture_of_deal
from war.text import say
from war.text.numbers import as_typed, digits
from war.together.shared_games import lasts_until
from war.web.cardface import sticker_markup
from war.web.dom import find, listen
from war.web.legacy import Intent
from war.web.markup import button, escape, field
from war.web.sheet import Sheet
from war.web.sheets.host import Host

_ROUND = Whole("round", 1, MAX_ROUNDS)


class CatchUp:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sheet = Sheet("behind", say("Catch up"), go=self._go)
        listen(self._sheet.body, "keydown", self._key_pressed)

    def open(self, _: str) -> None:
        game = self._host.session.table.game
        rounds, picture = game.rounds, picture_of_deal(game.record.seed)
        same = say(
            "This deal’s picture: {picture}. If the others see another, send them the link again.",
            picture=picture.name,
        )
        box = '<input type="text" inputmode="numeric" autocomplete="off" {attributes}>'
        here = say("You are at round {number}.", number=rounds)
        self._sheet.show(
            field("behind:round", say("Which round are the others at?"), here, box)
            + '<p class="mistake" role="alert"></p>'
            f'<p class="same-deal">{sticker_markup(picture)}<small>{escape(same)}</small></p>',
            button(say("Catch up"), "go", style="is-main", sign="skip"),
        )
        find("#behind-round").value = digits(rounds + 1)
        find("#behind-round").focus()
        find("#behind-round").select()

    def _go(self, _: str) -> None:
        mistake = find(".mistake", self._sheet.body)
        try:
            wanted = _ROUND.read(as_typed(find("#behind-round").value)) or 0
        except WarError:
            mistake.textContent = say("Type the number that the others see.")
            return
        if not lasts_until(self._host.session.table.game, wanted):
            mistake.textContent = say("This game ends before round {number}.", number=wanted)
            return
        self._sheet.close()
        self._host.act(Intent("catch-up", str(wanted)))

    def _key_pressed(self, event: Any) -> None:
        if event.key == "Enter":
            # Otherwise the key goes on to press whatever gets the focus back.
            event.preventDefault()
            event.stopPropagation()
            self._go("")
