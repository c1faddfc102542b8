"""How a maths game went for its pupils, which matters more than who won the cards."""

from typing import TYPE_CHECKING, NamedTuple

from war.engine.seating import Moment
from war.maths.facts import read_fact
from war.maths.practice import MOST_SEATS
from war.maths.topics import level_of, level_title
from war.maths.work import Work, missed, of_seat, stars
from war.saves import SavedGame
from war.table.maths.problems import Problems
from war.table.play.beginnings import practice_for
from war.table.play.table import Table
from war.table.words.titles import title_of
from war.text import say, say_count

if TYPE_CHECKING:
    from war.classroom.records.results import TaskResult

# A game with no end of its own is ended by Finish now, and is whole once it is this long.
_ENOUGH_PROBLEMS = 12


class Marks(NamedTuple):
    """One pupil's work, which after practice is still that of their first game.

    They have no `name` if the table calls them "You". `to_practise` has the codes of facts.
    """

    seat: int
    name: str
    work: Work
    words: str
    to_practise: tuple[str, ...] = ()

    @property
    def missed(self) -> list[str]:
        """The facts that are still to practise, as text."""
        return [read_fact(code).text for code in self.to_practise]

    @property
    def mended(self) -> list[str]:
        """The facts that were missed and then right in practice, as text."""
        return [read_fact(code).text for code in missed(self.work) if code not in self.to_practise]


class Schoolwork(NamedTuple):
    """A game's maths work. `earlier` are facts that were missed before that was kept, as text."""

    topic: str
    heading: str
    words: str
    is_praised: bool
    pupils: tuple[Marks, ...]
    earlier: tuple[str, ...]

    @property
    def to_practise(self) -> list[str]:
        return list(dict.fromkeys(fact for pupil in self.pupils for fact in pupil.missed))


def topic_title(moment: Moment) -> str:
    level = level_of(moment)
    return level_title(level) if level else title_of(moment)


def schoolwork(table: Table) -> Schoolwork:
    notes, pupils = table.notes, _pupils(table)
    is_whole = _is_worked_through(table)
    is_praised = is_whole and notes.answered > 0
    return Schoolwork(
        topic=topic_title(Moment(table.game.record, table.seating)),
        heading=_praise(notes.work, notes.first_work) if is_praised else say("Not finished"),
        words=_words(table, pupils, is_whole=is_whole),
        is_praised=is_praised,
        pupils=pupils,
        earlier=notes.missed,
    )


def for_a_task(work: Schoolwork, result: "TaskResult") -> Schoolwork:
    """The work for a task, whose later games show the marks that the pupil's code holds."""
    work = work._replace(topic=level_title(result.task.level))
    if not (result.practised and work.pupils):
        return work
    this, first = work.pupils[0], result.first_work
    words = _both_scores(first, this.work)
    marks = this._replace(work=first, words=words, to_practise=tuple(result.to_practise))
    heading = _praise(this.work, first) if work.is_praised else work.heading
    return work._replace(heading=heading, pupils=(marks,))


def of_a_result(result: "TaskResult") -> Schoolwork:
    """A task's work as its code holds it, for a pupil who comes back to print it."""
    first = result.first_work
    marks = Marks(0, result.name, first, score_words(first), tuple(result.to_practise))
    return Schoolwork(level_title(result.task.level), _praise(first, ()), "", True, (marks,), ())


def practice_after(table: Table, like: Moment) -> SavedGame | None:
    """A game `like` that, in which each person here meets only their own missed facts.

    Whoever missed none goes over what they got right, and is not given another's slips.
    """
    pupils = {marks.seat: marks for marks in _pupils(table)}
    slips = {code for marks in pupils.values() for code in marks.to_practise}
    if not slips:
        return None

    def facts_of(seat: int) -> list[str]:
        if seat not in pupils:
            return []
        right = dict.fromkeys(each.fact for each in pupils[seat].work if each.fact not in slips)
        return list(pupils[seat].to_practise) or list(right)[: len(slips)]

    # If there is not room for all, those who slipped come first.
    has_slipped = {seat for seat, marks in pupils.items() if marks.to_practise}
    seats = sorted(sorted(table.turns.here, key=lambda seat: seat not in has_slipped)[:MOST_SEATS])
    practice = practice_for(like, [facts_of(seat) for seat in seats])
    if len(seats) == MOST_SEATS:
        people = tuple(table.seating.players[seat] for seat in seats)
        seating = practice.moment.seating._replace(players=people)
        practice = practice._replace(moment=practice.moment._replace(seating=seating))
    return _with_first_work(practice, table, seats)


