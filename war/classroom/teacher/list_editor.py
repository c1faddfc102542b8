"""The class list: renaming, grouping, merging and removing pupils."""

import htpy as h
from htpy import Element, Node

from war.classroom.records.class_lists import ClassList, Member
from war.classroom.records.names import name_key
from war.classroom.register import Register
from war.classroom.teacher.blocks import box, heading, text_field
from war.classroom.teacher.panel import GO, ClassPanel, Desk, PanelContents
from war.classroom.teacher.places import PanelPlace
from war.engine.seating import tidy_name
from war.markup.blocks import theirs
from war.markup.controls import button, icon, options, reports, round_button
from war.text import isolated, say, say_count
from war.text.numbers import numeral
from war.ui.actions import Action, Entry, handles, nothing
from war.ui.parts import flag, unless

# The name of an entry is a member's id, or a group's number.
_RENAME_CLASS = Action("rename-class", str)
_RENAME = Action("rename", Entry.read)
_FORGET_ALIAS = Action("forget-alias", Entry.read)
_PUT_IN_GROUP = Action("put-in-group", Entry.read)
_REMOVE = Action("remove", str)
_ADD_GROUP = Action("add-group", nothing)
_RENAME_GROUP = Action("rename-group", Entry.read)
_REMOVE_GROUP = Action("remove-group", str)
_CHOOSE_TO_MERGE = Action("choose-to-merge", Entry.read)
_MERGE = Action("merge", nothing)
_DELETE = Action("delete-class", nothing)


def list_editor(class_list: ClassList, to_merge: dict[str, str]) -> Node:
    pupils = class_list.pupils
    name = text_field("class-name", class_list.name, reports(_RENAME_CLASS, when_left=True))
    add = button(say("Add pupils"), GO(PanelPlace(class_list.id, "add")), sign="new")
    return [
        heading(say("Class list")),
        h.div(".class-box.field.is-wide")[
            h.label(for_="class-name")[say("Name of the class")], name
        ],
        box("class-groups", say("Groups"), _groups(class_list)),
        box(
            "class-members",
            say_count("{count} pupil", "{count} pupils", len(pupils)),
            h.ul[[_member(each, class_list.groups) for each in pupils]],
            add,
        ),
        len(pupils) > 1
        and box("class-merge", say("One child, twice?"), _merging(pupils, to_merge)),
        h.div(".row")[
            button(say("New class"), GO(PanelPlace("", "add")), sign="class"),
            button(say("Delete this list"), _DELETE(), sign="bin", look="is-danger"),
        ],
    ]


def _groups(class_list: ClassList) -> Element:
    def group_row(number: int, group: str) -> Element:
        report = reports(_RENAME_GROUP, str(number), when_left=True)
        label = say("Name of group {number}", number=number + 1)
        return h.div[
            text_field(f"class-group-{number}", group, report, aria_label=label),
            h.span(".class-count")[numeral(len(class_list.in_group(group)))],
            round_button(say("Remove {name}", name=isolated(group)), _REMOVE_GROUP(group), "bin"),
        ]

    rows = [group_row(*each) for each in enumerate(class_list.groups)]
    return h.div[rows, button(say("Add a group"), _ADD_GROUP(), sign="new")]


def _member(member: Member, groups: tuple[str, ...]) -> Element:
    name, report = isolated(member.name), reports(_RENAME, member.id, when_left=True)
    choices = [
        button(
            theirs(group),
            _PUT_IN_GROUP(Entry(member.id, "" if group == member.group else group)),
            aria_pressed=flag(group == member.group),
        )
        for group in groups
    ]
    aliases = [
        button(
            [theirs(alias), icon("close")],
            _FORGET_ALIAS(Entry(member.id, alias)),
            aria_label=say("Forget the name {name}", name=isolated(alias)),
        )
        for alias in member.aliases
    ]
    label = say("Name of {name}", name=name)
    return h.li(id=f"member-{member.id}")[
        text_field(f"name-{member.id}", member.name, report, aria_label=label),
        round_button(say("Remove {name}", name=name), _REMOVE(member.id), "bin"),
        bool(groups) and h.div(".class-choices", role="group", aria_label=member.name)[choices],
        bool(aliases) and h.div(".class-aliases")[h.small[say("Also called")], aliases],
    ]


