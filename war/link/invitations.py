"""The keys that make a link one person's place in a game played from several devices."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from war.engine.rules import Rules
from war.engine.seating import Moment
from war.link.errors import cut_short, mistake
from war.link.keys import OWN_SEAT
from war.text import say

_LONGEST_CAST = 200


class Invitation(NamedTuple):
    """A device's place in a shared game: its `seat`, from 0, and the `cast` that all see.

    With a `secret` the game is live, and without one it is played on a call.
    """

    seat: int | None = None
    cast: str = ""
    secret: str = ""

    @property
    def is_together(self) -> bool:
        return self.seat is not None or bool(self.secret)

    def as_keys(self) -> dict[str, str]:
        seat = "" if self.seat is None else str(self.seat + 1)
        keys = {"together": self.secret, "seat": seat, "cast": self.cast}
        return {key: value for key, value in keys.items() if value}


def why_not_on_a_call(rules: Rules) -> str:
    """Why these rules cannot be played on a call. Empty if the deal alone fixes the game."""
    if rules.prisoners:
        return say("Prisoners cannot be played on a call: no device would know the other’s choice.")
    if rules.hand:
        return say("A hand cannot be played on a call: no device would know the other’s choice.")
    if rules.time_limit:
        return say("A game with a clock cannot be played on a call: the clocks would drift apart.")
    return ""


def read_invitation(found: Mapping[str, str], moment: Moment) -> Invitation:
    """Reads a link's invitation. Raises a WarError if the game cannot be played together."""
    seat = (OWN_SEAT.read(found["seat"]) or 1) - 1 if "seat" in found else None
    cast = ",".join(re.findall("[a-z]+", found.get("cast", "")[:_LONGEST_CAST]))
    invitation, seating = Invitation(seat, cast, found.get("together", "")), moment.seating
    if "together" in found and not re.fullmatch("[0-9a-f]{32}", invitation.secret):
        raise cut_short()
    if not invitation.is_together:
        return Invitation()
    if "seed" not in found and "hands" not in found:
        raise mistake(
            say("playing together needs a seed or hands, so that all get the same cards.")
        )
    if seating.facing:
        raise mistake(say("facing is for two players who share one device."))
    if seat is not None and seat >= len(seating.players):
        raise mistake(say("the game has no seat {seat}.", seat=seat + 1))
    if seating.players[seat or 0].kind != "person":
        raise mistake(say("seat {seat} is a computer’s.", seat=(seat or 0) + 1))
    if not invitation.secret and (reason := why_not_on_a_call(moment.record.rules)):
        raise mistake(reason)
    return invitation
