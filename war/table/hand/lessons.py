"""The few things that a first game with choices teaches, each when it first matters."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from war.players import PlayerView
from war.players.styles import verdict_with, winners
from war.table.hand.table import HandTable
from war.table.play.table import Table
from war.table.view.view import View
from war.text import say


class HandLesson(NamedTuple):
    """One lesson. Its `name` is stored once it is learnt. `cards` are places in the fanned hand."""

    name: str
    words: str
    cards: tuple[int, ...] = ()


def lesson_for(table: Table, learnt: Collection[str]) -> HandLesson | None:
    """The first lesson that bears on the choice being made, and is not yet learnt."""
    if table.hint or table.status:
        return None
    lessons = _of_a_hand(table) if isinstance(table, HandTable) else _of_prisoners(table)
    return next((lesson for lesson in lessons if lesson.name not in learnt), None)


def with_lesson(view: View, lesson: HandLesson | None) -> View:
    """The view with a lesson in place of the usual advice."""
    if lesson is None:
        return view
    words = view.captions
    announced, aloud = (
        f"{said.removesuffix(words.advice)} {lesson.words}".strip()
        for said in (words.announced, words.aloud)
    )
    return view._replace(
        captions=words._replace(advice=lesson.words, announced=announced, aloud=aloud),
        hand=view.hand and view.hand._replace(marked=lesson.cards),
        lesson=lesson.name,
    )


def _of_a_hand(table: HandTable) -> Iterator[HandLesson]:
    if (view := table.player_view) is None:
        return
    if view.played:
        yield from _of_answering(table, view)
    else:
        yield HandLesson(
            "lead", say("Tap a card to lead. A poor one saves your best for later."), (0,)
        )
    if view.rules.one_pass and not table.game.left_in_pass[view.seat]:
        yield HandLesson(
            "last", say("No more cards to draw. When a hand is empty, most cards wins.")
        )


def _of_answering(table: HandTable, view: PlayerView) -> Iterator[HandLesson]:
    cards = table.choices
    if winning := winners(view):
        words = say("Beat it with your cheapest winner, or throw a poor card away.")
        yield HandLesson("answer", words, (cards.index(winning[0]),))
    else:
        yield HandLesson("answer", say("No card of yours wins, so throw away a poor one."), (0,))
    led = {card.rank for card in view.played.values()}
    matching = [
        place
        for place, card in enumerate(cards)
        if card.rank in led and verdict_with(view, card).cause
    ]
    if matching:
        words = say("Match it to start a war. Your best card will fight.")
        yield HandLesson("match", words, tuple(matching))


def _of_prisoners(table: Table) -> Iterator[HandLesson]:
    seat = table.seat_at_controls
    # While several people choose in turn, the advice must say whose turn it is.
    if seat is None or len(table.choosers) > 1:
        return
    yield HandLesson(
        "prisoner", say("Tap your glowing prisoner to play it. Losing costs 1 more card.")
    )
    yield HandLesson(
        "forfeit", say("Play only a good prisoner: if it loses, it costs 1 more card.")
    )
    places = table.step.places
    if any(place.piles.top for other, place in enumerate(places) if other != seat):
        yield HandLesson("theirs", say("Look at their pile too: they may play their own prisoner."))
