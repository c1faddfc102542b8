"""The pot spread out: every card that each seat has laid."""

from war.text import say, say_count
from war.web.cardface import character, picture
from war.web.markup import escape
from war.web.sheet import Sheet
from war.web.sheets.host import Host


class Pot:
    def __init__(self, host: Host) -> None:
        self._session = host.session
        self._sheet = Sheet("spread-out", say("The pot"))

    def open(self, _: str) -> None:
        view, rows = self._session.view, []
        for sitter, seat in zip(view.layout.seats, view.seats, strict=True):
            laid = sorted((*seat.place.stake, *seat.place.showing), key=lambda each: each.order)
            if laid:
                count = escape(say_count("{count} card", "{count} cards", len(laid)))
                cards = (each.card or "?" for each in laid)
                rows.append(
                    f'<section class="staked"><h3>{character(sitter.character, seat.mood)}'
                    f"<bdi>{escape(sitter.name)}</bdi><small>{count}</small></h3>"
                    f"{picture(cards, faces=view.layout.faces)}</section>"
                )
        self._sheet.show("".join(rows))
