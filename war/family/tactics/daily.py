"""The result of a daily deal, and sharing it."""

from collections.abc import Iterable
from typing import NamedTuple

import htpy as h

from war.engine.game import Game
from war.family.tactics.progress import Progress, is_played_through
from war.markup.controls import button
from war.markup.faces import character
from war.markup.links import COPY, LinkDialog, copied_note
from war.saves import SavedGame
from war.table.hand.days import RIVAL, day_of, link_to, noon_of
from war.table.words.cast import CHARACTERS
from war.text import say
from war.text.dates import date_words
from war.text.numbers import numeral
from war.ui import intents
from war.ui.actions import Action, Intent, handles, nothing
from war.ui.dialog import Sheet

_SEND = Action("send-result", nothing)


class DailyResult(NamedTuple):
    """A day's result. `mine` and `theirs` are the cards held at the end."""

    day: int
    mine: int
    theirs: int
    try_number: int
    is_played_through: bool
    took_a_hint: bool

    @classmethod
    def of(cls, saved: SavedGame, progress: Progress) -> "DailyResult":
        record = saved.moment.record
        mine, theirs = (piles.held for piles in Game.from_record(record).piles)
        how = progress.try_number(saved), is_played_through(saved), saved.took_a_hint
        return cls(record.seed, mine, theirs, *how)

    @property
    def line(self) -> str:
        score = say(
            # Translators: a message to a friend. {mine} and {theirs} are numbers of cards.
            "War, the deal of {date}: me {mine}, {name} {theirs}.",
            date=date_words(noon_of(self.day)),
            mine=self.mine,
            name=CHARACTERS[RIVAL],
            theirs=self.theirs,
        )
        if self.try_number == 1:
            said = [score, say("First try.")]
        else:
            said = [score, say("Try number {number}.", number=self.try_number)]
        if self.took_a_hint:
            said.append(say("With help from Hint."))
        if not self.is_played_through:
            said.append(say("Part of it was skipped, autoplayed or taken back."))
        return " ".join(said)


def way_into(day: int, games: Iterable[SavedGame]) -> Intent:
    """Goes on with the latest try at a day's deal, or shows its result, or deals the first."""
    tries = (each for each in games if day_of(each.moment) == day and each.moment.has_begun)
    if (latest := next(tries, None)) is None:
        return intents.DEAL(link_to(day))
    return intents.DAILY_RESULT(latest.id) if latest.finished else intents.RESUME(latest.id)


def result_sheet(
    result: DailyResult, animal: str, address: str, copied: str, *, can_send: bool
) -> Sheet:
    message = f"{result.line} {address}"
    body = [
        h.div(".daily-score", aria_hidden="true")[
            character(animal, "happy" if result.mine >= result.theirs else "calm"),
            h.b[numeral(result.mine)],
            "–",
            h.b[numeral(result.theirs)],
            character(RIVAL, "happy" if result.mine <= result.theirs else "amazed"),
        ],
        h.textarea(".link-text", readonly=True, rows=5, aria_label=say("Your result"))[message],
        h.p[say("Whoever opens the link plays the same cards, on any day.")],
        copied_note(copied),
    ]
    look = "" if can_send else "is-main"
    footer = [
        button(say("Another try"), intents.DEAL(link_to(result.day))),
        button(say("Copy result"), COPY(message), sign="copy", look=look),
        can_send and button(say("Send"), _SEND(), sign="share", look="is-main"),
    ]
    return Sheet(say("Daily deal"), body, footer)


class Daily(LinkDialog):
    id, styles = "daily", ("tactics",)

    def __init__(self, result: DailyResult, animal: str) -> None:
        self._result, self._animal = result, animal

    @property
    def _address(self) -> str:
        return self.address_of(link_to(self._result.day))

    def sheet(self) -> Sheet:
        can_send = self.host.device.sharing.can_send
        return result_sheet(
            self._result, self._animal, self._address, self.copied, can_send=can_send
        )

    @handles(_SEND)
    def _send_result(self) -> None:
        line, address = self._result.line, self._address
        self.host.device.sharing.send(
            self.subject, address, lambda: self._copy(f"{line} {address}"), line
        )
