"""What somebody has chosen in Play together, and the links that come of it."""

from os import urandom
from typing import NamedTuple

from war.engine.chance import random_seed
from war.engine.errors import WarError
from war.engine.options import MAX_SEATS
from war.engine.record import Record
from war.engine.seating import Moment, Player, Seating, tidy_name
from war.family.household import Household
from war.family.new_game.tiles import TILES
from war.link.invitations import Invitation, why_not_on_a_call
from war.link.levels import table_hands, table_of
from war.link.writing import write_invitation
from war.saves import SavedGame
from war.table.play.beginnings import dealt_afresh
from war.table.words.cast import CHARACTERS, cast_from
from war.text import say_count

_STEADY = Player("steady")


class Person(NamedTuple):
    character: str
    name: str = ""


class GamePlan(NamedTuple):
    """A game to play together.

    `tile` names a ready-made one. Without it, it is played as the game `like` is.
    """

    like: Moment
    tile: str = ""
    people: int = 2
    computers: int = 0
    is_live: bool = False

    @property
    def objection(self) -> str:
        """Why it cannot be played, or an empty string if it can."""
        if self.people + self.computers > MAX_SEATS:
            return say_count("A table has {count} seat.", "A table has {count} seats.", MAX_SEATS)
        try:
            rules = self._undealt([]).record.rules
        except WarError as error:
            return str(error)
        return "" if self.is_live else why_not_on_a_call(rules)

    def own_link(self, people: list[Person]) -> str:
        """The inviter's link, which deals the cards.

        `people` are in the order of their seats, the inviter first.
        """
        moment = dealt_afresh(self._undealt([tidy_name(each.name) for each in people]))
        cast = cast_from(",".join(each.character for each in people))
        invitation = Invitation(0, ",".join(cast[: moment.record.rules.players]))
        if self.is_live:
            invitation = invitation._replace(seat=None, secret=urandom(16).hex())
        return write_invitation(moment, invitation, names=not self.is_live)

    def _undealt(self, names: list[str]) -> Moment:
        record, seating = self.like[:2]
        rules, mode = record.rules, seating.mode
        if self.tile:
            rules, mode = TILES[self.tile].rules, TILES[self.tile].mode
        rules, seed = rules.replace(players=self.people + self.computers), random_seed()
        level = "" if self.tile else table_of(record)
        hands = table_hands(level, rules.players, seed) if level else None
        opponent = next((each for each in seating.players if each.kind != "person"), _STEADY)
        people = [Player("person", name) for name in (names + [""] * self.people)[: self.people]]
        computers = [Player(opponent.kind)] * self.computers
        faces = "" if self.tile else seating.faces
        return Moment(Record(rules, seed, hands), Seating((*people, *computers), mode, faces=faces))


def guest_link(saved: SavedGame, seat: int | None = None) -> str:
    """A guest's link.

    Live, one link serves every guest, and holds no name. On a call, each seat has its own.
    """
    invitation = saved.invitation._replace(seat=seat)
    return write_invitation(saved.moment, invitation, names=seat is not None)


def usual_people(household: Household) -> list[Person]:
    """Somebody for every character, the likeliest first.

    That is the current player, the guests of their calls, unused faces, and the other players.
    """
    me = household.me
    calls = [_people_of(each) for each in household.games() if each.invitation.seat == 0]
    names = {me.animal: me.name or next((host.name for host, *_ in calls), "")}
    for _, *guests in calls:
        for guest in guests:
            names.setdefault(guest.character, guest.name)
    players = {member.animal: member.name for member in household.members}
    for character in sorted(CHARACTERS, key=lambda each: each in players):
        names.setdefault(character, players.get(character, ""))
    return [Person(character, name) for character, name in names.items()]


def _people_of(saved: SavedGame) -> list[Person]:
    seats = zip(cast_from(saved.invitation.cast), saved.moment.seating.players, strict=False)
    return [Person(character, who.name) for character, who in seats if who.kind == "person"]
