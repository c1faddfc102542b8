"""A task's link opens here: the pupil gives a first name, or goes back to their work."""

from collections.abc import Sequence

import htpy as h
from htpy import Element, Node

from war.classroom.frame import FULL_WINDOW, STYLES
from war.classroom.pupil.task_games import Earlier
from war.classroom.records.results import LONGEST_NAME, first_name
from war.classroom.records.tasks import Task
from war.markup.blocks import theirs
from war.markup.controls import icon, reports, sends
from war.markup.faces import character
from war.maths.topics import level_title
from war.text import isolated, say
from war.ui import intents
from war.ui.actions import Action, handles, nothing
from war.ui.dialog import Dialog, Sheet
from war.ui.intents import NameAndLink

_TYPE = Action("type", str)
_START = Action("start", nothing)


def welcome_sheet(
    task: Task, earlier: Sequence[Earlier], namesakes: Sequence[Earlier], mistake: str
) -> Sheet:
    """Only a game in progress is on show. Other pupils' work is one press away."""
    latest = next((each for each in earlier if each.is_playing and each.is_latest), None)
    others = [_way_back(each, theirs(each.label)) for each in earlier if each is not latest]
    body = [
        h.div(".class-hello")[
            character("owl", "happy"), h.div[h.h3[theirs(task.name)], h.p[level_title(task.level)]]
        ],
        h.div("#pupil-namesakes", role="status")[_is_that_you(namesakes)],
        latest
        and not namesakes
        and _way_back(latest, say("Carry on as {name}", name=isolated(latest.label))),
        _name_form(mistake, has_focus=latest is None),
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


def _is_that_you(namesakes: Sequence[Earlier]) -> Node:
    if not namesakes:
        return None
    name = isolated(namesakes[0].result.name)
    return [
        h.h3[say("{name} has played this here. Is that you?", name=name)],
        [_way_back(each, say("Yes, I am {name}", name=isolated(each.label))) for each in namesakes],
    ]


def _way_back(pupil: Earlier, label: Node) -> Element:
    action = intents.CARRY_ON if pupil.is_playing else intents.RESULT
    return h.button(".button.class-earlier", sends(action(pupil.result.pupil)))[
        h.span[label], " ", h.small[pupil.progress]
    ]


class Welcome(Dialog):
    id = "welcome"
    styles = STYLES

    def __init__(self, task: Task, earlier: Sequence[Earlier]) -> None:
        self._task, self._earlier = task, earlier
        self._typed = self._mistake = ""
        self._namesakes: list[Earlier] = []

    def sheet(self) -> Sheet:
        return welcome_sheet(self._task, self._earlier, self._namesakes, self._mistake)

    @handles(_TYPE)
    def _type(self, text: str) -> None:
        self._typed = text

    @handles(_START)
    def _start(self) -> None:
        name = first_name(self._typed)
        self._namesakes = [pupil for pupil in self._earlier if pupil.is_called(name)]
        if self._namesakes:
            self._mistake = say(
                "Not you? Add the first letter of your last name, then press Start."
            )
            self.focus = "#pupil-namesakes button"
        elif name:
            self.leave_for(intents.BEGIN_TASK(NameAndLink(self._task.link, name)))
        else:
            self._mistake, self.focus = (
                say("Type your first name, then press Start."),
                "#pupil-name",
            )
