"""An invitation to a live game. Nothing is sent anywhere until it is accepted."""

from collections.abc import Sequence

import htpy as h

from war.engine.seating import tidy_name
from war.family.household import FamilyMember
from war.markup.blocks import remark
from war.markup.controls import button
from war.saves import SavedGame
from war.table.words.cast import cast_from
from war.table.words.titles import title_of
from war.text import say
from war.together.plan import Person
from war.together.screens.people import PeopleDialog, person_row, what_the_relay_sees
from war.ui import intents
from war.ui.actions import Action, Intent, handles, nothing
from war.ui.dialog import Sheet
from war.ui.intents import SeatTaken

_ACCEPT = Action("accept", nothing)


def own_slot(invited: SavedGame, games: list[SavedGame]) -> str:
    """The saved game in which this device has had a seat at that table, or an empty string."""
    secret = invited.invitation.secret
    return next((game.id for game in games if game.room and game.invitation.secret == secret), "")


def without_a_relay(slot: str) -> Intent:
    """What a live link does on a site that cannot play live."""
    why = say("This site has no relay, so it cannot play live. Ask for a link for a call.")
    return intents.RESUME_ALONE(slot) if slot else intents.REFUSAL(why)


def join_sheet(invited: SavedGame, me: Person, slot: str, relays: Sequence[str]) -> Sheet:
    welcome = say("Come and play {game} with me!", game=title_of(invited.moment))
    inviter = cast_from(invited.invitation.cast)[0]
    body = [remark(inviter, "happy", welcome), person_row(0, me, say("Your name"))]
    buttons = [button(say("Join"), _ACCEPT(), look="is-main", sign="together")]
    if slot:
        buttons = [
            button(say("Join as another player"), _ACCEPT()),
            button(say("Back to my seat"), intents.REJOIN(slot), look="is-main"),
        ]
    footer = [h.p[what_the_relay_sees(relays)], *buttons]
    return Sheet(say("Play together"), body, footer, address=invited.origin)


class Join(PeopleDialog):
    id = "join"

    def __init__(
        self, invited: SavedGame, me: FamilyMember, slot: str, relays: Sequence[str]
    ) -> None:
        inviter, spare = cast_from(invited.invitation.cast)[:2]
        super().__init__([Person(spare if me.animal == inviter else me.animal, me.name)], inviter)
        self._invited, self._slot, self._relays = invited, slot, relays
        self.reopened_by = intents.JOIN(invited.origin)

    def form(self) -> Sheet:
        return join_sheet(self._invited, self.people[0], self._slot, self._relays)

    @handles(_ACCEPT)
    def _accept(self) -> None:
        character, name = self.people[0]
        seat = SeatTaken(self._invited.origin, character, tidy_name(name))
        self.leave_for(intents.JOIN_WITH(seat))
