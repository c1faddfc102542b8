"""The game that is being played together: its invitation, who is there, and the ways out."""

from typing import Protocol

import htpy as h
from htpy import Element, Node

from war.link.invitations import why_not_on_a_call
from war.markup.controls import button, chips, reports
from war.markup.faces import character
from war.markup.links import LinkDialog, copied_note, link_buttons, link_field, qr_code
from war.saves import SavedGame
from war.table.play.table import Table
from war.text import say, say_as
from war.together.live_table import LiveTable
from war.together.plan import guest_link
from war.ui import intents
from war.ui.actions import Action, handles
from war.ui.dialog import CLOSE, Sheet

_WHOSE = Action("whose", int)
_HERE = say_as("a person who is connected", "Here")


class SharedGame(Protocol):
    """The game on the table, which may change while the lobby is open."""

    @property
    def table(self) -> Table: ...

    @property
    def saved(self) -> SavedGame: ...


def lobby_sheet(table: Table, address: str, guest: int, copied: str, *, can_send: bool) -> Sheet:
    """The lobby's sheet. On a call, `address` is for the seat `guest`."""
    if isinstance(table, LiveTable):
        about = say("Send this link, or let them scan the code. One link is for everybody.")
        trouble, whose, people = _ways_on(table), None, _people(table)
    else:
        about = say("Send this link, or let them scan the code. Each person needs their own.")
        trouble, whose, people = None, _whose_link(table, guest), None
    ways_out = [
        button(say("New invitation"), intents.INVITE("")),
        not table.is_over and button(say("Leave, and play the computer"), intents.LEAVE()),
    ]
    body = [
        h.div("#line-trouble", role="status")[trouble],
        qr_code(address, id="together-code"),
        h.div(".beside-code")[
            h.p[about],
            whose,
            link_field(address, id="together-link"),
            copied_note(copied),
            people,
            h.div(".row")[ways_out],
        ],
    ]
    footer = [
        link_buttons(address, can_send=can_send),
        button(say("To the table"), CLOSE(), look="is-main"),
    ]
    return Sheet(say("Play together"), body, footer)


def _guests(table: Table) -> list[int]:
    return [seat for seat in table.turns.people if seat not in table.turns.here]


def _face_and_name(table: Table, seat: int) -> Node:
    return [character(table.cast[seat]), h.bdi[table.names.labels[seat]]]


def _whose_link(table: Table, guest: int) -> Element | None:
    choices = [(seat, _face_and_name(table, seat)) for seat in _guests(table)]
    if len(choices) < 2:
        return None
    return chips("seat", say("Whose link"), choices, guest, reports(_WHOSE))


def _people(table: LiveTable) -> Element:
    room = table.room

    def row(seat: int) -> Element:
        presence, action = room.presence(seat), None
        if room.may_take(seat) and not room.is_joining:
            action = button(say("Take that seat"), intents.TAKE_SEAT(seat))
        elif seat in room.missing:
            action = button(say("Let the computer play"), intents.STAND_IN(seat))
        state = _HERE if presence == "here" else table.absences.get(seat) or "…"
        return h.li(id=f"at-seat-{seat}", data_presence=presence)[
            _face_and_name(table, seat), h.small[state], action
        ]

    return h.ul("#who-is-here.list")[[row(seat) for seat in room.people]]


def _ways_on(table: LiveTable) -> Node:
    """Offers a call once the relay, or somebody who was here, has been lost."""
    room, objection = table.room, why_not_on_a_call(table.game.rules)
    has_lost_somebody = not all(map(table.is_yet_to_join, room.missing))
    if not (room.others.is_cut_off or (has_lost_somebody and not objection)):
        return None
    trouble = room.others.is_cut_off and h.b[say("The relay cannot be reached. Still trying…"), " "]
    if objection:
        return h.p[trouble, objection]
    seats = room.people[1:] if room.seat is None else [room.seat]
    labels = [say("Play on a call")]
    if len(seats) > 1:
        labels = [say("On a call, as {name}", name=table.names.of(seat)) for seat in seats]
    calls = [
        button(label, intents.GO_ON_A_CALL(seat), look="is-main", sign="phone")
        for label, seat in zip(labels, seats, strict=True)
    ]
    advice = say("If you all press this, you can keep in step over the phone.")
    return [h.p[trouble, advice], h.div(".row")[calls]]


def _has_empty_seats(table: Table) -> bool:
    return isinstance(table, LiveTable) and any(map(table.is_yet_to_join, table.room.missing))


class Lobby(LinkDialog):
    """The lobby's dialog. If opened while guests are awaited, it closes when the last has come."""

    id = "together"
    styles = ("together",)

    def __init__(self, game: SharedGame) -> None:
        self._game, self._awaits_guests = game, _has_empty_seats(game.table)
        self._guest = next(iter(_guests(game.table)), 0)

    @property
    def is_done(self) -> bool:
        return self._awaits_guests and not _has_empty_seats(self._game.table)

    def sheet(self) -> Sheet:
        table, can_send = self._game.table, self.host.device.sharing.can_send
        link = guest_link(self._game.saved, self._guest if table.together == "call" else None)
        return lobby_sheet(
            table, self.address_of(link), self._guest, self.copied, can_send=can_send
        )

    @handles(_WHOSE)
    def _choose_guest(self, seat: int) -> None:
        self._guest, self.copied = seat, ""
