"""The dialog that counts cards for the person who is choosing: what each rival has yet to play."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from war.engine.cards import JOKER, Card, rank_index
from war.markup.faces import character
from war.players import PlayerView, yet_to_play
from war.table.hand.table import HandTable
from war.table.play.table import Table
from war.text import say, say_count
from war.text.numbers import digits
from war.ui.dialog import Dialog, Sheet


class RivalCards(NamedTuple):
    """A rival's unplayed cards.

    `ranks` run from worst to best, each with how many cards of it may be still to come.
    """

    name: str
    character: str
    ranks: dict[str, int]
    is_exact: bool


def unplayed_sheet(rivals: Sequence[RivalCards]) -> Sheet:
    return Sheet(say("Yet to play"), [_rival(rival) for rival in rivals])


def _rival(rival: RivalCards) -> Node:
    if not any(rival.ranks.values()):
        about = say("None of these cards has been seen yet.")
    elif rival.is_exact:
        about = say("Just these, in the hand or still to be drawn.")
    else:
        about = say("Some of these, in the hand or still to be drawn.")
    return h.section(".unplayed")[
        h.h3[character(rival.character), h.bdi[rival.name]],
        h.p[about],
        h.ul[[_rank(rank, cards) for rank, cards in rival.ranks.items()]],
    ]


def _rank(rank: str, cards: int) -> Node:
    name = _card_of(rank).rank_name
    # Translators: for a screen reader. {rank} is such as Queen.
    label = say_count("{rank}: {count} card", "{rank}: {count} cards", cards, rank=name)
    return h.li(data_cards=cards)[
        h.span(role="img", aria_label=label)[
            h.b["★" if rank == "X" else rank_index(rank)],
            h.small[digits(f"×{cards}") if cards else ""],
        ]
    ]


def _card_of(rank: str) -> Card:
    return JOKER if rank == "X" else Card(f"{rank}S")


def _counted(table: HandTable, view: PlayerView, seat: int) -> RivalCards:
    """Counts cards by rank. One that has all been played keeps its place, so its gap is seen."""
    rules, counts = view.rules, yet_to_play(view, seat)
    ranks = {*counts, *(rules.ranks if table.game.record.hands is None else "")}
    in_order = sorted(ranks, key=lambda rank: rules.strength([_card_of(rank)]))
    piles = view.piles[seat]
    to_come = piles.hand + max(0, view.undrawn[seat]) if rules.one_pass else piles.held
    is_exact = sum(counts.values()) == to_come - (seat in view.played)
    by_rank = {rank: counts.get(rank, 0) for rank in in_order}
    return RivalCards(table.names.labels[seat], table.cast[seat], by_rank, is_exact)


class Unplayed(Dialog):
    id, styles = "yet-to-play", ("hand",)

    def __init__(self, table: Table) -> None:
        assert isinstance(table, HandTable)
        view = table.player_view
        self._rivals = [_counted(table, view, seat) for seat in view.rivals] if view else []

    def sheet(self) -> Sheet:
        return unplayed_sheet(self._rivals)
