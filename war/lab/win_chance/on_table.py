"""The meter and the chart on the table, and the one worker that they share."""

from war.lab.run.pool import Assignment, Pool
from war.lab.screens.charts import export_picture
from war.lab.win_chance import chart
from war.lab.win_chance.meter import FAILED, Meter, assumptions, is_offered, meter_markup, reading
from war.lab.win_chance.story import WinChanceStory
from war.table.play.table import Table
from war.table.view.view import View
from war.ui.actions import Entry
from war.ui.dialog import Host
from war.ui.parts import Drawing, Part, drawing

_STYLES = "win-chance"
# The stylesheet sets this property, so that nothing takes up room before it has come.
_ONCE_STYLED = "display:var(--win-chance-display,none)"


class WinChance:
    """Runs the meter and the chart, each only while it is on view."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._pool = Pool(host.device.workers, "win_chance", self._next_task, host.redraw)
        self._meter: Meter | None = None
        self._story: WinChanceStory | None = None
        self._place = ""
        self._notes: dict[str, str] = {}

    def follow(self, table: Table, view: View, *, has_meter: bool) -> None:
        """Starts on whatever this view needs. After a failure, a new need is a new try."""
        before, is_open = (self._meter, self._place), is_offered(table) and not view.pupil
        if not (is_open and has_meter and (view.replay or not view.outcome)):
            self._meter = None
        elif not self._meter or self._meter.table is not table:
            self._meter = Meter(table)
        if self._meter and view.phase != "skipping":
            self._meter.wanted = view.rounds
        place = "replay" if view.replay else "figures" if view.phase == "figures" else ""
        self._place, story = place if is_open else "", self._story
        if self._place and not (story and story.is_of(table)):
            self._story, self._notes = WinChanceStory(table, table.step.rounds), {}
        is_new = before != (self._meter, self._place)
        if is_new and self._place == "figures":
            self._host.device.files.prepare_to_copy()
        if is_new and self._pool.state == "stalled":
            self._pool.end()
        if self._work and (is_new or self._pool.state != "failed"):
            self._pool.wake()

    def parts(self, view: View) -> list[Part]:
        meter, story = self._meter, self._story if self._place == "replay" else None
        parts = [
            Part("heading", data_has_meter=meter is not None),
            Part("win-chance-meter", None if meter else "", hidden=not meter, style=_ONCE_STYLED),
            Part("win-chance-strip", None if story else "", hidden=not story),
        ]
        if meter:
            state = self._state(is_done=meter.is_done)
            markup = drawing(meter_markup, reading(meter.table, meter.tally), state == "failed")
            parts.append(Part("win-chance-meter", markup.on("meter", _STYLES), data_state=state))
        if story:
            # The bands keep the order of the cards' chart, just below.
            shown = self._chart(story, lowest=0)
            markup = drawing(chart.in_replay, shown, meter is not None).on("strip", _STYLES)
            style = f"{_ONCE_STYLED};--now:{view.rounds / max(1, story.last_round):.4f}"
            parts.append(Part("win-chance-strip", markup, data_state=shown.state, style=style))
        return parts

    def in_figures(self) -> Drawing | None:
        if self._place != "figures" or not (story := self._story):
            return None
        names, known = story.table.names.labels, assumptions(story.table.game.rules)
        note = "".join(self._notes.values())
        shown = self._chart(story, story.subject)
        return drawing(chart.in_figures, shown, names, known, note).on("figure", _STYLES)

    def export(self, asked: Entry) -> None:
        if self._story and self._story.is_complete:
            export_picture(self._host, asked, chart.story_picture(self._story), self._notes)

    @property
    def _work(self) -> Meter | WinChanceStory | None:
        if self._meter and not self._meter.is_done:
            return self._meter
        return self._story if self._place and self._story and not self._story.is_complete else None

    def _next_task(self) -> Assignment | None:
        return self._work.next_task() if self._work else None

    def _state(self, *, is_done: bool) -> str:
        has_failed = self._pool.state in ("failed", "stalled")
        return "done" if is_done else "failed" if has_failed else "working"

    def _chart(self, story: WinChanceStory, lowest: int) -> chart.Chart:
        state = self._state(is_done=story.is_complete)
        words = FAILED if state == "failed" else story.verdict
        return chart.Chart(story.lines, lowest, story.last_round, story.turning_point, words, state)
