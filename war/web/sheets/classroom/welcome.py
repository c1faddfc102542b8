"""A task's link opens here: the pupil gives a first name, or goes back to their work."""

from typing import Any

from war.classroom.pupil.task_games import Earlier, earlier_pupils
from war.classroom.records.results import LONGEST_NAME, first_name
from war.classroom.records.tasks import read_task
from war.link import LinkError
from war.text import isolated, say
from war.web.cardface import character
from war.web.devices import address
from war.web.dom import find, listen
from war.web.legacy import Intent
from war.web.markup import escape, icon
from war.web.sheets.classroom.frame import Page, about, theirs
from war.web.sheets.host import Host


class Welcome:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._page = Page("welcome", say("A task from your teacher"), ("task",))
        listen(self._page.body, "submit", self._begin)

    def open(self, link: str) -> None:
        try:
            self._task = task = read_task(link)
        except LinkError as error:
            self._host.act(Intent("refusal", str(error)))
            return
        carry_on, others = _ways_back(earlier_pupils(self._host.session.store, task))
        self._page.show(
            f'<div class="class-hello">{character("owl", "happy")}'
            f"<div><h3>{theirs(task.name)}</h3><p>{about(task)}</p></div></div>"
            f'<div id="pupil-namesakes" role="status"></div>{carry_on}'
            f'<form class="class-box"><label for="pupil-name">'
            f"{escape(say('What is your first name?'))}</label>"
            f'<input type="text" id="pupil-name" dir="auto" maxlength="{LONGEST_NAME}" '
            'autocomplete="off" autocapitalize="words" autocorrect="off" spellcheck="false" '
            'enterkeyhint="go" aria-describedby="pupil-mistake">'
            '<p id="pupil-mistake" class="mistake" role="alert"></p>'
            f'<button class="button is-main">{icon("play")}{escape(say("Start"))}</button></form>'
            + others
        )
        if not carry_on:
            find("#pupil-name").focus()
        address.show(task.link)

    def _begin(self, event: Any) -> None:
        event.preventDefault()
        field = find("#pupil-name")
        name, earlier = (
            first_name(field.value),
            earlier_pupils(self._host.session.store, self._task),
        )
        namesakes = [pupil for pupil in earlier if pupil.is_called(name)]
        if name and not namesakes:
            self._page.close()
            self._host.act(Intent("begin-task", f"{self._task.link} {name}"))
            return
        find("#pupil-namesakes").innerHTML = _is_that_you(namesakes) if namesakes else ""
        find("#pupil-mistake").textContent = (
            say("Not you? Add the first letter of your last name, then press Start.")
            if namesakes
            else say("Type your first name, then press Start.")
        )
        (find("#pupil-namesakes button") if namesakes else field).focus()


def _ways_back(pupils: list[Earlier]) -> tuple[str, str]:
    """Only a game in progress is on show. Other pupils' names are one press away."""
    latest = others = ""
    for pupil in pupils:
        name = isolated(pupil.label)
        if pupil.is_playing and pupil.is_latest:
            latest = _way_back(pupil, escape(say("Carry on as {name}", name=name)))
        else:
            others += _way_back(pupil, theirs(pupil.label))
    summary = f"<summary>{escape(say('I have played this here before'))}</summary>"
    return latest, f'<details>{summary}<div class="row">{others}</div></details>' * bool(others)


def _is_that_you(namesakes: list[Earlier]) -> str:
    name = isolated(namesakes[0].result.name)
    question = say("{name} has played this here. Is that you?", name=name)
    return f"<h3>{escape(question)}</h3>" + "".join(
        _way_back(pupil, escape(say("Yes, I am {name}", name=isolated(pupil.label))))
        for pupil in namesakes
    )


def _way_back(pupil: Earlier, label: str) -> str:
    intent = "carry-on" if pupil.is_playing else "result"
    return (
        f'<button type="button" class="button class-earlier" data-intent="{intent}" '
        f'data-value="{pupil.result.pupil}"><span>{label}</span> '
        f"<small>{escape(pupil.progress)}</small></button>"
    )
