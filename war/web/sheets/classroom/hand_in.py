"""A pupil's result: a code to show the teacher, and the same as a link."""

from war.classroom.records.result_links import write_result
from war.classroom.records.results import Result
from war.text import say, say_count
from war.web.devices.awake import keep_awake
from war.web.dom import listen
from war.web.markup import button, escape
from war.web.sheets.classroom.frame import Page, theirs
from war.web.sheets.host import Host
from war.web.sheets.link_sheet import draw_code, link_buttons, link_field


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


def _next(result: Result) -> str:
    if result.to_practise:
        again = button(
            say("Practise these"), "carry-on", result.pupil, sign="star", style="is-main"
        )
    else:
        again = button(say("Play again"), "carry-on", result.pupil, sign="again")
    return again + button(say("Next pupil"), "task", result.task.link, sign="person")
