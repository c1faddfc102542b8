"""What a device keeps with its saved game, so that a reload finds its seat and its last press."""

import json
from os import urandom
from typing import NamedTuple

from war.together.protocol.messages import Press

_LONGEST = 1_000


class Membership(NamedTuple):
    """A device's place in a live game.

    `seat` is None until there is one. The fields are those of messages.State and Claim.
    """

    device: str
    seat: int | None = None
    rank: int = 0
    life: int = 0
    deal: int = 0
    press: Press | None = None
    stand_ins: tuple[int, ...] = ()
    name: str = ""
    character: str = ""

    @classmethod
    def of_a_guest(cls) -> "Membership":
        return cls(urandom(8).hex())

    @classmethod
    def of_the_inviter(cls) -> "Membership":
        return cls.of_a_guest()._replace(seat=0, rank=1)

    @classmethod
    def read(cls, text: str) -> "Membership":
        """Reads what `write` wrote. A damaged one gives a guest, who can ask for the seat."""
        try:
            value = json.loads(text) if len(text) <= _LONGEST else None
        except ValueError:
            value = None
        match value:
            case [str(), int() | None, int(), int(), int(), press, [*seats], str(), str()]:
                stand_ins = tuple(each for each in seats if type(each) is int)
                return cls(*value)._replace(press=_press(press), stand_ins=stand_ins)
        return cls.of_a_guest()

    def write(self) -> str:
        return json.dumps(self)


def _press(value: object) -> Press | None:
    match value:
        case [str(pledge), int(choices), str(salt)]:
            return Press(pledge, choices, salt)
    return None
