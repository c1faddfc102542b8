"""A player's games that are not on the table: those in progress, and the last few finished."""

import htpy as h
from htpy import Node

from war.family.household import Household
from war.family.screens.statistics import whose
from war.markup.blocks import remark
from war.markup.controls import button
from war.markup.faces import character
from war.saves import SavedGame, Store
from war.table.words.cast import Cast, stock_names
from war.table.words.titles import title_of
from war.text import say, say_as
from war.text.dates import date_words
from war.ui import intents
from war.ui.actions import Action, handles
from war.ui.dialog import Dialog, Sheet

_ASK = Action("ask", str)
_REMOVE = Action("remove", str)


class SavedGames(Dialog):
    """The list of saved games. `on_table` is the slot of the game that is left out."""

    id, styles = "saved-games", ("family",)

    def __init__(self, store: Store, household: Household, on_table: str) -> None:
        self._store, self._household, self._on_table = store, household, on_table
        self._asked_about = ""

    def sheet(self) -> Sheet:
        household = self._household
        entries = [
            _entry(saved, household.cast_of(saved), is_asked=saved.id == self._asked_about)
            for saved in household.games()
            if saved.id != self._on_table
            and (saved.moment.has_begun or saved.invitation.is_together)
        ]
        none_yet = say("None yet. A game that you leave for a link or a new one waits here.")
        body = [
            household.is_shared and whose(household.me),
            h.ul(".list")[entries] if entries else remark("cat", "calm", none_yet),
        ]
        transfer = button(say("Export and Import"), intents.TRANSFER(), sign="download")
        return Sheet(say("Saved games"), body, transfer)

    @handles(_ASK)
    def _ask(self, slot: str) -> None:
        """Asks whether to delete a game or, with no slot, takes the question back."""
        self._asked_about, self.focus = slot, '[data-intent="ask"][data-value=""]'

    @handles(_REMOVE)
    def _remove(self, slot: str) -> None:
        self._store.forget_game(slot)


def _entry(saved: SavedGame, cast: Cast, *, is_asked: bool) -> Node:
    players = saved.moment.seating.players
    seats = [
        h.span[character(face), h.bdi[player.name or stock]]
        for player, stock, face in zip(players, stock_names(players, cast), cast, strict=False)
    ]
    facts = [
        h.small[_progress(saved)],
        saved.invitation.is_together and h.small[say("Play together")],
        h.small(translate="no")[date_words(saved.saved_at, with_time=True)],
    ]
    return h.li(".saved-game", id=f"game-{saved.id}")[
        h.div[h.b(dir="auto")[title_of(saved.moment, saved.title)], h.p[facts], h.p[seats]],
        h.div(".row")[_question(saved) if is_asked else _buttons(saved)],
    ]


def _progress(saved: SavedGame) -> str:
    if saved.finished:
        return say_as("a saved game", "Finished")
    if not saved.moment.has_begun:
        return say_as("a saved game", "Not started")
    return say("Round {number}", number=max(1, saved.moment.record.rounds))


def _buttons(saved: SavedGame) -> Node:
    resume = intents.RESUME(saved.id)
    return [
        button(say_as("see how a game ended", "Result"), resume)
        if saved.finished
        else button(say("Resume"), resume, look="is-main"),
        button(say("Remove"), _ASK(saved.id)),
    ]


def _question(saved: SavedGame) -> Node:
    return [
        button(say("Yes, remove"), _REMOVE(saved.id), look="is-danger"),
        button(say_as("a saved game", "Keep it"), _ASK("")),
    ]
