"""Each class with its tasks, and whose each result is. None of this is stored."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby
from time import localtime
from typing import NamedTuple

from war.classroom.records.class_lists import Audience, ClassList, Member
from war.classroom.records.names import NameIndex, name_key
from war.classroom.records.report import Report, Row, Taken, report
from war.classroom.records.results import TaskResult
from war.classroom.records.tasks import Task
from war.saves.classbook import Classbook, Folder
from war.saves.in_files import Versions

_MOST_LIKELY = 4
_SIX_DAYS = 6 * 24 * 3600 * 10**6


class Lesson:
    """A task, when it was set, and for whom.

    `owners` has the member that each result belongs to, by its `pupil`, unless that is in doubt.
    """

    def __init__(self, folder: Folder, audience: Audience, owners: dict[str, str]) -> None:
        (self.at, self.task), self.taken = folder
        self.audience, self.group, self.owners = audience, audience.group, owners

    def is_for(self, member: Member) -> bool:
        is_theirs = self.audience.member in ("", member.id) and self.group in ("", member.group)
        return is_theirs and _had_joined(member, self.at)

    def is_in_the_week_of(self, later: "Lesson") -> bool:
        return self.at > later.at - _SIX_DAYS

    @cached_property
    def day(self) -> tuple[int, ...]:
        return _day(self.at)

    @cached_property
    def results(self) -> dict[str, TaskResult]:
        """Each member's result. Of a pupil who began twice, it is the one that was taken first."""
        owned = (each for each in self.taken if each.result.pupil in self.owners)
        latest_first = sorted(owned, key=lambda each: each.at, reverse=True)
        return {self.owners[each.result.pupil]: each.result for each in latest_first}


class Doubt(NamedTuple):
    """Results that one answer will place, the latest first, and who is likely to have sent them."""

    results: tuple[TaskResult, ...]
    likely: tuple[Member, ...]


