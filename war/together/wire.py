"""Carries messages between a live game and the device's relays."""

from collections.abc import Callable

from war.together.live import Live
from war.together.protocol.room import Room
from war.ui.device import Device, Line


class Wire:
    """Links a live game to the relays.

    `changed` is called when something has been heard, or time has passed.
    """

    def __init__(self, device: Device, changed: Callable[[], None]) -> None:
        self._device, self._changed = device, changed
        self._open: tuple[Room, Line] | None = None

    def serve(self, live: Live | None) -> None:
        """Publishes whatever is new, and opens or closes the line as the game comes and goes."""
        if self._open:
            room, line = self._open
            if news := room.news():
                line.publish(room.seat or 0, news)
            if not (live and live.room is room):
                line.close(clear=room.seat)
                self._open = None
        if live and not self._open:
            self._open = live.room, self._connect(live.secret, live.room)
        if live and live.show_new_reactions():
            self._device.sound.play("pop")

    def _connect(self, secret: str, room: Room) -> Line:
        def heard(text: str) -> None:
            room.hear(text)
            self._changed()

        return self._device.relays.open(
            secret, heard=heard, junk=room.hear_junk, changed=room.connected, ticked=self._changed
        )