def _with_first_work(practice: SavedGame, table: Table, seats: list[int]) -> SavedGame:
    """Gives a practice the marks of the game at `table`. Its people are those of `seats`."""
    first = tuple(
        each._replace(seat=seats.index(marks.seat), is_solved=each.fact not in marks.to_practise)
        for marks in _pupils(table)
        if marks.seat in seats
        for each in marks.work
    )
    return practice._replace(first_work=first)


def _pupils(table: Table) -> tuple[Marks, ...]:
    notes, names, pupils = table.notes, table.names, []
    for seat in table.turns.here:
        name = "" if seat == names.you else names.labels[seat]
        work, first = of_seat(notes.work, seat), of_seat(notes.first_work, seat)
        if first:
            met = {each.fact for each in work}
            unmet = (each.fact for each in first if not each.is_solved and each.fact not in met)
            left = tuple(dict.fromkeys((*unmet, *missed(work))))
            words = _both_scores(first, work) if work else score_words(first)
            pupils.append(Marks(seat, name, first, words, left))
        elif work:
            pupils.append(Marks(seat, name, work, score_words(work), tuple(missed(work))))
    return tuple(pupils)


def _is_worked_through(table: Table) -> bool:
    notes, is_time_called = table.notes, table.game.record.time_called
    is_stopped = is_time_called and table.clock.seconds_left != 0
    is_long_enough = is_time_called and notes.answered >= _ENOUGH_PROBLEMS
    if notes.was_played_for or (notes.cut_short_at is not None and not is_long_enough):
        return False
    return (is_long_enough or not is_stopped) and not _has_unanswered_problem(table)


def _has_unanswered_problem(table: Table) -> bool:
    """Whether a problem went unanswered.

    It goes by the game itself, so it does not matter who or what played a round for a pupil.
    """
    work, record = table.notes.work, table.game.record
    pupils = [seat for seat in table.turns.here if of_seat(work, seat)]
    # Finish now may be pressed while a problem is being asked.
    last = record.rounds - 1 if record.time_called else record.rounds
    for played in table.match.past_rounds(1, last):
        if not any(played.piles_before[seat].held for seat in pupils):
            break
        flips = (step for step in table.steps_of(played) if step.compared)
        if any(Problems(step, pupils, table.narrator, work, record).question for step in flips):
            return True
    return False


def _both_scores(first: Work, practice: Work) -> str:
    # Translators: how many problems were right first time, of those asked.
    game = say("First game: {right} of {asked}.", right=stars(first), asked=len(first))
    since = say("Practice: {right} of {asked}.", right=stars(practice), asked=len(practice))
    return f"{game} {since}"


def score_words(work: Work) -> str:
    return say_count(
        "{right} of {count} right first time.",
        "{right} of {count} right first time.",
        len(work),
        right=stars(work),
    )


def _praise(work: Work, first: Work) -> str:
    if work and not missed((*work, *first)):
        return say("Every one right!")
    return say("Well done!") if 2 * stars(work) >= len(work) else say("You kept going!")


def _words(table: Table, pupils: tuple[Marks, ...], *, is_whole: bool) -> str:
    answered = table.notes.answered
    if not pupils and not answered:
        return say("No problems were answered.")
    if not pupils:
        return say_count("{count} problem solved.", "{count} problems solved.", answered)
    return "" if is_whole else say("The other problems were skipped.")
