"""One pupil over the weeks, which prints on one sheet, and the whole class as a sheet each."""

from collections.abc import Sequence
from time import time

import htpy as h
from htpy import Element, Node

from war.classroom.frame import score_words
from war.classroom.progress import TaskScore, latest_marks, missed_by_one, results_of, scores_of
from war.classroom.records.class_lists import Audience, Member
from war.classroom.register import Register
from war.classroom.teacher.blocks import band_of, box, day, heading
from war.classroom.teacher.class_table import NOT_HANDED_IN
from war.classroom.teacher.fact_grid import fact_grids
from war.classroom.teacher.panel import GO, PRINT, SWITCH_TO, ClassPanel, PanelContents
from war.classroom.teacher.places import PanelPlace
from war.classroom.teacher.teach_next import MOST_MISSED, SET_FACTS, bars, set_these, task_of_facts
from war.markup.blocks import remark, theirs
from war.markup.controls import button, round_button
from war.maths.topics import level_title
from war.text import isolated, say
from war.ui.actions import handles

# As many as fit on the sheet.
_MOST_SCORES = 12


def pupil_sheet(register: Register, member: Member, *, is_alone: bool) -> Element:
    """One pupil's sheet.

    Nothing on it tells of another child. One that `is_alone` on the screen has its controls.
    """
    results, name = results_of(register, member), theirs(member.name)
    shaky = missed_by_one(results)[:MOST_MISSED]
    about = h.p[h.span[theirs(register.list.name)], " ", day(int(time() * 1e6))]
    title = h.div(".class-title")[h.div[heading(name) if is_alone else h.h3[name], about]]
    if not results:
        nothing = remark("owl", "calm", say("Nothing has been handed in yet."))
        return h.article(".class-pupil")[title, nothing]
    scores = scores_of(register, member)[-_MOST_SCORES:]
    to_practise = [bars(shaky, of_pupils=False), is_alone and set_these(shaky)]
    practice = to_practise if shaky else h.p[say("No fact is shaky.")]
    small_print = (
        say("Scores are answers right first time. They measure accuracy, not speed."),
        say("A fact is secure if it was right first time in the last task that asked it."),
    )
    return h.article(".class-pupil")[
        title,
        box("class-scores", say("Scores over the weeks"), _scores(scores, member, is_alone)),
        box("class-missed", say("What to practise"), practice),
        box("class-met", say("Facts met"), fact_grids(latest_marks(results))),
        h.small[" ".join(small_print)],
    ]


def _scores(scores: Sequence[TaskScore], member: Member, can_be_moved: bool) -> Element:
    return h.ol[[_score(each, member, can_be_moved) for each in scores]]


def _score(score: TaskScore, member: Member, can_be_moved: bool) -> Element:
    """A task's score, named by its level, since a task's own name may hold a child's."""
    lesson, result = score
    about = h.p[h.b[level_title(lesson.task.level)], " ", h.small[day(lesson.at)]]
    if result is None:
        return h.li[about, h.span(".class-absent")[NOT_HANDED_IN]]
    right, asked = result.right, len(result.answers)
    whose = say("Not by {name}?", name=isolated(member.name))
    ask = GO(PanelPlace(lesson.task.id, "whose", result.pupil))
    return h.li[
        about,
        h.i(f".is-{band_of(right, asked).look}", style=f"--share:{right / max(asked, 1):.2f}"),
        h.span[score_words(right, asked)],
        can_be_moved and round_button(whose, ask, "help", title=whose),
    ]


class PupilPage(ClassPanel):
    kind = "pupil"

    def read(self, register: Register) -> bool:
        pupils = register.list.pupils
        ids = [member.id for member in pupils]
        if self.place.item not in ids:
            return False
        number = ids.index(self.place.item)
        self._sheet = str(pupil_sheet(register, pupils[number], is_alone=True))
        self._next = self.place._replace(item=ids[(number + 1) % len(ids)])
        return True

    def contents(self) -> PanelContents:
        footer = [
            button(say("Next pupil"), SWITCH_TO(self._next), sign="person"),
            button(say("Print"), PRINT(), sign="print", look="is-main"),
        ]
        return PanelContents(self._sheet, footer)

    @handles(SET_FACTS)
    def _set_facts(self, level: str) -> None:
        self.set_task(task_of_facts(level), Audience(self.register.list.id, member=self.place.item))


class PupilSheets(ClassPanel):
    kind = "sheets"

    def read(self, register: Register) -> bool:
        sheets = [pupil_sheet(register, each, is_alone=False) for each in register.list.pupils]
        self._sheets: Node = str(h.fragment[sheets])
        return True

    def contents(self) -> PanelContents:
        return PanelContents(
            self._sheets, button(say("Print"), PRINT(), sign="print", look="is-main")
        )