class Register:
    """One class. Its `lessons` are newest first."""

    def __init__(self, class_list: ClassList) -> None:
        self.list = class_list
        self.lessons: list[Lesson] = []
        names = ((m.id, name) for m in class_list.members for name in (m.name, *m.aliases))
        self._index = NameIndex(names)
        self._listed = NameIndex((member.id, member.name) for member in class_list.members)
        self._members = {member.id: member for member in class_list.members}

    def owners_of(self, folder: Folder) -> dict[str, str]:
        """The member that each result belongs to.

        Unless the teacher has placed it, a result is in doubt if another is for its member.
        So is a nickname or a shared name in a task of another group than its member's.
        """
        (at, task), taken = folder
        answers, placed, found = self.list.answers, {}, {}
        group = self.list.tasks.get(task.id)
        settled = (member for member in self.list.members if member.moved < at)
        others = {member.id for member in settled if group and member.group not in ("", group)}
        for _, result in taken:
            if result.key in answers:
                placed[result.pupil] = answers[result.key]
            elif (member := answers.get(result.person) or self._named(result.name, at)) and (
                member not in others or self._listed.find(result.name) == (member,)
            ):
                found[result.pupil] = member
        claims = Counter([*placed.values(), *found.values()])
        return placed | {pupil: member for pupil, member in found.items() if claims[member] == 1}

    def knows(self, taken: Iterable[Taken]) -> int:
        """How many of these results have a name that is on the list."""
        return sum(bool(self._index.find(each.result.name)) for each in taken)

    def lesson(self, task_id: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.task.id == task_id), None)

    def report(self, lesson: Lesson) -> Report:
        names = {member.id: member.name for member in self.list.members}
        listed = {pupil: names[member_id] for pupil, member_id in lesson.owners.items()}
        repeated = listed.keys() - {result.pupil for result in lesson.results.values()}
        counted = (each for each in lesson.taken if each.result.pupil not in repeated)
        repeats = [Row(listed[r.pupil], at, r) for at, r in lesson.taken if r.pupil in repeated]
        return report(lesson.task, counted, listed)._replace(repeats=tuple(repeats))

    def instead_of(self, lesson: Lesson, member: Member) -> TaskResult | None:
        """A pupil's result in another group's task of that day, as before they changed groups."""
        if not lesson.group:
            return None
        others = (each for each in self._days[lesson.day] if each.group not in ("", lesson.group))
        return next(filter(None, (each.results.get(member.id) for each in others)), None)

    @cached_property
    def _days(self) -> dict[tuple[int, ...], list[Lesson]]:
        return {day: list(lessons) for day, lessons in groupby(self.lessons, lambda each: each.day)}

    def missing(self, lesson: Lesson) -> list[Member]:
        absent = (m for m in self.list.pupils if lesson.is_for(m) and m.id not in lesson.results)
        return [member for member in absent if not self.instead_of(lesson, member)]

    @property
    def shared_lessons(self) -> list[Lesson]:
        """The tasks that were set for more than one pupil."""
        return [lesson for lesson in self.lessons if not lesson.audience.member]

    def latest_of_each_group(self, lessons: Sequence[Lesson]) -> list[Lesson]:
        """Each group's latest of these tasks. The whole class's comes first."""
        latest = {lesson.group: lesson for lesson in reversed(lessons)}
        return [latest[group] for group in ("", *self.list.groups) if group in latest]

    def current(self) -> list[Lesson]:
        """Each group's task of the last day on which any was set, or one of that week yet to do."""
        latest = self.latest_of_each_group(self.shared_lessons)
        return [
            each
            for newest in self.shared_lessons[:1]
            for each in latest
            if each.day == newest.day or (each.is_in_the_week_of(newest) and not each.taken)
        ]

    def doubts(self) -> list[Doubt]:
        """The questions for the teacher.

        A name that fits nobody is asked about once for each group. One that fits two is asked about
        once for each device and group.
        """
        found: dict[str, list[TaskResult]] = {}
        for lesson in self.lessons:
            for _, result in lesson.taken:
                if result.pupil not in lesson.owners:
                    who = result.person if self._index.find(result.name) else name_key(result.name)
                    key = f"{who}:{lesson.group}"
                    # Two results of one task may be two children.
                    is_second = any(each.task == result.task for each in found.get(key, ()))
                    found.setdefault(result.key if is_second else key, []).append(result)
        by_name = sorted(found.values(), key=lambda results: name_key(results[0].name))
        return [Doubt(tuple(results), self._likely(results[0])) for results in by_name]

    def was_answered(self, result: TaskResult) -> bool:
        """Whether a result was placed by the teacher's answer, and not by a name on the list."""
        aliases = (name_key(name) for member in self.list.members for name in member.aliases)
        return result.person in self.list.answers or name_key(result.name) in aliases

    def answered(self, result: TaskResult, member: Member) -> ClassList:
        """The list once a doubt is settled. It remembers the device and the name.

        Whatever had been placed under that name stays where it is, but for the member's other
        result in this task, which is now in doubt.
        """
        key = name_key(result.name)
        staying = {
            each.key: owner
            for each, owner in self._placed()
            if name_key(each.name) == key and (each.task, owner) != (result.task, member.id)
        }
        moved = dict.fromkeys((result.key, result.person), member.id)
        changed = self.list.with_member(self._known_as(member, result.name))
        return changed._replace(answers={**changed.answers, **staying, **moved})

    def corrected(self, result: TaskResult, member: Member, *, in_every_task: bool) -> ClassList:
        """The list once a result has been moved, alone or with all that was remembered of it."""
        changed, keys = self.list.with_member(member), [result.key]
        if in_every_task:
            theirs = {each.key: to for each, to in self._placed() if each.person == result.person}
            # What the teacher gave to a namesake on that device stays theirs.
            owner = theirs.get(result.key)
            same = [key for key, to in theirs.items() if to == owner]
            if owner:
                changed = changed.with_member(changed.member(owner).not_called(result.name))
            is_listed = Register(changed).knows([Taken(0, result)])
            changed = changed.with_member(member if is_listed else member.also_called(result.name))
            keys += [result.person, *same]
        return changed._replace(answers={**changed.answers, **dict.fromkeys(keys, member.id)})

    def _named(self, name: str, at: int) -> str | None:
        """The only member whom a name fits. A namesake who joined after that time is no rival."""
        named = self._index.find(name)
        if len(named) > 1:
            named = tuple(each for each in named if _had_joined(self._members[each], at))
        return named[0] if len(named) == 1 else None

    def _known_as(self, member: Member, name: str) -> Member:
        return member if member.id in self._index.find(name) else member.also_called(name)

    def _placed(self) -> list[tuple[TaskResult, str]]:
        return [
            (result, lesson.owners[result.pupil])
            for lesson in self.lessons
            for _, result in lesson.taken
            if result.pupil in lesson.owners
        ]

    def _likely(self, result: TaskResult) -> tuple[Member, ...]:
        lesson, start = self.lesson(result.task.id), name_key(result.name)[:1]
        missing = self.missing(lesson) if lesson else []
        if found := self._index.find(result.name):
            return tuple(sorted(map(self.list.member, found), key=lambda m: m not in missing))
        alike = [member for member in missing if name_key(member.name).startswith(start)]
        return tuple(missing if len(missing) <= _MOST_LIKELY else alike[:_MOST_LIKELY])


