"""A pupil's result: a code to show the teacher, and the same as a link."""

from war.classroom.records.result_links import write_result
from war.classroom.records.results import Result
from war.maths.facts import read_fact
from war.maths.work import stars
from war.table.maths.praise import Schoolwork
from war.table.view.ending import Ending
from war.text import isolated, say, say_count
from war.web.awake import keep_awake
from war.web.dom import Element, listen
from war.web.markup import button, escape, icon
from war.web.maths.praise import stars_markup
from war.web.sheets.classroom.frame import Page, theirs
from war.web.sheets.host import Host
from war.web.sheets.link_sheet import draw_code, link_buttons, link_field
from war.web.styles import hide_until_styled

_FACTS_SHOWN = 3


def celebration(ending: Ending, work: Schoolwork, result: Result) -> str:
    """A task's game ends on its stars, and the code for all of the pupil's work so far."""
    earned = "".join(
        f"{stars_markup(stars(each.work), len(each.work))}<p>{escape(each.words)}</p>"
        for each in work.pupils
    )
    return (
        '<div class="class-ending"><div class="class-praise">'
        f'<h2 id="ending-title" tabindex="-1">{escape(ending.cheer)}</h2>{earned}'
        f"<small>{escape(ending.title)}</small></div>"
        '<button type="button" class="class-show" data-intent="result" '
        f'data-value="{result.pupil}"><span class="link-code" aria-hidden="true"></span>'
        f"{escape(say('Show your teacher, {name}', name=isolated(result.name)))}</button>"
        f'<div class="class-next">{_to_practise(result)}<div>{_next(result)}'
        f"{button(say('Send a link'), 'result', result.pupil, sign='share')}"
        '<button type="button" class="button is-round" data-intent="print" '
        f'aria-label="{escape(say("Print"))}">{icon("print")}</button></div></div></div>'
    )


def show_code(ending: Element, result: Result) -> None:
    hide_until_styled(ending, "class")
    draw_code(ending, write_result(result))


class HandIn:
    """The code as large as it can be, and the link."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._page = Page("hand-in-page", say("Show your teacher"), ())
        listen(self._page.dialog, "close", lambda _: keep_awake("result", self._page.dialog.open))

    def open(self, pupil_id: str) -> None:
        session = self._host.session
        pupil = session.store.pupils.get(pupil_id)
        if result := pupil.result if pupil else session.pupil:
            link = write_result(result)
            self._page.show(
                '<div class="link-code"></div><div class="class-beside">'
                f"<h3>{theirs(result.name)}</h3><p>{escape(_score(result))}</p>"
                f"<small>{escape(say('Or paste this link into your class’s chat.'))}</small>"
                f'<div class="row">{link_buttons()}</div>{link_field(link)}</div>',
                _next(result),
            )
            draw_code(self._page.body, link)
            keep_awake("result", True)


def _score(result: Result) -> str:
    return say_count(
        "{right} of {count} right first time.",
        "{right} of {count} right first time.",
        len(result.answers),
        right=result.right,
    )


def _to_practise(result: Result) -> str:
    facts = [read_fact(code).text for code in result.to_practise]
    shown = [*facts[:_FACTS_SHOWN], *["…"] * (len(facts) > _FACTS_SHOWN)]
    items = "".join(f"<li>{escape(fact)}</li>" for fact in shown)
    return f"<ul>{items}</ul>" * bool(facts)


def _next(result: Result) -> str:
    if result.to_practise:
        again = button(
            say("Practise these"), "carry-on", result.pupil, sign="star", style="is-main"
        )
    else:
        again = button(say("Play again"), "carry-on", result.pupil, sign="again")
    return again + button(say("Next pupil"), "task", result.task.link, sign="person")
