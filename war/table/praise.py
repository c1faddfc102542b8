"""How a maths game went for its pupils, which matters more than who won the cards."""

from typing import NamedTuple

from war.classroom.facts import read_fact
from war.classroom.topics import level_of, level_title
from war.classroom.work import Work, missed, of_seat, stars
from war.table.rule_labels import game_title
from war.table.table import Table
from war.text import say, say_count

# A game with no end of its own is ended by Finish now, and is whole once it is this long.
_ENOUGH_PROBLEMS = 12


class Marks(NamedTuple):
    """One pupil's work. They have no `name` if the table calls them "You"."""

    seat: int
    name: str
    work: Work
    words: str

    @property
    def missed(self) -> list[str]:
        return [read_fact(code).text for code in missed(self.work)]


class Schoolwork(NamedTuple):
    """`earlier` are facts that were missed before this game's work was kept, as text."""

    topic: str
    heading: str
    words: str
    is_praised: bool
    pupils: tuple[Marks, ...]
    earlier: tuple[str, ...]

    @property
    def to_practise(self) -> list[str]:
        return list(dict.fromkeys(fact for pupil in self.pupils for fact in pupil.missed))


def schoolwork(table: Table) -> Schoolwork:
    notes, names, game = table.notes, table.names, table.game
    pupils = tuple(
        Marks(seat, "" if seat == names.you else names.labels[seat], work, score_words(work))
        for seat in table.turns.here
        if (work := of_seat(notes.work, seat))
    )
    is_long_enough = game.record.time_called and notes.answered >= _ENOUGH_PROBLEMS
    is_whole = not notes.was_played_for and (notes.cut_short_at is None or is_long_enough)
    is_praised = is_whole and notes.answered > 0
    level = level_of(game.record)
    return Schoolwork(
        topic=level_title(level) if level else game_title(game.rules),
        heading=_praise(notes.work) if is_praised else say("Not finished"),
        words=_words(table, pupils, is_whole=is_whole),
        is_praised=is_praised,
        pupils=pupils,
        earlier=notes.missed,
    )


def score_words(work: Work) -> str:
    return say_count(
        "{right} of {count} right first time.",
        "{right} of {count} right first time.",
        len(work),
        right=stars(work),
    )


def _praise(work: Work) -> str:
    if work and stars(work) == len(work):
        return say("Every one right!")
    return say("Well done!") if 2 * stars(work) >= len(work) else say("You kept going!")


def _words(table: Table, pupils: tuple[Marks, ...], *, is_whole: bool) -> str:
    answered = table.notes.answered
    if not pupils and not answered:
        return say("No problems were answered.")
    if not pupils:
        return say_count("{count} problem solved.", "{count} problems solved.", answered)
    return "" if is_whole else say("The other problems were skipped.")
