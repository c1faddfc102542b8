"""Carries messages between the session's live game and the relays."""

from collections.abc import Callable

from war.app.session import Session
from war.together.protocol.room import Room
from war.web.devices.awake import keep_awake
from war.web.devices.relay import Line
from war.web.dom import Timer

_TICK_MS = 500


class Wire:
    def __init__(self, session: Session, changed: Callable[[], None]) -> None:
        self._session, self._changed = session, changed
        self._open: tuple[Room, Line] | None = None
        self._timer = Timer(changed)

    def send(self) -> None:
        """Opens or closes the line to suit the session, and publishes whatever is new."""
        live = self._session.live
        if self._open and (news := self._open[0].news()):
            self._open[1].publish(self._open[0].seat or 0, news)
        if self._open and not (live and live.room is self._open[0]):
            (room, line), self._open = self._open, None
            line.close(clear=room.seat)
        if live and not self._open:
            self._open = live.room, self._connect(live.secret, live.room)
        if live and not self._timer.is_set:
            self._timer.set(_TICK_MS)
        # A phone that locks itself while its player waits would drop the line.
        keep_awake("live", bool(live and live.table.waiting_for))

    def _connect(self, secret: str, room: Room) -> Line:
        def heard(text: str) -> None:
            room.hear(text)
            self._changed()

        return Line(secret, heard=heard, junk=room.hear_junk, changed=room.connected)
