"""Making a class list, or adding to one, from typed or pasted names."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from war.classroom.records.class_lists import MOST_PUPILS, ClassList, new_class
from war.classroom.records.names import name_key
from war.classroom.records.pasted_names import Listed, read_names
from war.classroom.register import School, names_in
from war.classroom.teacher.blocks import heading, text_field
from war.classroom.teacher.panel import Desk, Panel, PanelContents
from war.classroom.teacher.places import PanelPlace
from war.engine.seating import tidy_name
from war.markup.blocks import theirs
from war.markup.controls import button, reports
from war.text import isolated, say, say_count
from war.ui.actions import Action, handles, nothing

_NAME = Action("name", str)
_TYPE = Action("type", str)
_FROM_RESULTS = Action("from-results", nothing)
_ADD = Action("add", nothing)
_LONGEST_TEXT = 100_000


class Typed(NamedTuple):
    """What has been typed. `class_name` is None when the names are for a class that has one."""

    class_name: str | None
    text: str = ""
    mistake: str = ""


def names_form(typed: Typed, preview: Node, *, has_results: bool) -> Element:
    label = say("Type or paste the names, one on each line, or columns of a spreadsheet.")
    field = h.textarea("#class-names", reports(_TYPE), rows=9, dir="auto", spellcheck="false")
    form = h.div[
        typed.class_name is not None
        and h.div(".field.is-wide")[
            h.label(for_="class-name")[say("Name of the class")],
            text_field("class-name", typed.class_name, reports(_NAME), placeholder=say("My class")),
        ],
        h.label(for_="class-names")[label],
        field[typed.text],
        h.p("#class-mistake.mistake", role="alert")[typed.mistake],
        has_results and button(say("Use the names in my results"), _FROM_RESULTS(), sign="chart"),
        h.small[
            say("The list stays on this device, and in files that you save. No link holds it.")
        ],
    ]
    return h.div("#class-adding.class-taking")[form, h.div[preview]]


def _preview(names: Sequence[Listed], class_list: ClassList) -> Node:
    """The names as they were read. One that adds nobody to the list says so."""
    keys = {name_key(member.name) for member in class_list.pupils}
    fuller = class_list.fuller_names(name for name, _ in names)

    def label(name: str) -> Node:
        if name_key(name) in keys:
            return say("{name} is on the list already.", name=isolated(name))
        if name in fuller:
            return say("{name} is {pupil}.", name=isolated(fuller[name].name), pupil=isolated(name))
        return theirs(name)

    count = say_count("{count} pupil", "{count} pupils", len(names)) if names else ""
    listed = [h.li[label(name), group and [" ", h.small[theirs(group)]]] for name, group in names]
    return [h.p("#class-tally", role="status")[count], h.ul(".class-names")[listed[:MOST_PUPILS]]]


class AddingNames(Panel):
    """The panel that adds names to a class. With no subject, it makes a new class."""

    kind = "names"

    def __init__(self, desk: Desk, place: PanelPlace) -> None:
        super().__init__(desk, place)
        self._list = self.book.classes.get(place.subject)
        self.parent = PanelPlace(place.subject, "list") if self._list else PanelPlace()
        self._typed = Typed(None if self._list else "")
        self._names: list[Listed] = []

    def load(self) -> bool:
        self._in_results = names_in(School(self.book).loose)
        return True

    def contents(self) -> PanelContents:
        title = say("Add pupils") if self._list else say("New class")
        preview = _preview(self._names, self._list or self._new_class())
        form = names_form(self._typed, preview, has_results=bool(self._in_results))
        save = button(say("Save the list"), _ADD(), sign="check", look="is-main")
        return PanelContents([heading(title), form], save)

    @handles(_NAME)
    def _name(self, name: str) -> None:
        self._typed = self._typed._replace(class_name=name)

    @handles(_TYPE)
    def _type(self, text: str) -> None:
        is_too_long = len(text) > _LONGEST_TEXT
        self._names = [] if is_too_long else read_names(text)
        too_much = say("That is too much text. Paste it a part at a time.")
        self._typed = self._typed._replace(text=text, mistake=too_much if is_too_long else "")

    @handles(_FROM_RESULTS)
    def _use_the_results(self) -> None:
        before = self._typed.text.splitlines()
        self._type("\n".join([*before, *(name for name in self._in_results if name not in before)]))

    @handles(_ADD)
    def _add(self) -> None:
        class_list = self.book.classes.get(self.place.subject) or self._new_class()
        if mistake := self._typed.mistake or _mistake(self._names):
            self._typed, self.focus = self._typed._replace(mistake=mistake), "#class-names"
            return
        self.book.classes.keep(class_list.with_names(self._names))
        if self._list or self.desk.trail.previous == PanelPlace():
            self.back()
        else:
            self.switch_to(PanelPlace(class_list.id))

    def _new_class(self) -> ClassList:
        return new_class(tidy_name(self._typed.class_name or "") or say("My class"))


def _mistake(names: Sequence[Listed]) -> str:
    if not names:
        return say("There is no name here yet.")
    if len(names) > MOST_PUPILS:
        return say("That is too much text. Paste it a part at a time.")
    return ""
