"""Gathers what each room shows on the table: the frame, the notices and the ending."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from htpy import Node

from war.app.session import Session
from war.family.album import Prize
from war.family.prize import prize_markup, scenes_button
from war.family.score import Score, score_markup
from war.family.switch import switch_part
from war.table.screens import ending as endings
from war.table.screens.frame import frame, notices_markup
from war.table.view.ending import Ending
from war.table.view.view import Layout, View
from war.table.words.cast import CHARACTERS
from war.ui.dialog import Host
from war.ui.parts import Drawing, Part, drawing, flag

if TYPE_CHECKING:
    from war.classroom.records.results import TaskResult
    from war.family.tactics.offers import Offers
    from war.lab.win_chance.on_table import WinChance


class Panels:
    """The panels on the table.

    Those of maths, playing together and the chance of winning come with the extras.
    """

    def __init__(self, session: Session, host: Host, has_extras: Callable[[], bool]) -> None:
        self._session, self._host, self._has_extras = session, host, has_extras
        self.win_chance: WinChance | None = None
        self._has_had_maths = False

    def parts(self, view: View) -> list[Part]:
        settings = self._session.settings
        notices = self._session.notices(has_update=self._host.device.offline.has_update())
        return [
            *frame(view),
            *self._offer(view),
            scenes_button(view),
            switch_part(self._session.household, view),
            *self._together(view),
            *self._desk(view),
            *self._win_chance(view),
            Part("mute", aria_pressed=flag(not settings.is_on("sound"))),
            Part("speed", value=settings["speed"]),
            Part("notices", drawing(notices_markup, notices), data_aside=bool(view.lesson)),
            Part("ending", self._ending(view), hidden=view.ending is None),
        ]

    def _offer(self, view: View) -> list[Part]:
        """Offers the animals and Little ones to a first visit, until its first flip."""
        if not self._session.is_first_visit or view.kind != "deal":
            return [Part("html", data_offer=False)]
        mine = view.layout.seats[0].character
        animals = [Part(f"be-{each}", aria_pressed=flag(each == mine)) for each in CHARACTERS]
        return [Part("html", data_offer=True), *animals]

    def _together(self, view: View) -> list[Part]:
        if not view.layout.together:
            empty = [Part(name, "") for name in ("together-tools", "greeting", "reactions")]
            return [Part("app", data_together=None), *empty]
        from war.together.screens.tools import together_parts

        return together_parts(view, self._session.saved, self._session.live)

    def _desk(self, view: View) -> list[Part]:
        # The game after one of maths must clear the desk.
        self._has_had_maths |= view.layout.mode == "maths"
        if not self._has_had_maths:
            return []
        from war.table.maths.desk import desk_parts

        return desk_parts(view)

    def _win_chance(self, view: View) -> list[Part]:
        has_meter = self._session.settings.is_on("meter")
        if not self.win_chance:
            if not ((has_meter or view.replay or view.phase == "figures") and self._has_extras()):
                return []
            from war.lab.win_chance.on_table import WinChance

            self.win_chance = WinChance(self._host)
        self.win_chance.follow(self._session.table, view, has_meter=has_meter)
        return self.win_chance.parts(view)

    def _ending(self, view: View) -> Drawing | str:
        if not (ending := view.ending):
            return ""
        page = f"{view.phase} {self._session.saved.id}"
        if ending.work and view.pupil:
            site = self._host.device.address.site_address()
            return drawing(_of_a_task, ending, view.pupil, site).on(page, "maths", "class")
        styles: tuple[str, ...] = ("maths",) if ending.work else ()
        if view.phase == "figures":
            chart = self.win_chance.in_figures() if self.win_chance else None
            styles += chart.styles if chart else ()
            return drawing(_figures, view.layout, ending, chart).on(page, *styles)
        # In maths it is the work that is cheered, whoever won the cards.
        score = None if ending.work else self._session.score
        styles = ("family",) if score else styles
        offers = self._offers() if view.layout.hand else None
        styles += ("tactics",) if offers else ()
        prize = self._session.prize
        return drawing(_celebration, view.layout, ending, score, prize, offers).on(page, *styles)

    def _offers(self) -> "Offers":
        from war.family.tactics.offers import at_the_end
        from war.family.tactics.progress import Progress

        session = self._session
        return at_the_end(session.saved, session.table, Progress(session.store.profiles.current))


def _celebration(
    layout: Layout,
    ending: Ending,
    score: Score | None,
    prize: Prize | None,
    offers: "Offers | None",
) -> Node:
    sticker = prize_markup(prize if ending.sticker else None)
    if not ending.work:
        onward, more = (offers.banner, offers.buttons) if offers else (None, None)
        between_people = score and score_markup(score)
        return endings.celebration(layout, ending, sticker, between_people, onward, more)
    from war.table.maths import ending as marks

    return marks.celebration(layout, ending, ending.work, sticker)


def _figures(layout: Layout, ending: Ending, chart: Drawing | None) -> Node:
    win_chance = chart.draw(*chart.state) if chart else None
    if not ending.work:
        return endings.story_of_the_game(layout, ending, win_chance)
    from war.table.maths import ending as marks

    story = endings.story_of_the_game(layout, ending, win_chance, marks.summary(ending.work))
    return [story, marks.printout(ending.work)]


def _of_a_task(ending: Ending, result: "TaskResult", site: str) -> Node:
    from war.classroom.pupil.ending import task_ending

    return ending.work and task_ending(ending, ending.work, result, site)
