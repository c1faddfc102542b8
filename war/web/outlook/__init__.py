"""The chance of winning on the table: the meter and the chart. Each loads when first wanted."""

from typing import TYPE_CHECKING

from war.app.session import Session
from war.table.view.view import View

if TYPE_CHECKING:
    from war.web.outlook.chart import Chart
    from war.web.outlook.meter import Meter


class Outlook:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._parts: tuple[Meter, Chart] | None = None

    def show(self, view: View) -> None:
        """A replay always has its meter."""
        table = self._session.table
        has_meter = bool(view.replay) or (
            self._session.settings.is_on("meter") and not view.outcome
        )
        has_chart = bool(view.replay) or view.phase == "figures"
        if not (has_meter or has_chart or self._parts):
            return
        from war.lab.win_chance.meter import is_offered

        if not self._parts:
            from war.web.outlook.chart import Chart
            from war.web.outlook.meter import Meter

            self._parts = Meter(), Chart()
        meter, chart = self._parts
        meter.show(table, view if has_meter and is_offered(table) else None)
        chart.show(table, view if has_chart and is_offered(table) else None)
