"""The rules in force, with pictures."""

from war.table.rulebook import rulebook
from war.web.cardface import picture
from war.web.markup import escape
from war.web.sheet import Sheet
from war.web.sheets.host import Host

_LONG_PICTURE = 7


class HowToPlay:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sheet = Sheet("how-to-play", "")

    def open(self, _: str) -> None:
        table = self._host.session.table
        pages = "".join(
            f'<section class="rule-page"><h3>{escape(title)}</h3>'
            f"{picture(cards, 'is-small' * (len(cards) > _LONG_PICTURE)) if cards else ''}"
            f"<p>{escape(text)}</p></section>"
            for title, text, cards in rulebook(table.game.rules, table.company)
        )
        self._sheet.title.textContent = f"How to play {table.game.rules.name}"
        self._sheet.show(pages)
