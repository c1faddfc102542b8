"""The players of this device: who they are, who is playing, and who sits where in a game."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from war.engine.seating import Player, Seating, tidy_name
from war.family.settings import PERSONAL, Settings
from war.maths.work import Work
from war.saves import SavedGame, Store
from war.saves.profiles import MOST_PLAYERS
from war.saves.saved_game import FIRST
from war.table.words.cast import CHARACTERS, Cast, cast_from, first_person, recast

_MOST_GROUPS = 3


class FamilyMember(NamedTuple):
    """One player. No two have the same `animal`, since that is how a child finds their own."""

    key: str
    animal: str
    name: str

    @property
    def label(self) -> str:
        return self.name or CHARACTERS[self.animal]


def people_in(saved: SavedGame) -> tuple[str, ...]:
    """The key of the player in each seat, or "" for a guest or a computer."""
    players, invitation = saved.moment.seating.players, saved.invitation
    own = invitation.seat if invitation.is_together else first_person(players)
    return saved.people or tuple(saved.owner if n == own else "" for n in range(len(players)))


class Household:
    """The device's players. `members` are in the order that they were added."""

    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._profiles, self._settings = store, store.profiles, settings
        self.members: list[FamilyMember] = []
        self.reload()

    def reload(self) -> None:
        """Reads the players again, which an import or another tab may have changed."""
        before, profiles = {m.key: m.animal for m in self.members}, self._profiles.all()
        casts = {profile.key: cast_from(profile.setting("cast") or "") for profile in profiles}
        animals: dict[str, str] = {}
        # Where two want one animal, whoever already had it keeps it.
        for key in sorted(casts, key=lambda key: casts[key][0] != before.get(key)):
            cast = casts[key]
            animals[key] = next(a for a in (*cast, *CHARACTERS) if a not in animals.values())
            if animals[key] != cast[0]:
                self._profiles.get(key).set("cast", ",".join(recast(cast, 0, animals[key])), at=0)
        self.members = [
            FamilyMember(each.key, animals[each.key], tidy_name(each.setting("name") or ""))
            for each in profiles
        ]
        if not self.member(self._profiles.current.key):
            self._profiles.reload()
        self._settings.reload()

    @property
    def me(self) -> FamilyMember:
        return self.member(self._profiles.current.key) or self.members[0]

    @property
    def is_shared(self) -> bool:
        return len(self.members) > 1

    @property
    def has_room(self) -> bool:
        return len(self.members) < MOST_PLAYERS

    def member(self, key: str) -> FamilyMember | None:
        return next((each for each in self.members if each.key == key), None)

    def with_animal(self, animal: str) -> FamilyMember | None:
        return next((each for each in self.members if each.animal == animal), None)

    def switch_to(self, key: str) -> None:
        self._profiles.switch_to(key)
        self.reload()

    def add(self, animal: str, name: str = "") -> None:
        """Makes a player, and switches to them."""
        if self.has_room:
            profile = self._profiles.add()
            profile.set("cast", animal)
            profile.set("name", tidy_name(name))
            self.switch_to(profile.key)

    def remove(self, key: str) -> None:
        self._profiles.remove(key, PERSONAL)
        self.reload()

    def set_animal(self, key: str, animal: str) -> None:
        """Sets a player's animal, unless it is another player's."""
        owner, profile = self.with_animal(animal), self._profiles.get(key)
        if animal in CHARACTERS and (owner is None or owner.key == key):
            cast = recast(cast_from(profile.setting("cast") or ""), 0, animal)
            profile.set("cast", ",".join(cast))
            self.reload()

    def rename(self, key: str, name: str) -> None:
        self._profiles.get(key).set("name", tidy_name(name))
        self.reload()

    def games(self) -> list[SavedGame]:
        """The current player's saved games, newest first."""
        return [saved for saved in self._store.games() if self.me.key in saved.players]

    def groups(self) -> list[frozenset[str]]:
        """The keys of those who have lately played each other, the latest first."""
        groups = (saved.players for saved in self._store.games() if saved.is_everyday)
        return [group for group in dict.fromkeys(groups) if len(group) > 1][:_MOST_GROUPS]

    def cast_of(self, saved: SavedGame) -> Cast:
        """The characters that a game was played with. A rival may be a player's twin."""
        if rival := saved.moment.seating.rival:
            own, _, *rest = cast_from(saved.cast or "")
            return (own, rival, *rest)
        if saved.invitation.is_together:
            return cast_from(saved.invitation.cast)
        if saved.cast is None:
            return cast_from(self._profiles.get(FIRST).setting("cast") or "")
        return cast_from(saved.cast)

    def take_up(self, saved: SavedGame) -> SavedGame:
        """Seats the players in a new game, and switches to one of a game's own players."""
        if not saved.saved_at:
            saved = self._seated(saved)
        elif saved.cast is None or saved.invitation.is_together:
            saved = saved._replace(cast=",".join(self.cast_of(saved)))
        if not self.member(saved.owner):
            saved = saved._replace(owner=self.me.key)
        if self.me.key not in saved.players:
            self.switch_to(saved.owner)
        return saved

    def as_they_are_now(self, saved: SavedGame) -> SavedGame:
        """The game with its players' present names and animals."""
        people, cast = people_in(saved), self.cast_of(saved)
        if not (any(people) or self.is_shared):
            cast = recast(cast, first_person(saved.moment.seating.players) or 0, self.me.animal)
        return self._with_people(saved, people, cast)

    def line_up(self, seating: Seating, on_table: SavedGame) -> tuple[Seating, Cast]:
        """Who New game starts with: those at the table, if they are several or fit `seating`."""
        now, cast = on_table.moment.seating.players, self._settings.cast
        if not self.is_shared:
            return seating, recast(cast, first_person(seating.players) or 0, self.me.animal)
        people: Sequence[str] = self._by_name(seating.players)
        is_alike = [p.kind for p in now] == [p.kind for p in seating.players]
        if on_table.is_everyday and (is_alike or len(on_table.players) > 1):
            seating = on_table.moment.seating
            people, cast = people_in(on_table), self.cast_of(on_table)
        game = on_table._replace(moment=on_table.moment._replace(seating=seating))
        game = self._with_people(game, people, cast)
        return game.moment.seating, cast_from(game.cast or "")

    def note_answers(self, saved: SavedGame, answers: Work) -> None:
        """Each player keeps their own missed facts. A guest's stay only with a lone player."""
        people = people_in(saved)
        for_guests = "" if self.is_shared and any(people) else saved.owner
        for member in self.members:
            if own := [a for a in answers if (people[a.seat] or for_guests) == member.key]:
                self._profiles.get(member.key).missed_facts.note(own)

    def _seated(self, saved: SavedGame) -> SavedGame:
        """Seats a new game's people: those that it lists, or those with its faces or its names."""
        saved = saved._replace(owner=self.me.key)
        if saved.invitation.is_together:
            return saved._replace(cast=saved.invitation.cast)
        if saved.pupil:
            return saved._replace(cast=",".join(self._settings.cast))
        players = saved.moment.seating.players
        if saved.cast is None:
            return self._with_people(saved, self._by_name(players), self._settings.cast)
        cast = cast_from(saved.cast)
        return self._with_people(saved, saved.people or self._by_face(players, cast), cast)

    def _by_face(self, players: Sequence[Player], cast: Cast) -> list[str]:
        """Finds players by face. A person with somebody else's name is not that face's player."""
        people = [""] * len(players)
        for seat, (kind, name) in enumerate(players):
            member = self.with_animal(cast[seat])
            if member and kind == "person" and name in ("", member.name):
                people[seat] = member.key
        named = ["" if key in people else key for key in self._named(players)]
        return [by_face or by_name for by_face, by_name in zip(people, named, strict=True)]

    def _by_name(self, players: Sequence[Player]) -> list[str]:
        """Finds players by name. A first person with no name is the current player."""
        people, seat = self._named(players), first_person(players)
        if seat is not None and not players[seat].name and self.me.key not in people:
            people[seat] = self.me.key
        return people

    def _named(self, players: Sequence[Player]) -> list[str]:
        named = (member for member in (*self.members, self.me) if member.name)
        keys = {member.name.casefold(): member.key for member in named}
        return [keys.pop(p.name.casefold(), "") if p.kind == "person" else "" for p in players]

    def _with_people(self, saved: SavedGame, people: Sequence[str], wanted: Cast) -> SavedGame:
        seated = [self.member(key) for key in people]
        keys, seating = [member.key if member else "" for member in seated], saved.moment.seating
        players = tuple(
            Player("person", member.name) if member else player
            for member, player in zip(seated, seating.players, strict=True)
        )
        reserved = {member.animal for member in self.members if self.is_shared}
        return saved._replace(
            moment=saved.moment._replace(seating=seating._replace(players=players)),
            owner=saved.owner if saved.owner in keys else next(filter(None, keys), saved.owner),
            people=tuple(keys),
            cast=",".join(_faces(seated, wanted, reserved)),
        )


def _faces(
    seated: Sequence[FamilyMember | None], wanted: Cast, reserved: Collection[str]
) -> list[str]:
    """Gives each seat a face.

    Guests and computers get the face `wanted`, and a `reserved` one only if none is left.
    """
    faces = [member.animal if member else "" for member in seated]
    for seat, face in enumerate(faces):
        free = [each for each in (wanted[seat], *wanted, *CHARACTERS) if each not in faces]
        faces[seat] = face or min(free, key=lambda each: each in reserved)
    return faces
