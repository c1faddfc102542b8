"""What inviting and joining share: choosing faces and names, and what the relay will see."""

from abc import abstractmethod
from collections.abc import Sequence

import htpy as h
from htpy import Element

from war.engine.seating import tidy_name
from war.markup.controls import reports, sends
from war.markup.faces import character
from war.markup.picker import name_input, picker
from war.table.words.cast import CHARACTERS
from war.text import all_of, say, say_count
from war.text.numbers import set_apart
from war.together.plan import Person
from war.ui.actions import Action, Entry, handles, number_or_none
from war.ui.dialog import Dialog, Sheet

_NAME = Action("name", Entry.read)
_CHANGE_FACE = Action("change-face", number_or_none)
_PICK_FACE = Action("pick-face", str)


def person_row(seat: int, person: Person, label: str) -> Element:
    """A face to press and a name to type. `label` says whose they are."""
    key, stock_name = f"name-{seat}", CHARACTERS[person.character]
    change = say("Change the animal: {name}", name=tidy_name(person.name) or stock_name)
    return h.div(".person", id=f"person-{seat}")[
        h.button(sends(_CHANGE_FACE(seat)), class_=f"hue-{seat}", aria_label=change)[
            character(person.character, "happy")
        ],
        h.label(for_=key)[label],
        name_input(key, label, person.name, stock_name, reports(_NAME, str(seat))),
    ]


def what_the_relay_sees(names: Sequence[str]) -> str:
    return say_count(
        "The relay at {relays} will see this device’s internet address, but no name or card.",
        "The relays at {relays} will see this device’s internet address, but no name or card.",
        len(names),
        relays=all_of(map(set_apart, names)),
    )


class PeopleDialog(Dialog):
    """A form with a `person_row` for some of `people`, and a page on which to pick a face.

    What is typed here is for this one game. The `taken` character cannot be picked.
    """

    styles = ("setup", "together")

    def __init__(self, people: list[Person], taken: str = "") -> None:
        self.people = people
        self._faces = {key: name for key, name in CHARACTERS.items() if key != taken}
        self._changing: int | None = None

    @abstractmethod
    def form(self) -> Sheet: ...

    def sheet(self) -> Sheet:
        form = self.form()
        if self._changing is None:
            return form
        names = {each.character: tidy_name(each.name) for each in self.people}
        labels = {key: names.get(key) or name for key, name in self._faces.items()}
        faces = picker(labels, self.people[self._changing].character, _PICK_FACE)
        title, back = say("Pick a character"), _CHANGE_FACE(None)
        return Sheet(title, faces, page="faces", back=back, address=form.address)

    @handles(_NAME)
    def _name(self, typed: Entry) -> None:
        seat = int(typed.name)
        self.people[seat] = self.people[seat]._replace(name=typed.value)

    @handles(_CHANGE_FACE)
    def _change_face(self, seat: int | None) -> None:
        if seat is None:
            self.focus = f"#person-{self._changing} button"
        self._changing = seat

    @handles(_PICK_FACE)
    def _pick_face(self, picked: str) -> None:
        if self._changing is not None:
            self.people = _with_face(self.people, self._changing, picked)
            self._change_face(None)


def _with_face(people: list[Person], seat: int, face: str) -> list[Person]:
    """Gives a seat a face.

    A named guest comes with their face. Anybody else who had it gets that seat's old one.
    """
    old = people[seat]
    named = next((each for each in people[1:] if each.character == face and each.name), None)
    if seat and named:
        places = {old: named, named: old}
        return [places.get(each, each) for each in people]
    faces = {old.character: face, face: old.character}
    return [Person(faces.get(character, character), name) for character, name in people]
