"""A teacher's list of one class, and each change that can be made to it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from war.classroom.records.names import NameIndex, free_name, name_key
from war.classroom.records.tasks import short_id

MOST_PUPILS = 500


class Audience(NamedTuple):
    """Whom a task is for: a class, or one `group` or one `member` of it. It may be no class."""

    class_id: str = ""
    group: str = ""
    member: str = ""


class Member(NamedTuple):
    """A pupil on the list. `aliases` are their nicknames and earlier names.

    `own_tasks` were set for them alone.
    One who `has_left` is kept, unseen, so that their results are not asked about again.
    `at` is when this was last changed, in microseconds since 1970. `joined` is when they were added
    to a list that was already there, and `moved` when they last changed groups.
    """

    id: str
    name: str
    group: str = ""
    aliases: tuple[str, ...] = ()
    own_tasks: tuple[str, ...] = ()
    has_left: bool = False
    at: int = 0
    joined: int = 0
    moved: int = 0

    def also_called(self, *names: str) -> "Member":
        others = {name_key(name): name for name in (*self.aliases, *names)}
        others.pop(name_key(self.name), None)
        return self._replace(aliases=tuple(others.values()))

    def with_all_of(self, other: "Member") -> "Member":
        """Merges in another entry for this child, and keeps this one's name."""
        own_tasks = tuple(dict.fromkeys((*self.own_tasks, *other.own_tasks)))
        both = self._replace(
            group=self.group or other.group,
            own_tasks=own_tasks,
            joined=min(self.joined, other.joined),
            moved=max(self.moved, other.moved),
        )
        return both.also_called(other.name, *other.aliases)

    def not_called(self, name: str) -> "Member":
        return self._replace(
            aliases=tuple(a for a in self.aliases if name_key(a) != name_key(name))
        )


