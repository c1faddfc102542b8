"""The chance of winning, at the table: when it is offered, and what the meter reads."""

from itertools import accumulate
from typing import NamedTuple

import htpy as h
from htpy import Node

from war.engine.rules import Rules
from war.engine.seating import Moment
from war.lab.run.pool import Assignment
from war.lab.win_chance.tally import FIRST_GAMES, USUAL_GAMES, Tally
from war.link.position import write_position
from war.markup.controls import icon, sends
from war.table.play.table import Table
from war.table.play.turns import Turns
from war.table.words.names import Names
from war.text import in_a_row, say
from war.text.numbers import percentage
from war.ui import intents

# Translators: "it" is the meter that shows the chance of winning.
KNOWS = say("It knows who holds which cards, but not their order.")
# Translators: a small caption of that meter.
KNOWS_IN_BRIEF = say("If hands were shuffled")
FAILED = say("The chance could not be worked out. Check your connection.")
STUDY = say("Study this position")


class Meter:
    """Counts games from the `wanted` round. Until it has enough, `tally` is an older one's."""

    def __init__(self, table: Table) -> None:
        self.table, self.wanted = table, 0
        self.tally: Tally | None = None
        self._rounds, self._so_far = 0, Tally((0,) * table.game.rules.players)

    @property
    def is_done(self) -> bool:
        return (self._rounds, self._so_far.games) == (self.wanted, USUAL_GAMES)

    def next_task(self) -> Assignment:
        # Under a fast Autoplay, a figure a few rounds old is better than none at all.
        if self._rounds != self.wanted and not 0 < self._so_far.games < FIRST_GAMES:
            self._rounds, self._so_far = self.wanted, Tally((0,) * len(self._so_far.wins))
        link = position_link(self.table, self._rounds)
        return Assignment((link, self._so_far.games, USUAL_GAMES), self._take)

    def _take(self, reply: str | None) -> None:
        self._so_far = self._so_far.plus(reply)
        if self._so_far.games >= FIRST_GAMES:
            self.tally = self._so_far


class Reading(NamedTuple):
    """What the meter shows: one seat's `label` and `figure`, and every seat's `in_full`."""

    label: str
    figure: str
    in_full: str
    shares: tuple[float, ...] = ()


def is_offered(table: Table) -> bool:
    """Whether to offer the chance. It sees every hand, so not while anybody has a choice."""
    return not table.is_little and (table.is_over or not table.game.rules.has_choices)


def position_link(table: Table, rounds: int) -> str:
    """A link to the game as it stood after that many rounds. It says nothing of any later one."""
    return write_position(Moment(table.game.record.until(rounds), table.seating))


def names_at(position: Moment, table: Table) -> Names:
    """The table's names if the position is of its game, since a position's link has none."""
    if position.record.until(0) == table.game.record.until(0):
        return table.names
    return Names(position.seating.players, table.cast, Turns(position.seating).here)


def whole_percent(share: float) -> str:
    """Writes a whole percent, but never 0% for what happened or 100% for what sometimes failed."""
    return percentage(share if share in (0, 1) else min(max(share, 0.01), 0.99))


def assumptions(rules: Rules) -> str:
    sentences = [KNOWS]
    if rules.prisoners:
        sentences.append(say("It supposes that no more prisoners are played."))
    if rules.hand:
        sentences.append(say("It supposes that cards are played in the order drawn."))
    if rules.time_limit:
        sentences.append(say("It takes no account of the clock."))
    return " ".join(sentences)


def reading(table: Table, count: Tally | None) -> Reading:
    """The chance of the one person who plays here or, if there is no such, of the favourite."""
    names, here, known = table.names, table.turns.here, assumptions(table.game.rules)
    if len(here) != 1 and count is None:
        return Reading(say("Chance"), "…", known)
    seat = here[0] if len(here) == 1 or not count else count.wins.index(max(count.wins))
    label = names.choose(
        [seat], you=say("Your chance"), one=say("{name}’s chance", name=names.of(seat))
    )
    if count is None:
        return Reading(label, "…", known)
    figures = [*map(whole_percent, count.shares)]
    each = in_a_row(
        say("{name} {share}", name=names.of(seat), share=figure)
        for seat, figure in enumerate(figures)
    )
    in_full = f"{say('Chance of winning: {each}.', each=each)} {known}"
    return Reading(label, figures[seat], in_full, count.shares)


def meter_markup(read: Reading, has_failed: bool) -> Node:
    """The meter. A press anywhere on it studies the position."""
    in_full = FAILED if has_failed else read.in_full
    reaches = list(accumulate(read.shares))
    bands = [h.i(f".hue-{seat}", style=f"--to:{to:.3f}") for seat, to in enumerate(reaches)]
    return [
        h.div(role="img", aria_label=in_full)[
            h.p[h.span[read.label], " ", h.b["?" if has_failed else read.figure]],
            h.div(".win-chance-bar")[bands[::-1]],
            h.small[say("Could not start") if has_failed else KNOWS_IN_BRIEF],
        ],
        h.button(sends(intents.STUDY()), aria_label=STUDY, title=in_full)[icon("lab")],
    ]
