"""A teacher's class lists."""

from collections.abc import Iterable
from typing import Any

from war.classroom.records.class_lists import Audience, ClassList, Member
from war.classroom.records.tasks import is_id
from war.saves.values import Values, checked, checked_list, to_json


class Classes:
    def __init__(self, values: Values) -> None:
        self._values, self._storage = values, values.storage

    def lists(self) -> list[ClassList]:
        """The class lists, sorted by name."""
        found = filter(None, map(self.get, self._storage.names("class:")))
        return sorted(found, key=lambda each: each.name.casefold())

    def get(self, class_id: str) -> ClassList | None:
        return self._values.read(f"class:{class_id}", decode_class)

    def keep(self, changed: ClassList) -> None:
        self._put(changed.dated(self.get(changed.id), self._values.stamp()))

    def delete(self, class_id: str) -> None:
        self._storage.remove(f"class:{class_id}")

    def set_for(self, task_id: str, audience: Audience) -> None:
        for each in self.lists():
            if task_id in each.tasks or audience.class_id in (each.id, ""):
                self.keep(each.with_task(task_id, audience))

    def merge(self, theirs: Iterable[ClassList]) -> int:
        """Adds what a file holds, and returns how many lists that added or changed."""
        changed, here, now = 0, self.lists(), self._values.stamp()
        for each in theirs:
            # A clock that is ahead of this one must not win over every later change.
            members = tuple(member._replace(at=min(member.at, now)) for member in each.members)
            other = each._replace(members=members, at=min(each.at, now))
            same = (candidate for candidate in here if candidate.is_the_same_class(other))
            ours = self.get(other.id) or next(same, None)
            joined = ours.joined_with(other) if ours else other
            if ours is None or _undated(joined) != _undated(ours):
                self._put(joined)
                changed += 1
        return changed

    def _put(self, class_list: ClassList) -> None:
        self._storage.put(f"class:{class_list.id}", to_json(encode_class(class_list)))


def _undated(class_list: ClassList) -> ClassList:
    return class_list._replace(at=0, members=tuple(m._replace(at=0) for m in class_list.members))


def encode_class(class_list: ClassList) -> dict[str, Any]:
    return class_list._asdict() | {"members": [each._asdict() for each in class_list.members]}


def decode_class(value: Any) -> ClassList:
    members = tuple(map(_decode_member, checked(checked(value, dict)["members"], list)))
    groups = checked_list(value["groups"], str)
    tasks, answers = checked(value["tasks"], dict), checked(value["answers"], dict)
    in_use = [*(member.group for member in members), *tasks.values()]
    ids = {member.id for member in members}
    if not all(group in (None, "", *groups) for group in in_use):
        raise ValueError("A class list names a group that it does not have.")
    if not all(checked(member_id, str) in ids for member_id in answers.values()):
        raise ValueError("A class list names a pupil that it does not have.")
    merges = {key: checked(kept, str) for key, kept in checked(value["merges"], dict).items()}
    name, at = checked(value["name"], str), checked(value["at"], int)
    return ClassList(_id(value), name, members, groups, tasks, answers, merges, at)


def _decode_member(value: Any) -> Member:
    return Member(
        _id(checked(value, dict)),
        checked(value["name"], str),
        checked(value["group"], str),
        checked_list(value["aliases"], str),
        checked_list(value["own_tasks"], str),
        checked(value["has_left"], bool),
        checked(value["at"], int),
        checked(value.get("joined", 0), int),
        checked(value.get("moved", 0), int),
    )


def _id(value: dict[str, Any]) -> str:
    if not is_id(found := checked(value["id"], str)):
        raise ValueError("A class or a pupil has no proper id.")
    return found
