"""The chance of winning, at the table: when it is offered, and what the meter reads."""

from typing import NamedTuple

from war.engine.rules import Rules
from war.engine.seating import Moment
from war.link.position import write_position
from war.table.play.table import Table
from war.table.play.turns import Turns
from war.table.words.names import Names
from war.text import in_a_row, say
from war.text.numbers import percentage

# Translators: "it" is the meter that shows the chance of winning.
KNOWS = say("It knows who holds which cards, but not their order.")
# Translators: a small caption of that meter.
KNOWS_IN_BRIEF = say("If hands were shuffled")
FAILED = say("The chance could not be worked out. Check your connection.")

# As many as `war.chances` plays. A quarter of them, or so, are enough to show meanwhile.
GAMES, FIRST_GAMES = 1_000, 200


class Count(NamedTuple):
    """Each seat's outright `wins` in so many `games` played on from a position."""

    wins: tuple[int, ...]
    games: int

    @property
    def shares(self) -> tuple[float, ...]:
        return tuple(wins / self.games for wins in self.wins)

    def plus(self, more: "Count") -> "Count":
        wins = tuple(map(sum, zip(self.wins, more.wins, strict=True)))
        return Count(wins, self.games + more.games)


class Reading(NamedTuple):
    """`label` and `figure` are of one seat. `in_full` has them all, and what is known."""

    label: str
    figure: str
    in_full: str


def is_offered(table: Table) -> bool:
    """It sees into every hand, which those who have something to choose must not."""
    return not table.is_little and (table.is_over or not table.game.rules.has_choices)


def position_link(table: Table, rounds: int) -> str:
    """The game as it stood after that many rounds. It says nothing of any later one."""
    return write_position(Moment(table.game.record.until(rounds), table.seating))


def names_at(position: Moment, table: Table) -> Names:
    """A position's link has no names, but its game may be the one on the table."""
    if position.record.until(0) == table.game.record.until(0):
        return table.names
    return Names(position.seating.players, table.cast, Turns(position.seating).here)


def whole_percent(share: float) -> str:
    """Never rounds what happened to 0%, nor what sometimes failed to 100%."""
    return percentage(share if share in (0, 1) else min(max(share, 0.01), 0.99))


def assumptions(rules: Rules) -> str:
    prisoners = say("It supposes that no more prisoners are played.")
    clock = say("It takes no account of the clock.")
    return " ".join([KNOWS, *[prisoners] * rules.prisoners, *[clock] * bool(rules.time_limit)])


def reading(table: Table, count: Count | None) -> Reading:
    """It is of the one person who plays here or, if there is no such, of the favourite."""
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
    return Reading(label, figures[seat], f"{say('Chance of winning: {each}.', each=each)} {known}")
