"""Who is going to play, while New game is open."""

from war.engine.options import MAX_SEATS
from war.engine.seating import Kind, Player, Seating, tidy_name
from war.table.words.cast import Cast, first_person, recast, stock_names

MIN_SEATS = 2


class Lineup:
    def __init__(self, seating: Seating, cast: Cast) -> None:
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

    def add(self) -> None:
        if len(self.players) < MAX_SEATS:
            self.players.append(Player("steady"))

    def remove(self, seat: int) -> None:
        """The others keep their characters."""
        if len(self.players) > MIN_SEATS:
            del self.players[seat]
            cast = list(self.cast)
            cast.insert(len(self.players), cast.pop(seat))
            self.cast = tuple(cast)

    def type_name(self, seat: int, text: str) -> None:
        """Whoever types a name into a seat means to sit in it."""
        name = tidy_name(text)
        self.players[seat] = Player("person" if name else self.players[seat].kind, name)

    def set_kind(self, seat: int, kind: Kind) -> None:
        self.players[seat] = self.players[seat]._replace(kind=kind)

    def set_character(self, seat: int, character: str) -> None:
        self.cast = recast(self.cast, seat, character)