def _merging(pupils: list[Member], chosen: dict[str, str]) -> Element:
    names = [("", "…"), *((member.id, member.name) for member in pupils)]

    def choice(key: str, label: str) -> Element:
        select = h.select(reports(_CHOOSE_TO_MERGE, key), id=f"class-{key}", translate="no")
        return h.div[h.label(for_=f"class-{key}")[label], select[options(names, chosen.get(key))]]

    are_two = len(set(chosen.values()) - {""}) == 2
    return h.div[
        choice("other", say("This name")),
        choice("kept", say("is the same child as")),
        button(say("Merge"), _MERGE(), aria_disabled=unless(are_two)),
    ]


class ListEditor(ClassPanel):
    kind = "list"

    def __init__(self, desk: Desk, place: PanelPlace) -> None:
        super().__init__(desk, place)
        self._to_merge: dict[str, str] = {}

    def read(self, register: Register) -> bool:
        here = {member.id for member in register.list.pupils}
        self._to_merge = {key: id_ for key, id_ in self._to_merge.items() if id_ in here}
        return True

    def contents(self) -> PanelContents:
        return PanelContents(list_editor(self._list, self._to_merge), self.undo_footer())

    @property
    def _list(self) -> ClassList:
        return self.register.list

    @handles(_RENAME_CLASS)
    def _rename_class(self, typed: str) -> None:
        if name := self._free_name(typed, [], self._list.name):
            self.change(self._list._replace(name=name))

    @handles(_RENAME)
    def _rename(self, entry: Entry) -> None:
        member = self._list.member(entry.name)
        taken = [each.name for each in self._list.pupils if each is not member]
        if name := self._free_name(entry.value, taken, member.name):
            self.change(self._list.renamed(member.id, name))

    @handles(_RENAME_GROUP)
    def _rename_group(self, entry: Entry) -> None:
        old = self._list.groups[int(entry.name)]
        taken = [group for group in self._list.groups if group != old]
        if name := self._free_name(entry.value, taken, old):
            self.change(self._list.with_group_renamed(old, name))

    def _free_name(self, typed: str, taken: list[str], old: str) -> str:
        """Returns the name if it can be used. Otherwise it says why not, and returns ""."""
        name = tidy_name(typed)
        if name and name_key(name) not in map(name_key, taken):
            return name
        refusal = say("{name} is on the list already.", name=isolated(name)) if name else ""
        self.tell(f"{refusal} {say('The name is still {name}.', name=isolated(old))}".strip())
        return ""

    @handles(_FORGET_ALIAS)
    def _forget_alias(self, entry: Entry) -> None:
        changed = self._list.with_member(self._list.member(entry.name).not_called(entry.value))
        self.change(changed, say("Removed: {name}", name=isolated(entry.value)))

    @handles(_PUT_IN_GROUP)
    def _put_in_group(self, entry: Entry) -> None:
        self.change(
            self._list.with_member(self._list.member(entry.name)._replace(group=entry.value))
        )

    @handles(_REMOVE)
    def _remove(self, member_id: str) -> None:
        member = self._list.member(member_id)
        changed = self._list.with_member(member._replace(has_left=True))
        self.change(changed, say("Removed: {name}", name=isolated(member.name)))

    @handles(_ADD_GROUP)
    def _add_group(self) -> None:
        count = len(self._list.groups)
        names = (say("Group {number}", number=number + 1) for number in range(count, 2 * count + 1))
        self.change(self._list.with_group(next(n for n in names if not self._list.group_called(n))))
        self.focus = f"#class-group-{count}"

    @handles(_REMOVE_GROUP)
    def _remove_group(self, group: str) -> None:
        removed = say("Removed: {name}", name=isolated(group))
        self.change(self._list.with_group_renamed(group, ""), removed)

    @handles(_CHOOSE_TO_MERGE)
    def _choose_to_merge(self, entry: Entry) -> None:
        self._to_merge[entry.name] = entry.value

    @handles(_MERGE)
    def _merge(self) -> None:
        kept, other = (self._list.member(self._to_merge[key]) for key in ("kept", "other"))
        words = say("{name} is {pupil}.", name=isolated(other.name), pupil=isolated(kept.name))
        self._to_merge = {}
        self.change(self._list.merged(kept.id, other.id), words)

    @handles(_DELETE)
    def _ask_to_delete(self) -> None:
        self.ask_to_delete(
            say("Delete the list of {name}?", name=isolated(self._list.name)),
            say("Its tasks and results stay on this device."),
            lambda: self.book.classes.delete(self._list.id),
        )
