"""Setting each group's last task again, with a new deal."""

from collections.abc import Collection, Sequence

import htpy as h
from htpy import Element

from war.classroom.pupil.task_games import dealt_again
from war.classroom.register import Lesson, Register
from war.classroom.teacher.blocks import group_name, heading
from war.classroom.teacher.panel import ClassPanel, Desk, PanelContents
from war.classroom.teacher.places import PanelPlace
from war.markup.controls import button, reports, switch
from war.maths.chosen import facts_of
from war.text import isolated, say, say_count
from war.text.dates import date_words
from war.ui.actions import Action, Entry, handles, nothing
from war.ui.parts import unless

_INCLUDE = Action("include", Entry.read)
_SET = Action("set-again", nothing)


def on_offer(register: Register) -> list[Lesson]:
    """Each group's latest task of a level, and then any later one of missed facts."""
    shared = register.shared_lessons
    of_levels = register.latest_of_each_group([e for e in shared if not facts_of(e.task.level)])
    return list(dict.fromkeys([*of_levels, *register.latest_of_each_group(shared)]))


def usual_choice(latest: Sequence[Lesson]) -> set[str]:
    """Every group's task or else the whole class's, if it is of the last week that had any.

    A task of missed facts follows up the week's task, and does not take its place.
    """
    latest = [lesson for lesson in latest if not facts_of(lesson.task.level)] or latest
    newest = max(latest, key=lambda lesson: lesson.at)
    recent = [lesson for lesson in latest if lesson.is_in_the_week_of(newest)]
    return {lesson.task.id for lesson in [each for each in recent if each.group] or recent}


def choices(latest: Sequence[Lesson], chosen: Collection[str]) -> Element:
    def choice(lesson: Lesson) -> Element:
        task = lesson.task
        about = f"{isolated(task.name)} · {date_words(lesson.at / 1e6)}"
        label, report = group_name(lesson.group), reports(_INCLUDE, task.id)
        return switch(f"again-{task.id}", label, about, task.id in chosen, report)

    return h.div("#class-again.class-box")[[choice(lesson) for lesson in latest]]


class SetAgain(ClassPanel):
    kind = "again"

    def __init__(self, desk: Desk, place: PanelPlace) -> None:
        super().__init__(desk, place)
        self._switched: dict[str, bool] = {}

    def read(self, register: Register) -> bool:
        if latest := on_offer(register):
            self._latest = latest
        return bool(latest)

    @property
    def _chosen(self) -> dict[str, Lesson]:
        usual = usual_choice(self._latest)
        by_id = {lesson.task.id: lesson for lesson in self._latest}
        return {key: each for key, each in by_id.items() if self._switched.get(key, key in usual)}

    def contents(self) -> PanelContents:
        count = len(self._chosen)
        about = say("Each group gets its last task again, with a new deal.")
        label = say_count("Set {count} task", "Set {count} tasks", count)
        make = button(label, _SET(), sign="check", look="is-main", aria_disabled=unless(count > 0))
        body = [heading(say("Set again")), h.p[about], choices(self._latest, self._chosen)]
        return PanelContents(body, make)

    @handles(_INCLUDE)
    def _include(self, entry: Entry) -> None:
        self._switched[entry.name] = entry.value == "on"

    @handles(_SET)
    def _set(self) -> None:
        for lesson in self._chosen.values():
            self.book.set_task(dealt_again(lesson.task), lesson.audience)
        self.switch_to(PanelPlace(self.register.list.id, "codes"))
