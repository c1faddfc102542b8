"""What somebody has chosen in Play together, and the links that come of it."""

from os import urandom
from typing import NamedTuple

from war.engine.chance import random_seed
from war.engine.errors import WarError
from war.engine.options import MAX_SEATS
from war.engine.record import Record
from war.engine.seating import Moment, Player, Seating
from war.family.new_game.tiles import TILES
from war.link.invitations import Invitation, why_not_on_a_call
from war.link.levels import table_hands, table_of
from war.link.writing import write_invitation
from war.saves import SavedGame
from war.table.play.beginnings import dealt_afresh
from war.table.words.cast import Cast
from war.text import say_count

_STEADY = Player("steady")


class Plan(NamedTuple):
    """`tile` names a ready-made game. Without one, it is played as the game `like` is."""

    like: Moment
    tile: str = ""
    people: int = 2
    computers: int = 0
    is_live: bool = False

    @property
    def objection(self) -> str:
        """Why it cannot be played, if it cannot."""
        if self.people + self.computers > MAX_SEATS:
            return say_count("A table has {count} seat.", "A table has {count} seats.", MAX_SEATS)
        try:
            rules = self._undealt("").record.rules
        except WarError as error:
            return str(error)
        return "" if self.is_live else why_not_on_a_call(rules)

    def own_link(self, name: str, cast: Cast) -> str:
        """Deals the cards. The inviter has the first seat."""
        moment = dealt_afresh(self._undealt(name))
        invitation = Invitation(0, ",".join(cast[: moment.record.rules.players]))
        if self.is_live:
            invitation = invitation._replace(seat=None, secret=urandom(16).hex())
        return write_invitation(moment, invitation, names=not self.is_live)

    def _undealt(self, name: str) -> Moment:
        record, seating = self.like[:2]
        rules, mode = TILES[self.tile][2:] if self.tile else (record.rules, seating.mode)
        rules, seed = rules.replace(players=self.people + self.computers), random_seed()
        level = "" if self.tile else table_of(record)
        hands = table_hands(level, rules.players, seed) if level else None
        opponent = next((each for each in seating.players if each.kind != "person"), _STEADY)
        guests = [Player()] * (self.people - 1) + [Player(opponent.kind)] * self.computers
        return Moment(Record(rules, seed, hands), Seating((Player("person", name), *guests), mode))


def guest_link(saved: SavedGame, seat: int | None = None) -> str:
    """Live, one link serves every guest, and holds no name. On a call, each seat has its own."""
    return write_invitation(
        saved.moment, saved.invitation._replace(seat=seat), names=seat is not None
    )
