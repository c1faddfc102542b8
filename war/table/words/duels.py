"""What is said of those who sit out a duel."""

from collections.abc import Sequence

from war.engine import events
from war.engine.events import Event
from war.table.play.battles import only
from war.table.words.names import Names
from war.text import say


class Duels:
    def __init__(self, names: Names) -> None:
        self._names = names

    def sat_out(self, happened: Sequence[Event]) -> str:
        """Tells of those who sat out first."""
        for event in only(events.SatOut, happened):
            who = self._names.group(event.seats)
            return self._names.choose(
                event.seats,
                you=say("You sit out."),
                one=say("{name} sits out.", name=who),
                several=say("{names} sit out.", names=who),
                with_you=say("You and {name} sit out.", name=self._names.partner(event.seats)),
            )
        return ""

    def came_back(self, happened: Sequence[Event]) -> str:
        """Tells of those who came back last."""
        for event in reversed(only(events.CameBack, happened)):
            who = self._names.group(event.seats)
            return self._names.choose(
                event.seats,
                you=say("Nobody can win the duel. You are back in."),
                one=say("Nobody can win the duel. {name} is back in.", name=who),
                several=say("Nobody can win the duel. {names} are back in.", names=who),
                with_you=say(
                    "Nobody can win the duel. You and {name} are back in.",
                    name=self._names.partner(event.seats),
                ),
            )
        return ""
