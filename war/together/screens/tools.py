"""What playing together adds to the table: a call's round and greeting, and live reactions."""

from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from war.family.album import REACTIONS, picture_of_deal
from war.markup.blocks import unseen
from war.markup.controls import button, icon, sends
from war.markup.faces import character, sticker
from war.saves import SavedGame
from war.table.view.view import Layout, View
from war.text import isolated, say
from war.text.numbers import digits, maths, numeral
from war.together.live import Live, Reaction
from war.together.shared_games import first_seed
from war.ui import intents
from war.ui.dialog import Sheet
from war.ui.parts import Drawing, Part, drawing

_PICTURES = {each.key: each for each in REACTIONS}


class Greeting(NamedTuple):
    """A call's greeting, shown until the first flip. `name` is of the person at this device."""

    layout: Layout
    name: str
    is_a_later_deal: bool


def together_parts(view: View, saved: SavedGame, live: Live | None) -> list[Part]:
    layout = view.layout
    reactions = tuple(live.reactions.values()) if live else ()
    return [
        Part("app", data_together=layout.together),
        Part("together-tools", drawing(_tools, *_tools_state(view)).on("tools", "together")),
        Part("greeting", _greeting(view, saved)),
        Part("reactions", drawing(_reactions, layout, reactions).on("reactions", "together")),
    ]


def _tools_state(view: View) -> tuple[str, int, int]:
    if "catch-up" in view.tools and not view.ending:
        return "catch-up", view.layout.deal, view.round_on_table
    return "react" if "react" in view.tools else "", 0, 0


def _tools(tool: str, seed: int, rounds: int) -> Node:
    if tool == "react":
        label = say("Send a picture")
        return h.button("#react.tool.is-round", sends(intents.PICTURES()), aria_label=label)[
            icon("heart")
        ]
    if not tool:
        return None
    one_round = say("Catch up by one round")
    return [
        h.button("#catch-up", sends(intents.BEHIND()), title=say("Catch up"))[
            sticker(picture_of_deal(seed).key),
            h.small[say("Round")],
            " ",
            h.b("#round-reached")[numeral(rounds)],
            unseen(say("Catch up")),
        ],
        h.button("#one-round", sends(intents.NEXT_ROUND()), title=one_round)[
            unseen(one_round), h.bdi[maths("+1")]
        ],
    ]


def _greeting(view: View, saved: SavedGame) -> Drawing | str:
    layout, moment = view.layout, saved.moment
    if layout.together != "call" or view.kind != "deal" or view.replay or view.outcome:
        return ""
    name = moment.seating.players[layout.nearest].name
    is_later = first_seed(saved) != moment.record.seed
    greeting = Greeting(layout, name, is_later)
    return drawing(greeting_markup, greeting).on("greeting", "together")


def greeting_markup(greeting: Greeting) -> Element:
    """Says who is calling, and shows how to keep in step."""
    layout = greeting.layout
    me = layout.seats[layout.nearest]
    other = next((who for who in layout.seats if who.kind == "person" and who is not me), me)
    welcome = None
    if layout.nearest and not greeting.is_a_later_deal:
        hello = greeting.name and say("Hello, {name}!", name=isolated(greeting.name))
        invited = say(
            "{name} has invited you to play {game}.", name=isolated(other.name), game=layout.title
        )
        welcome = h.p(".welcome")[hello, " ", invited]
    return h.div(".greeting", dir="auto")[
        welcome,
        h.div(".count-to-three", aria_hidden="true")[
            _phone(other.character), [h.b[digits(n)] for n in (1, 2, 3)], _phone(me.character)
        ],
        h.p[
            h.b[say("Count to three, and flip together.")],
            " ",
            h.span[say("You have the same cards, but your screens are not joined.")],
        ],
        greeting.is_a_later_deal
        and button(say("Back to the last deal"), intents.LAST_DEAL(), sign="back"),
    ]


def _phone(who: str) -> Element:
    return h.div(".phone")[character(who, "happy"), icon("flip")]


def pictures_sheet() -> Sheet:
    pictures = [
        h.button(sends(intents.REACT(each.key)), aria_label=each.name)[sticker(each.key)]
        for each in REACTIONS
    ]
    return Sheet(say("Send a picture"), h.div(".pictures")[pictures])


def _reactions(layout: Layout, reactions: tuple[Reaction, ...]) -> Node:
    """The reactions on show. One that this release does not know is passed over."""
    return [_reaction(layout, each) for each in reactions if each.picture in _PICTURES]


def _reaction(layout: Layout, reaction: Reaction) -> Element:
    who, picture = layout.seats[reaction.seat], _PICTURES[reaction.picture]
    # A new id makes a new element, whose motion starts afresh.
    return h.div(
        id=f"reaction-{reaction.number}",
        class_=["reaction", {"is-mine": who.is_here}],
        data_reaction=picture.key,
    )[
        sticker(picture.key),
        character(who.character, "happy"),
        unseen(say("{name}: {reaction}", name=who.name, reaction=picture.name)),
    ]
