"""After a game with a hand: the one choice that cost most, and what Sharp would have played."""

from collections.abc import Callable, Iterable, Iterator

import htpy as h
from htpy import Node

from war.engine.cards import Card
from war.markup.blocks import remark
from war.markup.cards import picture
from war.markup.controls import button, chips, reports
from war.players import Regret, review
from war.table.hand.holding import in_order
from war.table.play.table import Table
from war.text import say
from war.ui import intents
from war.ui.actions import Action, handles
from war.ui.dialog import Dialog, Sheet

_WHOSE = Action("whose", int)
_TRY_AGAIN = Action("try-again", int)
_SHARP = "fox"
_ROUNDS_BETWEEN_DRAWINGS = 4


def rounds_to_review(table: Table) -> int:
    """How many rounds to review. Those after Skip to end were nobody's choice."""
    cut_short_at = table.notes.cut_short_at
    return table.game.rounds if cut_short_at is None else cut_short_at


def _cards(caption: Node, cards: Iterable[Card], look: str = "") -> Node:
    return h.figure(class_=look or None)[h.figcaption[caption], picture(cards)]


def _moment(regret: Regret, names: tuple[str, ...]) -> Node:
    view = regret.view
    led = [_cards(h.bdi[names[seat]], [card]) for seat, card in view.played.items()]
    return [
        h.h3[say("The costliest choice was in round {number}.", number=view.rounds + 1)],
        h.div(".regret")[
            led,
            _cards(say("Your card"), [regret.played]),
            _cards(say("Sharp’s card"), [regret.better], "is-better"),
        ],
        remark(_SHARP, "calm", regret.reason),
        _cards(say("Your hand then"), in_order(view.rules, view.hand), "hand-then"),
    ]


def _ways_back(regret: Regret) -> Node:
    before = regret.view.rounds
    return [
        button(say("See that round"), intents.LOOK_BACK(before + 1), sign="history"),
        button(say("Try it again"), _TRY_AGAIN(before), look="is-main"),
    ]


class Review(Dialog):
    """Judges one round at a time, so that the page answers presses in between."""

    id, styles = "review", ("tactics",)

    def __init__(self, table: Table) -> None:
        self._table, self._seat = table, table.turns.here[0]
        self._record = table.game.record.until(rounds_to_review(table))
        self._found: dict[int, Regret | None] = {}
        self._rounds_judged = 0
        self._call_off: Callable[[], object] = lambda: None

    def opened(self) -> None:
        self._turn_to(self._seat)

    def closed(self) -> None:
        self._call_off()

    def sheet(self) -> Sheet:
        table, regret = self._table, self._found.get(self._seat)
        people = [(seat, h.bdi[table.names.labels[seat]]) for seat in table.turns.here]
        was_autoplayed = table.notes.stand_in_chose and table.notes.cut_short_at is None
        body = [
            len(people) > 1
            and chips("whose", say("Whose choices"), people, self._seat, reports(_WHOSE)),
            h.div("#review-found", aria_live="polite")[self._finding()],
            was_autoplayed and h.small[say("Steady chose the cards while the game played itself.")],
        ]
        return Sheet(say("What if?"), body, regret and _ways_back(regret))

    def _finding(self) -> Node:
        if self._seat not in self._found:
            thinking = say("Sharp is going through the game…")
            return [
                remark(_SHARP, "fierce", thinking),
                h.progress(max=self._record.rounds, value=self._rounds_judged, aria_label=thinking),
            ]
        if regret := self._found[self._seat]:
            return _moment(regret, self._table.names.labels)
        return remark(_SHARP, "amazed", say("Well played! No choice cost you much."))

    @handles(_WHOSE)
    def _turn_to(self, seat: int) -> None:
        self._call_off()
        self._seat, self._rounds_judged = seat, 0
        if seat not in self._found:
            self._judge_soon(review(self._record, seat), None)

    @handles(_TRY_AGAIN)
    def _try_again(self, rounds: int) -> None:
        self.leave_for(intents.LOOK_BACK(rounds))
        self.host.act(intents.PLAY_ON())

    def _judge_soon(self, steps: Iterator[Regret | None], worst: Regret | None) -> None:
        self._call_off = self.host.device.workers.wait(0.001, lambda: self._judge(steps, worst))

    def _judge(self, steps: Iterator[Regret | None], worst: Regret | None) -> None:
        try:
            self._judge_soon(steps, next(steps))
        except StopIteration:
            self._found[self._seat] = worst
        self._rounds_judged += 1
        if self._seat in self._found or self._rounds_judged % _ROUNDS_BETWEEN_DRAWINGS == 0:
            self.host.redraw()
