"""Who is going to play, while New game is open."""

from collections.abc import Sequence

from war.engine.options import MAX_SEATS
from war.engine.seating import Kind, Player, Seating, tidy_name
from war.family.household import FamilyMember
from war.table.words.cast import CHARACTERS, Cast, first_person, recast, stock_names

MIN_SEATS = 2


class Lineup:
    """Who sits where.

    `members` are the device's players, if it has several. Each sits wherever their face is.
    """

    def __init__(self, seating: Seating, cast: Cast, members: Sequence[FamilyMember] = ()) -> None:
        self.members = members
        self.players = list(seating.players)
        self.cast = cast
        self.wants_facing = seating.facing

    @property
    def can_face(self) -> bool:
        return [player.kind for player in self.players] == ["person", "person"]

    @property
    def facing(self) -> bool:
        return self.wants_facing and self.can_face

    @property
    def first_person(self) -> int | None:
        return first_person(self.players)

    @property
    def stock_names(self) -> list[str]:
        return stock_names(self.players, self.cast)

    def member_at(self, seat: int) -> FamilyMember | None:
        member = self._owner_of(self.cast[seat])
        return member if member and self.players[seat] == Player("person", member.name) else None

    def add(self) -> None:
        if len(self.players) < MAX_SEATS:
            self.players.append(Player("steady"))
            self._give_a_spare_face(len(self.players) - 1)

    def remove(self, seat: int) -> None:
        """Removes a seat. The others keep their characters."""
        if len(self.players) > MIN_SEATS:
            del self.players[seat]
            cast = list(self.cast)
            cast.insert(len(self.players), cast.pop(seat))
            self.cast = tuple(cast)

    def type_name(self, seat: int, text: str) -> None:
        """Names a seat, and makes it a person's: whoever types a name means to sit there."""
        name = tidy_name(text)
        self.players[seat] = Player("person" if name else self.players[seat].kind, name)

    def set_kind(self, seat: int, kind: Kind) -> None:
        """Sets who plays a seat.

        A new person is the next player who has no seat, if there is one.
        """
        seated = [self.member_at(each) for each in range(len(self.players))]
        waiting = [member for member in self.members if member not in seated]
        if kind == "person" and self.players[seat].kind != kind and waiting:
            self.set_character(seat, waiting[0].animal)
        elif kind != "person" and seated[seat]:
            self.players[seat] = Player(kind)
            self._give_a_spare_face(seat)
        else:
            self.players[seat] = self.players[seat]._replace(kind=kind)

    def set_character(self, seat: int, character: str) -> None:
        """Sets a seat's character.

        A player's face brings the player. Where a player moves, the two seats change places.
        """
        players, member = self.players, self._owner_of(character)
        other = self.cast.index(character) if character in self.cast[: len(players)] else None
        if other is not None and (self.member_at(seat) or self.member_at(other)):
            players[seat], players[other] = players[other], players[seat]
        elif self.member_at(seat):
            players[seat] = Player()
        if member:
            players[seat] = Player("person", member.name)
        self.cast = recast(self.cast, seat, character)

    def _owner_of(self, animal: str) -> FamilyMember | None:
        return next((member for member in self.members if member.animal == animal), None)

    def _give_a_spare_face(self, seat: int) -> None:
        """Takes a player's animal off a computer, while there is any other to give it."""
        in_use = self.cast[: len(self.players)]
        spare = [each for each in CHARACTERS if each not in in_use and not self._owner_of(each)]
        if spare and self._owner_of(self.cast[seat]):
            self.cast = recast(self.cast, seat, spare[0])
