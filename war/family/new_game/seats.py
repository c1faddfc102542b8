"""The seats of "Who plays?": a panel for each, and the presses that change them."""

from abc import ABC
from typing import cast

import htpy as h
from htpy import Element, Node

from war.engine.options import MAX_SEATS
from war.engine.seating import Kind
from war.family.new_game.draft import Draft
from war.family.new_game.lasting import CROWD
from war.family.new_game.lineup import MIN_SEATS
from war.family.new_game.pictures import sign
from war.markup.blocks import theirs
from war.markup.controls import icon, options, reports, sends, switch
from war.markup.faces import character
from war.markup.picker import name_input, picker
from war.table.words.cast import CHARACTERS
from war.text import say, say_as
from war.ui.actions import Action, Entry, handles, nothing
from war.ui.dialog import Dialog

_ADD = Action("add-seat", nothing, repeats=True)
_REMOVE = Action("remove-seat", int)
_OFFER_CHARACTERS = Action("characters", int)
_PICK = Action("pick-character", str)
_FACE = Action("facing", str)
# The name of these entries is a seat.
_NAME = Action("seat-name", Entry.read)
_KIND = Action("seat-kind", Entry.read)

_LEVELS = {
    "easy": say_as("a computer’s level", "Easy"),
    "steady": say_as("a computer’s level", "Steady"),
    "sharp": say_as("a computer’s level", "Sharp"),
}


def seats(draft: Draft) -> Node:
    lineup, size = draft.lineup, len(draft.lineup.players)
    add = h.button("#setup-add.setup-add", sends(_ADD()))[sign("plus"), h.span[say("Add a player")]]
    has_computer = any(player.kind != "person" for player in lineup.players)
    # Translators: Easy, Steady and Sharp are the computer's levels.
    about_levels = say("Easy loves picture cards. Steady plays safe. Sharp remembers every card.")
    facing = switch(
        "setup-facing",
        say("Face to face"),
        say("Two at one tablet; each flips their own."),
        lineup.facing,
        reports(_FACE),
    )
    return [
        h.div("#setup-seats", class_={"is-crowded": size >= CROWD}, data_size=size)[
            [_seat(draft, seat) for seat in range(size)], size < MAX_SEATS and add
        ],
        has_computer and draft.computers_have_a_choice and h.small("#setup-levels")[about_levels],
        lineup.can_face and h.div("#setup-two.setup-box")[facing],
    ]


def _seat(draft: Draft, seat: int) -> Element:
    lineup, number = draft.lineup, seat + 1
    player, who = lineup.players[seat], lineup.cast[seat]
    is_person, member = player.kind == "person", lineup.member_at(seat)
    change = say("Character of player {number}: {name}", number=number, name=CHARACTERS[who])
    level = h.select(
        reports(_KIND, str(seat)), aria_label=say("Level of player {number}", number=number)
    )[options(_LEVELS.items(), player.kind)]
    remove = h.button(
        ".setup-remove",
        sends(_REMOVE(seat)),
        aria_label=say("Remove player {number}", number=number),
    )[sign("minus")]
    return h.div(
        f"#setup-seat-{seat}.setup-seat.hue-{seat}",
        role="group",
        aria_label=say("Player {number}", number=number),
    )[
        h.button(".setup-face", sends(_OFFER_CHARACTERS(seat)), aria_label=change)[
            character(who), sign("swap")
        ],
        h.b(".player-name")[theirs(member.label)]
        if member
        else name_input(
            f"setup-name-{seat}",
            say("Name of player {number}", number=number),
            player.name,
            lineup.stock_names[seat],
            reports(_NAME, str(seat)),
        ),
        h.div(".chips")[
            _kind(seat, "person", say("Person"), "person", is_chosen=is_person),
            _kind(seat, "steady", say("Computer"), "robot", is_chosen=not is_person),
        ],
        not is_person and draft.computers_have_a_choice and level,
        len(lineup.players) > MIN_SEATS and remove,
    ]


def _kind(seat: int, kind: Kind, label: str, picture: str, *, is_chosen: bool) -> Element:
    radio = h.input(
        reports(_KIND, str(seat)),
        type="radio",
        name=f"kind-{seat}",
        value=kind,
        aria_label=label,
        checked=is_chosen,
    )
    return h.label(".chip", title=label)[radio, h.span[icon(picture)]]


class Seats(Dialog, ABC):
    """The part of New game that changes who plays. Nothing is stored until the game is dealt."""

    draft: Draft
    page: str
    _picking_for = 0

    def characters_page(self) -> Node:
        lineup = self.draft.lineup
        chosen = lineup.cast[self._picking_for]
        players = {member.animal: member.label for member in lineup.members}
        others = {key: name for key, name in CHARACTERS.items() if key not in players}
        return h.div(f".setup-characters.hue-{self._picking_for}")[
            bool(players) and h.div(".household")[picker(players, chosen, _PICK)],
            picker(others, chosen, _PICK),
        ]

    @handles(_OFFER_CHARACTERS)
    def _offer_characters(self, seat: int) -> None:
        self._picking_for, self.page = seat, "characters"

    @handles(_PICK)
    def _pick(self, who: str) -> None:
        self.draft.lineup.set_character(self._picking_for, who)
        self.page = "who"
        self._focus_on(self._picking_for)

    @handles(_ADD)
    def _add(self) -> None:
        self.draft.lineup.add()
        self._focus_on(len(self.draft.lineup.players) - 1)

    @handles(_REMOVE)
    def _remove(self, seat: int) -> None:
        self.draft.lineup.remove(seat)
        self._focus_on(max(0, seat - 1))

    @handles(_NAME)
    def _name(self, typed: Entry) -> None:
        self.draft.lineup.type_name(int(typed.name), typed.value)

    @handles(_KIND)
    def _set_kind(self, chosen: Entry) -> None:
        self.draft.lineup.set_kind(int(chosen.name), cast(Kind, chosen.value))

    @handles(_FACE)
    def _face(self, state: str) -> None:
        self.draft.lineup.wants_facing = state == "on"

    def _focus_on(self, seat: int) -> None:
        self.focus = f"#setup-seat-{seat} .setup-face"