class School:
    """Every class on this device. `loose` are the tasks that belong to none, newest first."""

    def __init__(self, book: Classbook) -> None:
        self.folders = book.folders()
        self.registers = [Register(each) for each in book.classes.lists()]
        self.loose: list[Lesson] = []
        for folder in self.folders:
            if register := self._class_of(folder):
                owners = register.owners_of(folder)
                audience = _audience(register.list, folder[0].task.id, owners)
                register.lessons.append(Lesson(folder, audience, owners))
            else:
                self.loose.append(Lesson(folder, Audience(), {}))

    @cached_property
    def versions(self) -> Versions:
        return {
            filed.task.id: {each.result.pupil: each.result.practised for each in taken}
            for filed, taken in self.folders
            if taken
        }

    def register(self, subject: str) -> Register | None:
        """The class with that id, or with a task that has it."""
        found = (r for r in self.registers if r.list.id == subject or r.lesson(subject))
        return next(found, None)

    def usual(self) -> Register | None:
        """The class whose list, or whom a task is for, was last changed."""
        return max(self.registers, key=lambda register: register.list.at, default=None)

    def report(self, task: Task) -> Report:
        register = self.register(task.id)
        if register and (lesson := register.lesson(task.id)):
            return register.report(lesson)
        return report(task, (t for each in self.loose if each.task == task for t in each.taken))

    def _class_of(self, folder: Folder) -> Register | None:
        """The class of a task. One set for no list belongs to the class with most of its names."""
        (_, task), taken = folder
        if told := [each for each in self.registers if each.list.tasks.get(task.id) is not None]:
            return max(told, key=lambda register: register.list.at)
        known = {r: r.knows(taken) for r in self.registers if task.id not in r.list.tasks}
        best = [register for register, count in known.items() if count == max(known.values())]
        return best[0] if len(best) == 1 and known[best[0]] > len(taken) / 2 else None


def _day(at: int) -> tuple[int, ...]:
    return localtime(at / 1e6)[:3]


def _had_joined(member: Member, at: int) -> bool:
    """Whether a member was on the list by the end of that day."""
    return member.joined <= at or _day(member.joined) == _day(at)


def _audience(class_list: ClassList, task_id: str, owners: dict[str, str]) -> Audience:
    """Whom a task is for.

    One that was set for no list is taken to be a group's if only that group handed it in.
    """
    if (group := class_list.tasks.get(task_id)) is not None:
        alone = (member.id for member in class_list.members if task_id in member.own_tasks)
        return Audience(class_list.id, group, next(alone, ""))
    handed_in = set(owners.values())
    groups = {member.group for member in class_list.members if member.id in handed_in}
    return Audience(class_list.id, groups.pop() if len(groups) == 1 < len(handed_in) else "")


def names_in(lessons: Sequence[Lesson]) -> list[str]:
    """Each name that these tasks' results have, as often as any one task has it."""
    names: dict[tuple[str, int], str] = {}
    for lesson in lessons:
        seen = Counter[str]()
        for _, result in lesson.taken:
            key = name_key(result.name)
            seen[key] += 1
            names.setdefault((key, seen[key]), result.name)
    return [names[key] for key in sorted(names)]