class ClassList(NamedTuple):
    """A class's members and tasks.

    `tasks` has the group that each was set for: "" for everybody, None for nobody here. `answers`
    has the member whom the teacher named for a result's `key` or `person`. `merges` has the id that
    each merged member now goes by, so that no file brings them back.
    """

    id: str
    name: str
    members: tuple[Member, ...]
    groups: tuple[str, ...]
    tasks: Mapping[str, str | None]
    answers: Mapping[str, str]
    merges: Mapping[str, str]
    at: int = 0

    @property
    def pupils(self) -> list[Member]:
        return [member for member in self.members if not member.has_left]

    def in_group(self, group: str) -> list[Member]:
        """The members of a `group` or, with none, everybody."""
        return [member for member in self.pupils if group in ("", member.group)]

    def member(self, member_id: str) -> Member:
        return {member.id: member for member in self.members}[member_id]

    def called(self, name: str) -> Member | None:
        return next((m for m in self.members if name_key(m.name) == name_key(name)), None)

    def with_member(self, member: Member) -> "ClassList":
        """The list with this member in place of the one with its id, or else at the end."""
        members = {each.id: each for each in (*self.members, member)}
        return self._replace(members=tuple(members.values()))

    def with_new_pupil(self, name: str, *, has_left: bool = False) -> "ClassList":
        """The list with a new pupil at its end, with a number if the name is taken."""
        label = free_name(name, {name_key(member.name) for member in self.members})
        return self.with_member(Member(short_id(), label, has_left=has_left))

    def fuller_names(self, names: Iterable[str]) -> dict[str, Member]:
        """The pupil whose name each of these completes, as Ada Lovelace does Ada.

        Only a list of most of the class completes any: a few names are newcomers.
        """
        index = NameIndex((name, name) for name in names)
        fitting: dict[str, list[Member]] = {}
        for member in self.pupils:
            if len(found := index.find(member.name)) == 1:
                fitting.setdefault(found[0], []).append(member)
        if len(fitting) <= max(len(self.pupils) / 2, 1):
            return {}
        alone = {name: members[0] for name, members in fitting.items() if len(members) == 1}
        return {name: member for name, member in alone.items() if not self.called(name)}

    def with_names(self, names: Iterable[tuple[str, str]]) -> "ClassList":
        """The list with these names added, each with its group.

        A name that is already here, or completes one, adds nobody. One given twice is two pupils.
        """
        changed, given, listed = self, set[str](), list(names)
        for name, member in self.fuller_names(name for name, _ in listed).items():
            changed = changed.with_member(member._replace(name=name))
        for name, group in listed:
            label = free_name(name, given)
            given.add(name_key(label))
            member = changed.called(label) or Member(short_id(), label)
            changed = changed.with_group(group)
            group_here = changed.group_called(group) or member.group
            changed = changed.with_member(member._replace(group=group_here, has_left=False))
        return changed

    def renamed(self, member_id: str, name: str) -> "ClassList":
        member = self.member(member_id)
        return self.with_member(member._replace(name=name).also_called(member.name))

    def merged(self, kept_id: str, other_id: str) -> "ClassList":
        """The list with two members, who were one child, made into one."""
        kept, other = self.member(kept_id), self.member(other_id)
        return self._replace(
            members=tuple(member for member in self.members if member is not other),
            answers={key: kept_id if to == other_id else to for key, to in self.answers.items()},
            merges={**self.merges, other_id: kept_id},
        ).with_member(kept.with_all_of(other))

    def group_called(self, name: str) -> str:
        return next((group for group in self.groups if name_key(group) == name_key(name)), "")

    def with_group(self, name: str) -> "ClassList":
        is_new = name and not self.group_called(name)
        return self._replace(groups=(*self.groups, name)) if is_new else self

    def with_group_renamed(self, old: str, new: str) -> "ClassList":
        """Renames a group. With no `new` name it is gone, and its tasks are the whole class's."""
        return self._replace(
            groups=tuple(filter(None, (new if group == old else group for group in self.groups))),
            members=tuple(m._replace(group=new) if m.group == old else m for m in self.members),
            tasks={task: new if group == old else group for task, group in self.tasks.items()},
        )

    def with_task(self, task_id: str, audience: Audience) -> "ClassList":
        def told(member: Member) -> Member:
            others = tuple(each for each in member.own_tasks if each != task_id)
            is_theirs = member.id == audience.member
            return member._replace(own_tasks=(*others, task_id) if is_theirs else others)

        group = audience.group if audience.class_id == self.id else None
        tasks = {**self.tasks, task_id: group}
        return self._replace(tasks=tasks, members=tuple(map(told, self.members)))

    def dated(self, before: "ClassList | None", now: int) -> "ClassList":
        """The list with the time on it, and on each member who has changed since `before`."""
        if before is None:
            return self._replace(members=tuple(m._replace(at=now) for m in self.members), at=now)
        earlier = {member.id: member for member in before.members}

        def with_times(member: Member) -> Member:
            was = earlier.get(member.id)
            if was is None:
                return member._replace(at=now, joined=member.joined if member.at else now)
            # A group that is renamed or removed has moved nobody.
            is_a_move = was.group in self.groups or member.group in before.groups
            if is_a_move and was.group != member.group:
                return member._replace(at=now, moved=now)
            return member if member == was else member._replace(at=now)

        return self._replace(members=tuple(map(with_times, self.members)), at=now)

    def is_the_same_class(self, other: "ClassList") -> bool:
        """Whether two lists are of one class, perhaps typed on two devices.

        Next year's class of that name is another.
        """
        if self.id == other.id:
            return True
        shared = sum(self.called(member.name) is not None for member in other.members)
        fewest = min(len(self.members), len(other.members))
        return name_key(self.name) == name_key(other.name) and shared > fewest / 2

    def joined_with(self, other: "ClassList") -> "ClassList":
        """Joins two copies of one class. Where they differ, the later change is kept."""
        merges = {**other.merges, **self.merges}
        ours, theirs = self._with_merges(merges), other._with_merges(merges)
        later, earlier = (theirs, ours) if theirs.at > ours.at else (ours, theirs)
        joined, ids = later._replace(id=self.id), {}
        for member in earlier.members:
            same = later._same_pupil(member, earlier) or member
            ids[member.id] = same.id
            if member.id == same.id:
                joined = joined.with_member(member if member.at > same.at else same)
            else:
                joined = joined.with_member(joined.member(same.id).with_all_of(member))
        answers = {key: ids[member_id] for key, member_id in earlier.answers.items()}
        tasks = {**earlier.tasks, **later.tasks}
        in_use = [*(member.group for member in joined.members), *tasks.values()]
        groups = tuple(dict.fromkeys([*later.groups, *filter(None, in_use)]))
        return joined._replace(groups=groups, tasks=tasks, answers=answers | dict(later.answers))

    def _with_merges(self, merges: Mapping[str, str]) -> "ClassList":
        changed = self
        for other_id, kept_id in merges.items():
            if other_id != kept_id and {other_id, kept_id} <= {m.id for m in changed.members}:
                changed = changed.merged(kept_id, other_id)
        return changed._replace(merges=merges)

    def _same_pupil(self, member: Member, theirs: "ClassList") -> Member | None:
        key, their_ids = name_key(member.name), {each.id for each in theirs.members}
        by_id = (each for each in self.members if each.id == member.id)
        by_name = (m for m in self.members if name_key(m.name) == key and m.id not in their_ids)
        by_alias = (each for each in self.members if key in map(name_key, each.aliases))
        return next(by_id, None) or next(by_name, None) or next(by_alias, None)


def new_class(name: str) -> ClassList:
    return ClassList(short_id(), name, (), (), {}, {}, {})
