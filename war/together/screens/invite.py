"""Choosing a game, a way to play it and who is coming, for people at other devices."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from war.engine.options import MAX_SEATS
from war.engine.seating import Moment, tidy_name
from war.family.new_game.tiles import TILES
from war.link import read_link
from war.markup.controls import Choices, button, chips, icon, reports, select
from war.saves.kept_rules import Kept
from war.table.words.titles import title_of
from war.text import say, say_as
from war.text.numbers import digits
from war.together.plan import GamePlan, Person
from war.together.screens.people import PeopleDialog, person_row, what_the_relay_sees
from war.ui import intents
from war.ui.actions import Action, handles, nothing
from war.ui.dialog import Sheet
from war.ui.intents import SeatTaken
from war.ui.parts import unless

_WAY = Action("way", str)
_GAME = Action("game", str)
_PEOPLE = Action("people", int)
_COMPUTERS = Action("computers", int)
_MAKE = Action("make", nothing)
_LIVE = say("You see each other’s flips, and can send pictures.")
_CALL = say(
    "You all get the same cards, and keep in step over the phone. It needs no connection to play."
)


def invite_sheet(
    plan: GamePlan, games: Choices, game: str, people: Sequence[Person], relays: Sequence[str]
) -> Sheet:
    objection = plan.objection
    note = objection or (what_the_relay_sees(relays) if plan.is_live else "")
    body = [
        h.div("#invite-how")[
            _ways(plan) if relays else None,
            h.p("#invite-way")[_LIVE if plan.is_live else _CALL],
            _game(plan, games, game),
        ],
        h.div("#invite-who")[_people(plan, people)],
    ]
    footer = [
        h.p("#invite-note", role="status", class_="mistake" if objection else None)[note],
        button(
            say("Invite"),
            _MAKE(),
            look="is-main",
            sign="share",
            aria_disabled=unless(not objection),
        ),
    ]
    return Sheet(say("Play together"), body, footer)


def _ways(plan: GamePlan) -> Element:
    ways: Choices = [
        ("live", [icon("together"), say_as("a way to play together", "Live")]),
        ("call", [icon("phone"), say("On a call")]),
    ]
    chosen = "live" if plan.is_live else "call"
    return h.div(".ways")[chips("way", say("How"), ways, chosen, reports(_WAY))]


def _game(plan: GamePlan, games: Choices, game: str) -> Node:
    computers = _numbers(0, MAX_SEATS - 2)
    return [
        select("invite-game", say("Game"), "", games, game, reports(_GAME)),
        select(
            "invite-computers", say("Computers"), "", computers, plan.computers, reports(_COMPUTERS)
        ),
    ]


def _people(plan: GamePlan, people: Sequence[Person]) -> Node:
    """The rows for who is playing. Live guests say for themselves who they are."""
    labels = [say("Your name")]
    if not plan.is_live and plan.people == 2:
        labels.append(say("Your guest’s name"))
    elif not plan.is_live:
        labels += [say("Name of guest {number}", number=n) for n in range(1, plan.people)]
    numbers = _numbers(2, MAX_SEATS)
    return [
        select("invite-people", say("People"), "", numbers, plan.people, reports(_PEOPLE)),
        [person_row(seat, people[seat], label) for seat, label in enumerate(labels)],
    ]


def _numbers(least: int, most: int) -> list[tuple[int, str]]:
    return [(number, digits(number)) for number in range(least, most + 1)]


class Invite(PeopleDialog):
    """The dialog that invites.

    It starts from the game `like`, which may have the `title` of rules that are `kept`, and from
    somebody in `people` for every seat.
    """

    id = "invite"

    def __init__(
        self,
        like: Moment,
        title: str,
        kept: Sequence[Kept],
        people: list[Person],
        relays: Sequence[str],
    ) -> None:
        super().__init__(people)
        self._game = ""
        self._own_games = {"": like} | {each.id: read_link(each.link) for each in kept}
        self._games: Choices = [
            ("", say("As now: {rules}", rules=title or title_of(like))),
            *((each.id, each.name) for each in kept),
            *((key, tile.label) for key, tile in TILES.items()),
        ]
        self._plan, self._relays = GamePlan(like, is_live=bool(relays)), relays

    def form(self) -> Sheet:
        return invite_sheet(self._plan, self._games, self._game, self.people, self._relays)

    @handles(_WAY)
    def _choose_way(self, way: str) -> None:
        self._plan = self._plan._replace(is_live=way == "live")

    @handles(_GAME)
    def _choose_game(self, key: str) -> None:
        self._game = key
        if like := self._own_games.get(key):
            self._plan = self._plan._replace(like=like, tile="")
        else:
            self._plan = self._plan._replace(tile=key)

    @handles(_PEOPLE)
    def _choose_people(self, people: int) -> None:
        self._plan = self._plan._replace(people=people)

    @handles(_COMPUTERS)
    def _choose_computers(self, computers: int) -> None:
        self._plan = self._plan._replace(computers=computers)

    @handles(_MAKE)
    def _make(self) -> None:
        character, name = self.people[0]
        link = self._plan.own_link(self.people)
        self.leave_for(intents.INVITE_WITH(SeatTaken(link, character, tidy_name(name))))
