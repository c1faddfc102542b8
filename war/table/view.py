"""All that is on the screen, as one frozen value. The DOM layer draws it and knows no rule."""

from typing import NamedTuple

from war.engine.cards import Card
from war.engine.seating import Kind
from war.table.ending import Ending
from war.table.quiz import Question
from war.table.scene import Place, StepKind


class Layout(NamedTuple):
    """What stays the same for a whole game. `values` is printed on cards that show no number."""

    title: str
    seats: tuple[tuple[str, Kind], ...]
    up: int
    has_discard: bool
    has_choices: bool
    facing: bool
    mode: str
    set_aside: int
    values: tuple[tuple[str, int], ...]


class SeatView(NamedTuple):
    place: Place
    total: str = ""
    is_ready: bool = False
    has_turn: bool = False
    can_flip: bool = False
    can_play_prisoner: bool = False
    can_be_picked: bool = False


class ReplayView(NamedTuple):
    last_round: int
    lead: tuple[bytes, ...]
    can_play_on: bool


class View(NamedTuple):
    """`words` tell what happened and `advice` what to do; `spoken` is for a screen reader.

    `prisoner` is the card that the person at the controls may play. At a round's first flip,
    `last_winner` is the seat that took the round before.
    """

    layout: Layout
    kind: StepKind
    rounds: int
    wars: int
    seats: tuple[SeatView, ...]
    words: str
    last_winner: int | None = None
    was_right: bool = False
    flip_label: str = "Flip"
    advice: str = ""
    spoken: str = ""
    limit: str = ""
    clock: str = ""
    clock_running: bool = False
    prisoner: Card | None = None
    question: Question | None = None
    autoplay: bool = False
    skipping: bool = False
    offers_skip: bool = False
    outcome: str = ""
    ending: Ending | None = None
    replay: ReplayView | None = None
