"""The game that is being played together: its invitation, who is there, and the ways out."""

from typing import Any

from war.link.invitations import why_not_on_a_call
from war.table.play.table import Table
from war.text import say, say_as
from war.together.invitation import guest_link
from war.together.live_table import LiveTable
from war.web.cardface import character
from war.web.dom import Painter, Timer, find, listen
from war.web.legacy import Intent
from war.web.loading import hide_until_styled
from war.web.markup import button, chips, escape
from war.web.sheets.host import Host
from war.web.sheets.link_sheet import LinkSheet, draw_code, link_buttons, link_field, whole_address
from war.web.sheets.together.parts import chosen

_REDRAW_MS = 250
_HERE = say_as("a person who is connected", "Here")


class Company:
    def __init__(self, host: Host) -> None:
        self._host, self._session = host, host.session
        self._sheet = LinkSheet("together", say("Play together"), call=self._go_on_a_call)
        self._timer, self._paint = Timer(self._keep_up), Painter(find)
        self._awaits_guests = False
        hide_until_styled(self._sheet.dialog, "together")
        listen(self._sheet.body, "change", self._draw_link)

    def open(self, _: str) -> None:
        table = self._session.table
        if not table.together:
            self._host.act(Intent("invite"))
            return
        others = [seat for seat in table.turns.people if seat not in table.turns.here]
        whose = chips("seat", say("Whose link"), ((seat, _sitter(table, seat)) for seat in others))
        about = say("Send this link, or let them scan the code. Each person needs their own.")
        if table.together == "live":
            about = say("Send this link, or let them scan the code. One link is for everybody.")
        has_choice = table.together == "call" and len(others) > 1
        leave = button(say("Leave, and play the computer"), "leave") * (not table.is_over)
        self._sheet.show(
            f'<div id="line-trouble" role="status"></div><div class="invitation">'
            f'<div class="link-code"></div></div><div class="beside-code"><p>{escape(about)}</p>'
            f'{whose * has_choice}{link_field("")}<ul id="company" class="list"></ul>'
            f'<div class="row">{button(say("New invitation"), "invite")}{leave}</div></div>',
            link_buttons() + button(say("To the table"), "close", style="is-main"),
        )
        if has_choice:
            find('[name="seat"]', self._sheet.body).checked = True
        self._paint, self._awaits_guests = Painter(find), _has_empty_seats(table)
        self._draw_link()
        self._keep_up()

    def _draw_link(self, _: Any = None) -> None:
        table, body = self._session.table, self._sheet.body
        seat = next((s for s in table.turns.people if s not in table.turns.here), 0)
        if find('[name="seat"]', body):
            seat = int(chosen(body, "seat"))
        link = guest_link(self._session.saved, seat if table.together == "call" else None)
        find(".link-text", body).value = whole_address(link)
        find(".link-copied", body).textContent = ""
        draw_code(body, link)

    def _go_on_a_call(self, seat: str) -> None:
        """An inviter whose game has not begun has still to hand out the links."""
        self._sheet.close()
        self._host.act(Intent("go-on-a-call", seat))
        if seat == "0" and not self._session.table.game.rounds:
            self.open("")

    def _keep_up(self) -> None:
        table = self._session.table
        if not (self._sheet.dialog.open and isinstance(table, LiveTable)):
            return
        if self._awaits_guests and not _has_empty_seats(table):
            self._sheet.close()
            return
        self._paint.fill("#company", _people(table), str)
        self._paint.fill("#line-trouble", _ways_on(table), str)
        self._timer.set(_REDRAW_MS)


def _has_empty_seats(table: Table) -> bool:
    return isinstance(table, LiveTable) and any(map(table.is_yet_to_join, table.room.missing))


def _sitter(table: Table, seat: int) -> str:
    return f"{character(table.cast[seat])}<bdi>{escape(table.names.labels[seat])}</bdi>"


def _people(table: LiveTable) -> str:
    room = table.room

    def row(seat: int) -> str:
        is_here, action = room.presence(seat) == "here", ""
        if room.may_take(seat) and not room.is_joining:
            action = button(say("Take that seat"), "take-seat", seat)
        elif seat in room.missing:
            action = button(say("Let the computer play"), "stand-in", seat)
        state = _HERE if is_here else table.absences.get(seat) or "…"
        return (
            f'<li data-presence="{room.presence(seat)}">{_sitter(table, seat)}'
            f"<small>{escape(state)}</small>{action}</li>"
        )

    return "".join(map(row, room.people))


def _ways_on(table: LiveTable) -> str:
    room, objection = table.room, why_not_on_a_call(table.game.rules)
    has_lost_somebody = not all(map(table.is_yet_to_join, room.missing))
    if not (room.others.is_cut_off or (has_lost_somebody and not objection)):
        return ""
    seats = room.people[1:] if room.seat is None else [room.seat]
    labels = [say("Play on a call")]
    if len(seats) > 1:
        labels = [say("On a call, as {name}", name=table.names.of(seat)) for seat in seats]
    calls = "".join(
        button(label, "call", seat, style="is-main", sign="phone")
        for label, seat in zip(labels, seats, strict=True)
    )
    trouble = say("The relay cannot be reached. Still trying…") * room.others.is_cut_off
    advice = objection or say("If you all press this, you can keep in step over the phone.")
    return (
        f"<p><b>{escape(trouble)}</b> {escape(advice)}"
        f'</p><div class="row">{calls * (not objection)}</div>'
    )
