"""All that is on the screen, as one frozen value. The DOM layer draws it and knows no rule."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from war.engine.cards import Card
from war.engine.seating import Kind, Mode
from war.markup.cards import Faces
from war.table.play.question import Question
from war.table.play.scene import Place, StepKind
from war.table.play.table import Phase, Together
from war.table.view.ending import Ending
from war.table.words.captions import Captions
from war.table.words.cast import Mood

if TYPE_CHECKING:
    from war.classroom.records.results import TaskResult


class Occupant(NamedTuple):
    name: str
    kind: Kind
    character: str
    is_here: bool
    tag: str
    is_you: bool = False


class Layout(NamedTuple):
    """What stays the same for a whole game.

    `values` is printed on cards that show no number. The `counted` ranks show things to count,
    from one set of `things`, and with a numeral unless the game `hides_numerals`.
    The cards of a fraction lie one over the other.
    Each seat has so many `stars` to fill, one for each war that it wins.
    A lone person here has the `nearest` seat. Those on a call are shown which `deal` it is.
    A full `hand` has so many cards, and the first to hold `card_limit` wins.
    """

    title: str
    seats: tuple[Occupant, ...]
    up: int
    has_discard: bool
    has_choices: bool
    facing: bool
    mode: Mode
    set_aside: int
    values: tuple[tuple[str, int], ...]
    counted: str
    finish_line: int | None
    is_fraction: bool
    faces: Faces
    stars: int = 0
    together: Together = ""
    nearest: int = 0
    deal: int = 0
    hand: int = 0
    card_limit: int = 0
    things: int = 0
    hides_numerals: bool = False


class SeatView(NamedTuple):
    """What one seat shows.

    Several cards lie in `order`. `working` is their sum as written, and `total` their score.
    """

    place: Place
    mood: Mood = "calm"
    working: str = ""
    total: str = ""
    order: tuple[int, ...] = (0,)
    is_ready: bool = False
    has_turn: bool = False
    can_flip: bool = False
    can_play_prisoner: bool = False
    can_be_picked: bool = False
    is_awaited: bool = False
    absence: str = ""


class HandView(NamedTuple):
    """The hand of `seat`, from its worst card to its best. Under a cover it has no `cards`.

    `raised` is the place of the card that is selected, or that is about to fight a war, and
    `marked` has the places that a lesson speaks of.
    """

    seat: int
    cards: tuple[Card, ...]
    is_covered: bool = False
    can_play: bool = False
    raised: int | None = None
    marked: tuple[int, ...] = ()


class ReplayView(NamedTuple):
    last_round: int
    lead: tuple[bytes, ...]
    can_play_on: bool


class View(NamedTuple):
    """All that is on the screen.

    `rounds` have been collected. `tools` are the controls that a phone has room for. `prisoner` is
    the card that the person at the controls may play. At a round's first flip, `last_winner` is the
    seat that took the round before. `pupil` is playing a teacher's task. Face to face, every number
    on the felt is the right way up for the `reader`, if there is one. Somebody here `is_choosing` a
    prisoner or a card of their `hand`, perhaps with a `lesson`. A little one has a mark in
    `answers` for each round, and is asked for the `goal`.
    """

    layout: Layout
    phase: Phase
    kind: StepKind
    rounds: int
    wars: int
    seats: tuple[SeatView, ...]
    captions: Captions
    tools: tuple[str, ...]
    waits: bool = True
    beat: int = 0
    beats: int = 0
    counts_the_flip: bool = False
    flourish: str = ""
    last_winner: int | None = None
    was_right: bool = False
    is_comeback: bool = False
    clock: str = ""
    clock_running: bool = False
    prisoner: Card | None = None
    question: Question | None = None
    outcome: str = ""
    ending: Ending | None = None
    replay: ReplayView | None = None
    pupil: "TaskResult | None" = None
    reader: int | None = None
    round_on_table: int = 0
    waits_for_others: bool = False
    is_choosing: bool = False
    hand: HandView | None = None
    lesson: str = ""
    answers: str = ""
    goal: Literal["", "more", "fewer"] = ""

    @property
    def controls(self) -> Literal["replay", "ending", "keypad", "flip"]:
        """Which set of controls is on show."""
        if self.replay:
            return "replay"
        if self.ending:
            return "ending"
        return "keypad" if self.question and self.question.seat is not None else "flip"

    @property
    def is_at_war(self) -> bool:
        return self.wars > 0 and self.kind != "collect"

    @property
    def is_turned(self) -> bool:
        """Whether the far player, face to face, is the one who must answer."""
        return self.layout.facing and self.question is not None and self.question.seat == 1

    @property
    def pot(self) -> int:
        """How many cards lie in the pot, under those that decide."""
        return sum(len(seat.place.stake) for seat in self.seats)

    @property
    def sign(self) -> str:
        """What stands between two cards that a little one is asked about."""
        if self.layout.mode != "little" or not self.question or len(self.seats) != 2:
            return ""
        if self.question.is_tie:
            return "="
        return "?" if self.question.answer is None else ""

    @property
    def pointed_at(self) -> tuple[Literal["deck", "showing"], list[int]] | None:
        """What a little one should touch next, and whose."""
        if self.layout.mode != "little" or self.phase != "playing" or self.replay:
            return None
        if self.question:
            offered = [n for n, seat in enumerate(self.seats) if seat.can_be_picked]
            answer = self.question.answer
            return "showing", [answer] if answer in offered else offered
        flipping = [n for n, seat in enumerate(self.seats) if seat.can_flip and not seat.is_ready]
        return ("deck", flipping[:1]) if flipping and self.waits else None
