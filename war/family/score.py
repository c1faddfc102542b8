"""The score between people who play each other.

A result knows a player by "#" and their id, a guest by "@" and their name, and a guest with no
name by their animal.
"""

from typing import NamedTuple

import htpy as h
from htpy import Node

from war.engine.seating import Seating
from war.family.household import Household, people_in
from war.markup.blocks import unseen
from war.markup.controls import icon
from war.markup.faces import character
from war.saves import SavedGame, Store
from war.table.words.cast import CHARACTERS, Cast
from war.text import in_a_row, say, say_count
from war.text.numbers import numeral


class Rival(NamedTuple):
    """One side of a score. `animal` is empty for a guest who is known only by name."""

    animal: str
    name: str
    wins: int = 0


class Score(NamedTuple):
    rivals: tuple[Rival, ...]
    games: int


def who_sat(saved: SavedGame, household: Household, store: Store) -> tuple[str, ...]:
    """The `people` of a game's result."""
    players, known = saved.moment.seating.players, list[str]()
    if sum(player.kind == "person" for player in players) < 2:
        return ()
    for player, key, face in zip(players, people_in(saved), household.cast_of(saved), strict=False):
        if player.kind != "person":
            known.append("")
        elif household.member(key):
            known.append(f"#{store.profiles.get(key).ids()[0]}")
        else:
            known.append(
                f"@{player.name}" if player.name and f"@{player.name}" not in known else face
            )
    return tuple(known)


class Scoreboard:
    """The current player's scores, whatever the case of a name or the id of a player."""

    def __init__(self, household: Household, store: Store) -> None:
        self._members = {
            f"#{each}": member
            for member in household.members
            for each in store.profiles.get(member.key).entry.ids
        }
        self._rivals: dict[str, Rival] = {}
        self._wins: dict[frozenset[str], dict[str, int]] = {}
        for group, counts in store.statistics().scores.items():
            people = [self._meet(known) for known in group]
            wins = self._wins.setdefault(frozenset(people), {})
            # The number of games comes last, and is kept under "".
            for person, count in zip((*people, ""), counts, strict=True):
                wins[person] = wins.get(person, 0) + count

    def all(self) -> list[Score]:
        """Every score, the latest first, each with its leader first."""
        return [
            self._score(sorted(group, key=lambda person: (-wins[person], person)))
            for group, wins in reversed(self._wins.items())
        ]

    def between(self, people: tuple[str, ...], faces: Cast, seating: Seating) -> Score | None:
        """The score between a result's `people`, in the order, faces and names of their seats."""
        seats = {
            self._meet(known): (face, player.name or CHARACTERS[face])
            for known, face, player in zip(people, faces, seating.players, strict=False)
            if known
        }
        if frozenset(seats) not in self._wins:
            return None
        rivals, games = self._score(list(seats))
        shown = zip(rivals, seats.values(), strict=True)
        return Score(tuple(Rival(*seat, rival.wins) for rival, seat in shown), games)

    def _score(self, people: list[str]) -> Score:
        wins = self._wins[frozenset(people)]
        return Score(
            tuple(self._rivals[each]._replace(wins=wins[each]) for each in people), wins[""]
        )

    def _meet(self, known: str) -> str:
        if member := self._members.get(known):
            person, rival = f"#{member.key}", Rival(member.animal, member.label)
        elif known in CHARACTERS:
            person, rival = known, Rival(known, CHARACTERS[known])
        else:
            name = known[1:] if known.startswith("@") else say("Somebody else")
            person, rival = known.casefold(), Rival("", name)
        self._rivals[person] = rival
        return person


def score_markup(score: Score, *, with_names: bool = False) -> Node:
    """Each face with its number of wins."""
    words = in_a_row(
        say_count("{name} {count} win", "{name} {count} wins", rival.wins, name=rival.name)
        for rival in score.rivals
    )
    sides = [
        h.span(aria_hidden="true")[
            character(rival.animal, "happy") if rival.animal else icon("person"),
            with_names and h.bdi(translate="no")[rival.name],
            h.b[numeral(rival.wins)],
        ]
        for rival in score.rivals
    ]
    return h.div(class_=["score", {"is-pair": len(sides) == 2}])[
        sides, unseen(say("The score: {wins}", wins=words))
    ]
