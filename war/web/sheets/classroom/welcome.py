"""A task's link opens here: the pupil gives a first name, or goes back to their work."""

from typing import Any

from war.classroom.report import Taken, report
from war.classroom.results import LONGEST_NAME, first_name
from war.classroom.tasks import Task, read_task
from war.link import LinkError
from war.table.intents import Intent
from war.text import isolated, say
from war.web import address
from war.web.cardface import character
from war.web.dom import find, listen
from war.web.markup import button, escape, icon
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
        carry_on, others = self._earlier(task)
        self._page.show(
            f'<div class="class-hello">{character("owl", "happy")}'
            f"<div><h3>{theirs(task.name)}</h3><p>{about(task)}</p></div></div>{carry_on}"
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

    def _earlier(self, task: Task) -> tuple[str, str]:
        """Only a game in progress is on show. Other pupils' names are one press away."""
        everybody = self._host.session.store.pupils.newest_first()
        pupils = [pupil for pupil in everybody if pupil.result.task.id == task.id]
        rows = report(task, (Taken(pupil.at, pupil.result) for pupil in pupils)).rows
        playing = {pupil.result.pupil for pupil in pupils if pupil.game}
        latest = others = ""
        for label, _, result in rows:
            name, is_playing = isolated(label), result.pupil in playing
            if is_playing and result == pupils[0].result:
                latest = button(say("Carry on as {name}", name=name), "carry-on", result.pupil)
            else:
                others += button(name, "carry-on" if is_playing else "result", result.pupil)
        summary = f"<summary>{escape(say('I have played this here before'))}</summary>"
        listed = f'<details>{summary}<div class="row" translate="no">{others}</div></details>'
        return latest, listed * bool(others)

    def _begin(self, event: Any) -> None:
        event.preventDefault()
        field = find("#pupil-name")
        if name := first_name(field.value):
            self._page.close()
            self._host.act(Intent("begin-task", f"{self._task.link} {name}"))
        else:
            find("#pupil-mistake").textContent = say("Type your first name, then press Start.")
            field.focus()
