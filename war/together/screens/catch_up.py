"""On a call: going to the deal and the round that the others have reached."""

from collections.abc import Sequence

import htpy as h

from war.engine.errors import WarError
from war.engine.game import Game
from war.engine.options import MAX_ROUNDS, Whole
from war.family.album import picture_of_deal
from war.markup.blocks import unseen
from war.markup.controls import button, chips, described, field, reports
from war.markup.faces import sticker
from war.saves import SavedGame
from war.text import say
from war.text.numbers import as_typed
from war.together.shared_games import deals_so_far, lasts_until, next_deal
from war.ui import intents
from war.ui.actions import Action, handles, nothing
from war.ui.dialog import Dialog, Sheet
from war.ui.intents import DealAndRound

_ROUND = Whole("round", 0, MAX_ROUNDS)
_TYPE = Action("type", str)
_CHOOSE_DEAL = Action("choose-deal", int)
_GO = Action("go", nothing)
_DEALS_SO_FAR_SHOWN = 3


def catch_up_sheet(rounds: int, typed: str, seeds: Sequence[int], seed: int, mistake: str) -> Sheet:
    """The sheet for choosing a deal and a round.

    This table is at `rounds`. Of the deals with those `seeds`, `seed` is chosen.
    """
    box = h.input(
        described("behind-round"),
        reports(_TYPE),
        type="text",
        inputmode="numeric",
        autocomplete="off",
        autofocus=True,
        value=typed,
    )
    question = say("Which round are the others at?")
    here = say("You are at round {number}.", number=rounds)
    pictures = [(each, picture_of_deal(each)) for each in seeds]
    deals = [(each, [sticker(picture.key), unseen(picture.name)]) for each, picture in pictures]
    body = [
        h.form(reports(_GO))[field("behind-round", question, here, box)],
        h.p(".mistake", role="alert")[mistake],
        h.div("#deals")[
            chips("deal", say("Which picture do they see?"), deals, seed, reports(_CHOOSE_DEAL)),
            h.small[say("If it is none of these, send them the link again.")],
        ],
    ]
    return Sheet(say("Catch up"), body, button(say("Catch up"), _GO(), look="is-main", sign="skip"))


class CatchUp(Dialog):
    """The dialog for catching up.

    It starts on this deal or, if this device `is_a_deal_ahead`, on the one before.
    """

    id = "behind"
    styles = ("together",)

    def __init__(self, saved: SavedGame, *, is_a_deal_ahead: bool = False) -> None:
        so_far = deals_so_far(saved)[-_DEALS_SO_FAR_SHOWN:]
        self._deals = {each.record.seed: each.record for each in (*so_far, next_deal(saved.moment))}
        self._here = saved.moment.record
        self._seed = so_far[-2:][0].record.seed if is_a_deal_ahead else self._here.seed
        self._typed = self._mistake = ""

    def sheet(self) -> Sheet:
        rounds, seeds = self._here.rounds, list(self._deals)
        return catch_up_sheet(rounds, self._typed, seeds, self._seed, self._mistake)

    @handles(_TYPE)
    def _type(self, typed: str) -> None:
        self._typed, self._mistake = typed, ""

    @handles(_CHOOSE_DEAL)
    def _choose_deal(self, seed: int) -> None:
        self._seed, self._mistake = seed, ""

    @handles(_GO)
    def _go(self) -> None:
        rounds = _round_in(self._typed)
        if rounds is None:
            self._mistake, self.focus = say("Type the number that the others see."), "#behind-round"
        elif not lasts_until(Game.from_record(self._deals[self._seed]), rounds):
            self._mistake = say("This game ends before round {number}.", number=rounds)
        elif self._seed == self._here.seed:
            self.leave_for(intents.CATCH_UP(rounds))
        else:
            self.leave_for(intents.GO_TO_DEAL(DealAndRound(self._seed, rounds)))


def _round_in(typed: str) -> int | None:
    try:
        return _ROUND.read(as_typed(typed))
    except WarError:
        return None
