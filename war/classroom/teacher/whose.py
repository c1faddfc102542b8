"""Asking whose a result is, and putting a wrong match right."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from war.classroom.frame import score_words
from war.classroom.records.class_lists import ClassList, Member
from war.classroom.records.results import TaskResult
from war.classroom.register import Doubt, Register
from war.classroom.teacher.blocks import day, heading
from war.classroom.teacher.panel import GO, ClassPanel, Desk, PanelContents
from war.classroom.teacher.places import PanelPlace
from war.markup.blocks import remark, theirs
from war.markup.controls import button, options, reports, switch
from war.text import isolated, say, say_count
from war.ui.actions import Action, Entry, handles
from war.ui.parts import unless

# The name of an entry is a result's key. An answer is a member's id, _NEW or _NOBODY.
_ANSWER = Action("answer", Entry.read)
_CHOOSE = Action("choose", Entry.read)
_ALL_OF_THEM = Action("all-of-them", str)
_NEW, _NOBODY = "new", "nobody"
# The rest come up as these are answered.
_MOST_ASKED = 12


def call_to_answer(register: Register | None) -> Node:
    """A way to the questions, if there are any."""
    if register is None:
        return None
    count = sum(len(lesson.taken) - len(lesson.owners) for lesson in register.lessons)
    words = say_count("{count} result needs a name.", "{count} results need a name.", count)
    ask = button(say("Who is it?"), GO(PanelPlace(register.list.id, "whose")), sign="person")
    return (
        h.div("#class-doubts.class-box.class-call.is-due")[h.p[h.b[words]], ask] if count else None
    )


def question(register: Register, doubt: Doubt, chosen: str, *more: Node) -> Element:
    result = doubt.results[0]

    def answer(label: Node, value: str, look: str = "") -> Element:
        return button(label, _ANSWER(Entry(result.key, value)), look=look)

    pupils = [("", say("Choose from the list")), *((m.id, m.name) for m in register.list.pupils)]
    select = h.select(reports(_CHOOSE, result.key), aria_label=say("Choose from the list"))
    confirm = _ANSWER(Entry(result.key, chosen))
    return h.section(".class-box.class-question", id=f"whose-{result.task.id}-{result.pupil}")[
        h.h4[say("Who is “{name}”?", name=isolated(result.name))],
        h.ul[[_evidence(register, each) for each in doubt.results[:3]]],
        more,
        h.div(".row")[[answer(_label(member), member.id, "is-main") for member in doubt.likely]],
        h.div(".row")[
            select[options(pupils, chosen)],
            button(say("That pupil"), confirm, aria_disabled=unless(bool(chosen))),
        ],
        h.div(".row")[answer(say("A new pupil"), _NEW), answer(say("Not in this class"), _NOBODY)],
    ]


def _label(member: Member) -> Node:
    return [theirs(member.name), member.group and [" ", h.small[theirs(member.group)]]]


def _evidence(register: Register, result: TaskResult) -> Node:
    lesson = register.lesson(result.task.id)
    if lesson is None:
        return None
    return h.li[
        lesson.group and h.b[theirs(lesson.group)],
        h.span[theirs(result.task.name)],
        day(lesson.at),
        h.span[score_words(result.right, len(result.answers))],
    ]


class _Asking(ClassPanel):
    kind = "whose"

    def __init__(self, desk: Desk, place: PanelPlace) -> None:
        super().__init__(desk, place)
        self.doubts: Sequence[Doubt] = ()
        self.chosen: dict[str, str] = {}

    @handles(_CHOOSE)
    def _choose(self, entry: Entry) -> None:
        self.chosen[entry.name] = entry.value

    @handles(_ANSWER)
    def answer(self, entry: Entry) -> None:
        register = self.register
        result = next(each.results[0] for each in self.doubts if each.results[0].key == entry.name)
        if entry.value in (_NEW, _NOBODY):
            added = register.list.with_new_pupil(result.name, has_left=entry.value == _NOBODY)
            member = added.members[-1]
        else:
            member = register.list.member(entry.value)
        name = isolated(result.name)
        words = (
            say("{name} is not in this class.", name=name)
            if entry.value == _NOBODY
            else say("{name} is {pupil}.", name=name, pupil=isolated(member.name))
        )
        self.change(self.placed(result, member), words)

    def placed(self, result: TaskResult, member: Member) -> ClassList:
        return self.register.answered(result, member)


class Questions(_Asking):
    """Asks about every result of a class that is in doubt."""

    def read(self, register: Register) -> bool:
        self.doubts = register.doubts()[:_MOST_ASKED]
        return True

    def contents(self) -> PanelContents:
        asked = [
            question(self.register, doubt, self.chosen.get(doubt.results[0].key, ""))
            for doubt in self.doubts
        ]
        done = remark("owl", "happy", say("Every result has its pupil."))
        body = [heading(say("Who is it?")), h.div(".class-questions")[asked or done]]
        return PanelContents(body, self.undo_footer())


class Correction(_Asking):
    """Corrects one result, which may have been given to the wrong pupil."""

    def opened(self) -> None:
        super().opened()
        self._moves_all = any(self.register.was_answered(d.results[0]) for d in self.doubts)

    def read(self, register: Register) -> bool:
        lesson = register.lesson(self.place.subject)
        found = [
            t.result for t in (lesson.taken if lesson else ()) if t.result.pupil == self.place.item
        ]
        if lesson and found:
            self.doubts = [Doubt((found[0],), ())]
            self._owner = lesson.owners.get(self.place.item)
        return bool(found)

    def contents(self) -> PanelContents:
        [doubt], class_list = self.doubts, self.register.list
        result = doubt.results[0]
        owner = self._owner and isolated(class_list.member(self._owner).name)
        now = owner and h.p[say("It counts for {name}.", name=owner)]
        about = say("Off, only this result moves.")
        label = say("The same for this name on that device, in every task")
        everything = switch("class-all", label, about, self._moves_all, reports(_ALL_OF_THEM))
        asked = question(self.register, doubt, self.chosen.get(result.key, ""), now, everything)
        return PanelContents([heading(say("Who is it?")), asked], self.undo_footer())

    def placed(self, result: TaskResult, member: Member) -> ClassList:
        return self.register.corrected(result, member, in_every_task=self._moves_all)

    @handles(_ALL_OF_THEM)
    def _choose_all(self, switched: str) -> None:
        self._moves_all = switched == "on"
