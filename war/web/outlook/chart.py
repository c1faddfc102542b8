"""The chance over time: among the figures at the end, and over a replay's slider."""

from time import monotonic

from war.lab.win_chance import meter as chance
from war.lab.win_chance.story import ChanceStory, Need
from war.table.play.table import Table
from war.table.view.view import View
from war.web.dom import Painter, find, make, part
from war.web.outlook import chart_markup
from war.web.outlook.exporting import hear_exports, story_picture
from war.web.outlook.reckoner import Errand, load_styles, the_reckoner

_SECONDS_BETWEEN_DRAWINGS = 0.3


class Chart:
    """Its story is worked out only while it is on view, and is kept for the next look."""

    def __init__(self) -> None:
        load_styles()
        self._errand = Errand(self._failed)
        self._story: ChanceStory | None = None
        self._need: Need | None = None
        self._place, self._has_failed, self._drawn_at = "", False, 0.0
        self._element = make("<div></div>")
        hear_exports(part("ending"), "war-chance", self._picture)

    def show(self, table: Table, view: View | None) -> None:
        if view is None:
            self._errand.cancel()
            if self._place:
                self._element.remove()
            self._place, self._has_failed = "", False
            return
        story, last_round = self._story, table.step.rounds
        if not story or (story.table, story.last_round) != (table, last_round):
            self._errand.cancel()
            self._story = story = ChanceStory(table, last_round)
            self._needs, self._place = story.needs(), ""
            self._need = next(self._needs)
        place = "replay" if view.replay else "figures"
        if place != self._place or not self._element.isConnected:
            self._put_in(place, story)
        if view.replay:
            self._paint.attributes(
                "chance-now", style=f"--at:{view.rounds / max(1, last_round):.4f}"
            )
        if self._need and not (self._errand.is_running or self._has_failed):
            self._errand.start(self._work(story))

    def _put_in(self, place: str, story: ChanceStory) -> None:
        self._element.remove()
        if place == "replay":
            self._element = make(chart_markup.in_replay())
            part("replay").prepend(self._element)
        else:
            self._element = make(chart_markup.in_figures(story))
            find(".lead-story").before(self._element)
        self._place, self._paint = place, Painter(lambda name: find(f"#{name}"))
        self._draw(story)

    async def _work(self, story: ChanceStory) -> None:
        while self._need:
            rounds, games = self._need
            count, link = story.counts.get(rounds), chance.position_link(story.table, rounds)
            while not count or count.games < games:
                count = await the_reckoner().count_on(link, count, games)
            story.counts[rounds] = count
            self._need = next(self._needs, None)
            if not self._need or monotonic() > self._drawn_at + _SECONDS_BETWEEN_DRAWINGS:
                self._draw(story)

    def _draw(self, story: ChanceStory) -> None:
        self._drawn_at, paint = monotonic(), self._paint
        state = "failed" if self._has_failed else "done" if story.is_complete else "working"
        paint.attributes("chance-story", data_state=state)
        # In a replay the bands keep the order of the cards' chart, just below.
        lowest = 0 if self._place == "replay" else story.subject
        paint.fill("chance-lines", story.is_drawable and (story.lines, lowest), chart_markup.lines)
        paint.attributes("chance-lines", aria_label=chart_markup.description(story))
        paint.fill("chance-turn", story.turning_point and story, chart_markup.marker)
        words = chart_markup.caption if self._place == "replay" else chart_markup.verdict
        paint.text("chance-words", words(story, has_failed=self._has_failed))

    def _picture(self) -> str:
        story = self._story
        return story_picture(story, chart_markup.verdict(story)) if story else ""

    def _failed(self) -> None:
        self._has_failed = True
        if self._story and self._place:
            self._draw(self._story)
