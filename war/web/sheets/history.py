"""Past rounds, latest first. Each opens on the table."""

from war.table.play.replay import HISTORY_PAGE, PastRound, history
from war.table.words.sums import Faces
from war.text import say
from war.text.numbers import numeral
from war.web.cardface import picture
from war.web.dom import find, set_usable
from war.web.markup import button, escape
from war.web.sheet import Sheet
from war.web.sheets.host import Host
from war.web.sheets.parts import remark


def _entry(past: PastRound, faces: Faces) -> str:
    cards = "".join(
        picture(cards, "is-small" + " won" * won, faces) for cards, won in past.showings
    )
    return (
        f'<li><button type="button" class="past-round{" is-war" * bool(past.wars)}" '
        f'data-intent="look-back" '
        f'data-value="{past.number}"><b>{numeral(past.number)}</b>{cards}'
        f"<span>{escape(past.words)}</span></button></li>"
    )


class History:
    def __init__(self, host: Host) -> None:
        self._session = host.session
        self._latest = 0
        self._sheet = Sheet("history", say("History"), page=self._turn_page)
        # Translators: these turn to later and earlier rounds.
        later, earlier = button(say("Later"), "page", 1), button(say("Earlier"), "page", -1)
        self._sheet.footer.innerHTML = later + earlier

    def open(self, _: str) -> None:
        self._latest = self._session.table.step.rounds
        self._draw()

    def _turn_page(self, direction: str) -> None:
        latest = self._latest + int(direction) * HISTORY_PAGE
        if 0 < latest <= self._session.table.step.rounds:
            self._latest = latest
            self._draw()

    def _draw(self) -> None:
        table, sheet = self._session.table, self._sheet
        faces = self._session.view.layout.faces
        entries = "".join(_entry(past, faces) for past in history(table, self._latest))
        sheet.body.innerHTML = (
            f'<ol class="list">{entries}</ol>'
            if entries
            else remark("frog", "calm", say("No round has been played yet."))
        )
        sheet.footer.hidden = table.step.rounds <= HISTORY_PAGE
        set_usable(find('[data-value="1"]', sheet.footer), self._latest < table.step.rounds)
        set_usable(find('[data-value="-1"]', sheet.footer), self._latest > HISTORY_PAGE)
        sheet.open()
