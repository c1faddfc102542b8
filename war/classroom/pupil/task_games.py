"""The games that a pupil plays for a teacher's task."""

from collections.abc import Callable
from typing import NamedTuple

from war.classroom.records.names import name_key
from war.classroom.records.report import Taken, report
from war.classroom.records.results import TaskResult, first_name, pupil_id
from war.classroom.records.tasks import Task, read_task, short_id
from war.engine.chance import random_seed
from war.maths.practice import practice_moment
from war.maths.topics import level_moment
from war.maths.work import Work, of_seat
from war.saves import SavedGame, Store, new_id
from war.saves.saved_game import PUPIL, game_of
from war.table.play.beginnings import renamed
from war.text import say, say_count
from war.ui import intents
from war.ui.actions import Handler, handles
from war.ui.intents import NameAndLink


class Earlier(NamedTuple):
    """A pupil who has begun a task on this device, and in words how far they got."""

    label: str
    result: TaskResult
    progress: str
    is_playing: bool
    is_latest: bool

    def is_called(self, name: str) -> bool:
        return name_key(name) == name_key(self.result.name)


class TaskGames(Handler):
    """Puts a pupil's game on the table, by calling `open_game`."""

    def __init__(self, store: Store, open_game: Callable[[SavedGame], None]) -> None:
        self._store, self._open = store, open_game

    @handles(intents.BEGIN_TASK)
    def _begin(self, pupil: NameAndLink) -> None:
        self._open(begin(self._store, pupil.link, pupil.name))

    @handles(intents.TRY_TASK)
    def _try(self, task_link: str) -> None:
        self._open(begin_trial(self._store, task_link))

    @handles(intents.CARRY_ON)
    def _carry_on(self, pupil: str) -> None:
        if saved := carry_on(self._store, pupil):
            self._open(saved)


def earlier_pupils(store: Store, task: Task) -> list[Earlier]:
    pupils = {
        pupil.result.pupil: pupil
        for pupil in store.pupils.newest_first()
        if pupil.result.task.id == task.id and not pupil.result.is_trial
    }
    done = {game_of(game.id): len(game.work) for game in reversed(store.games())}
    found = []
    for label, _, result in report(task, (Taken(p.at, p.result) for p in pupils.values())).rows:
        game = pupils[result.pupil].game
        if result.answers:
            progress = say("Finished, and practising") if game else say("Finished")
        else:
            progress = say_count("{count} problem done", "{count} problems done", done.get(game, 0))
        is_latest = result.pupil == next(iter(pupils))
        found.append(Earlier(label, result, progress, bool(game), is_latest))
    return found


def known_pupils(store: Store) -> dict[str, TaskResult]:
    """The latest result of each name that has done a task here, by its key, the latest first."""
    found: dict[str, TaskResult] = {}
    for pupil in store.pupils.newest_first():
        if not pupil.result.is_trial:
            found.setdefault(name_key(pupil.result.name), pupil.result)
    return found


def dealt_again(task: Task) -> Task:
    """Deals another task like this one."""
    return task._replace(id=short_id(), seed=None if task.seed is None else one_deal(task.level))


def one_deal(level: str) -> int:
    """A seed for a whole class to share."""
    return level_moment(level).record.seed


def begin(store: Store, task_link: str, name: str) -> SavedGame:
    """Starts a pupil on a task.

    A name from an earlier task is the same person, but one who has begun this task is another.
    """
    task, known = read_task(task_link), known_pupils(store).get(name_key(first_name(name)))
    pupil = pupil_id(known.person, task) if known else ""
    if not pupil or store.pupils.get(pupil):
        pupil = short_id()
    return _deal(store, TaskResult(task, pupil, first_name(name)))


def begin_trial(store: Store, task_link: str) -> SavedGame:
    task = read_task(task_link)
    return _deal(store, TaskResult(task, task.id, first_name(say("Teacher"))))


def carry_on(store: Store, result_pupil: str) -> SavedGame | None:
    """Opens the pupil's game in progress, or else their next."""
    pupil = store.pupils.get(result_pupil)
    if pupil is None:
        return None
    theirs = (game for game in store.games() if game_of(game.id) == pupil.game)
    return next(theirs, None) or _deal(store, pupil.result)


def result_so_far(store: Store, saved: SavedGame) -> TaskResult | None:
    """The result so far of the pupil whose game this is."""
    pupil = store.pupils.get(saved.pupil)
    return pupil.result if pupil else None


def hand_in(store: Store, saved: SavedGame, work: Work, before: TaskResult) -> TaskResult:
    """Adds a finished game to its pupil's result, once, however often it is opened."""
    pupil = store.pupils.get(before.pupil)
    if pupil and pupil.game != game_of(saved.id):
        return pupil.result
    result = (pupil.result if pupil else before).after(of_seat(work, 0))
    store.pupils.keep(result, game="")
    return result


def _deal(store: Store, result: TaskResult) -> SavedGame:
    task = result.task
    moment = level_moment(task.level, None if result.answers else task.seed)
    if result.to_practise:
        moment = practice_moment(moment, result.to_practise, random_seed())
    moment = moment._replace(seating=renamed(moment.seating, result.name))
    saved = SavedGame(new_id(), moment, PUPIL + result.pupil, counts=False)
    store.pupils.keep(result, saved.id)
    return saved
