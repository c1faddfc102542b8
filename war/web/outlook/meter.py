"""The meter in the heading. It follows the rounds that have been collected, and never leads."""

from itertools import accumulate

from war.lab.win_chance import meter as chance
from war.lab.win_chance.meter import FIRST_GAMES, GAMES, Count
from war.table.play.table import Table
from war.table.view.view import View
from war.text import say
from war.web.dom import Painter, find, make, part
from war.web.outlook.reckoner import Errand, load_styles, the_reckoner

_BANDS = "".join(f'<i class="hue-{seat}"></i>' for seat in reversed(range(8)))
_MARKUP = (
    '<div id="meter" class="outlook" role="img" hidden><p><span id="meter-label"></span> '
    f'<b id="meter-figure"></b></p><div id="meter-bar">{_BANDS}</div>'
    '<small id="meter-knows"></small></div>'
)


class Meter:
    def __init__(self) -> None:
        load_styles()
        part("lead").after(make(_MARKUP))
        self._paint = Painter(lambda name: find(f"#{name}"))
        self._errand = Errand(self._failed)
        self._table: Table | None = None
        self._wanted = self._counted = 0
        self._count: Count | None = None
        self._has_failed = False

    def show(self, table: Table, view: View | None) -> None:
        self._paint.attributes("meter", hidden=view is None)
        self._paint.attributes("heading", data_has_meter=view is not None)
        if view is None or table is not self._table:
            self._errand.cancel()
            self._table, self._count, self._has_failed = table, None, False
        if view is None:
            return
        self._wanted = view.rounds
        self._draw(table)
        is_due = not (self._is_up_to_date or self._has_failed or view.phase == "skipping")
        if is_due and not self._errand.is_running:
            self._errand.start(self._catch_up(table))

    @property
    def _is_up_to_date(self) -> bool:
        return bool(self._count and (self._counted, self._count.games) == (self._wanted, GAMES))

    async def _catch_up(self, table: Table) -> None:
        while not self._is_up_to_date:
            rounds = self._wanted
            count = self._count if rounds == self._counted else None
            link = chance.position_link(table, rounds)
            count = await the_reckoner().count_on(link, count, GAMES)
            # Under a fast Autoplay, a figure a few rounds old is better than none at all.
            while count.games < FIRST_GAMES:
                count = await the_reckoner().count_on(link, count, GAMES)
            self._count, self._counted = count, rounds
            self._draw(table)

    def _draw(self, table: Table) -> None:
        paint, count = self._paint, self._count
        paint.attributes("meter", data_state=self._state)
        if not paint.is_new("reading", (table, count, self._has_failed)):
            return
        label, figure, in_full = chance.reading(table, count)
        in_full = chance.FAILED if self._has_failed else in_full
        paint.text("meter-label", label)
        paint.text("meter-figure", "?" if self._has_failed else figure)
        paint.text(
            "meter-knows", say("Could not start") if self._has_failed else chance.KNOWS_IN_BRIEF
        )
        paint.attributes("meter", aria_label=in_full, title=in_full)
        reaches = enumerate(accumulate(count.shares if count else ()))
        paint.attributes("meter-bar", style=";".join(f"--to-{s}:{to:.3f}" for s, to in reaches))

    @property
    def _state(self) -> str:
        return "failed" if self._has_failed else "done" if self._is_up_to_date else "working"

    def _failed(self) -> None:
        self._count, self._has_failed = None, True
        if self._table:
            self._draw(self._table)
