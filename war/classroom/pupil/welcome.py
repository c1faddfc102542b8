"""A task's link opens here: the pupil gives a first name, or goes back to their work."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Element, Node

from war.classroom.frame import FULL_WINDOW, STYLES
from war.classroom.pupil.task_games import Earlier, earlier_pupils, known_pupils
from war.classroom.records.names import name_key
from war.classroom.records.results import LONGEST_NAME, first_name
from war.classroom.records.tasks import Task
from war.markup.blocks import theirs
from war.markup.controls import button, icon, reports, sends
from war.markup.faces import character
from war.maths.topics import level_title
from war.saves import Store
from war.text import isolated, say
from war.ui import intents
from war.ui.actions import Action, handles, nothing
from war.ui.dialog import Dialog, Sheet
from war.ui.intents import NameAndLink

_TYPE = Action("type", str)
_BEGIN_AS = Action("begin-as", str)
_START = Action("start", nothing)
# The latest names. Any other can be typed.
_OFFERED = 32


class Welcoming(NamedTuple):
    """What the welcome shows.

    `earlier` pupils have begun this task here, and `known` names have done other tasks.
    """

    task: Task
    earlier: Sequence[Earlier]
    known: Sequence[str]


def welcome_sheet(welcoming: Welcoming, asked: str, mistake: str) -> Sheet:
    """The sheet that asks for a pupil's name.

    `asked` is a typed name that this device knows. Work that is not in hand is a press away.
    """
    task, earlier, known = welcoming
    latest = next((each for each in earlier if each.is_playing and each.is_latest), None)
    others = [_way_back(each, theirs(each.label)) for each in earlier if each is not latest]
    names = [
        button(theirs(name), _BEGIN_AS(name)) for name in sorted(known[:_OFFERED], key=name_key)
    ]
    ways_in = [
        latest and _way_back(latest, say("Carry on as {name}", name=isolated(latest.label))),
        bool(names)
        and h.div("#pupil-known")[h.h3[say("Is your name here?")], h.div(".row")[names]],
    ]
    body = [
        h.div(".class-hello")[
            character("owl", "happy"), h.div[h.h3[theirs(task.name)], h.p[level_title(task.level)]]
        ],
        h.div("#pupil-namesakes", role="status")[asked and _is_that_you(welcoming, asked)],
        None if asked else ways_in,
        _name_form(mistake, has_focus=not (latest or known)),
        bool(others)
        and h.details("#pupil-earlier")[
            h.summary[say("I have played this here before")], h.div(".row")[others]
        ],
    ]
    return Sheet(say("A task from your teacher"), body, look=FULL_WINDOW, address=task.link)


def _name_form(mistake: str, *, has_focus: bool) -> Element:
    field = h.input(
        "#pupil-name",
        reports(_TYPE),
        type="text",
        dir="auto",
        maxlength=LONGEST_NAME,
        autofocus=has_focus,
        autocomplete="off",
        autocapitalize="words",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="go",
        aria_describedby="pupil-mistake",
    )
    return h.form("#pupil-form.class-box", reports(_START))[
        h.label(for_="pupil-name")[say("What is your first name?")],
        field,
        h.p("#pupil-mistake.mistake", role="alert")[mistake],
        h.button(".button.is-main")[icon("play"), say("Start")],
    ]


def _is_that_you(welcoming: Welcoming, name: str) -> Node:
    def yes(label: str) -> str:
        return say("Yes, I am {name}", name=isolated(label))

    if namesakes := [pupil for pupil in welcoming.earlier if pupil.is_called(name)]:
        question = say("{name} has played this here. Is that you?", name=isolated(name))
        return [h.h3[question], [_way_back(each, yes(each.label)) for each in namesakes]]
    question = say("{name} has used this device before. Is that you?", name=isolated(name))
    return [h.h3[question], button(yes(name), _BEGIN_AS(name))]


def _way_back(pupil: Earlier, label: Node) -> Element:
    action = intents.CARRY_ON if pupil.is_playing else intents.RESULT
    return h.button(".button.class-earlier", sends(action(pupil.result.pupil)))[
        h.span[label], " ", h.small[pupil.progress]
    ]


class Welcome(Dialog):
    id = "welcome"
    styles = STYLES

    def __init__(self, task: Task, store: Store) -> None:
        earlier = earlier_pupils(store, task)
        self._names = {key: result.name for key, result in known_pupils(store).items()}
        known = [n for n in self._names.values() if not any(each.is_called(n) for each in earlier)]
        self._welcoming = Welcoming(task, earlier, known)
        self._typed = self._asked = self._mistake = ""

    def sheet(self) -> Sheet:
        return welcome_sheet(self._welcoming, self._asked, self._mistake)

    @handles(_TYPE)
    def _type(self, text: str) -> None:
        self._typed = text

    @handles(_START)
    def _start(self) -> None:
        name = first_name(self._typed)
        self._asked = self._names.get(name_key(name), "")
        if self._asked:
            self._mistake = say(
                "Not you? Add the first letter of your last name, then press Start."
            )
            self.focus = "#pupil-namesakes button"
        elif name:
            self._begin_as(name)
        else:
            self._mistake, self.focus = (
                say("Type your first name, then press Start."),
                "#pupil-name",
            )

    @handles(_BEGIN_AS)
    def _begin_as(self, name: str) -> None:
        self.leave_for(intents.BEGIN_TASK(NameAndLink(self._welcoming.task.link, name)))
