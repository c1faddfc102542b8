"""Copy, PNG and SVG for the charts of the chance of winning."""

from collections.abc import Callable
from typing import Any

from war.lab.win_chance import meter as chance
from war.lab.win_chance.story import ChanceStory
from war.text import in_a_row, isolated, say
from war.web import chart_export
from war.web.dom import Element, find, listen


def hear_exports(container: Element, file_name: str, draw: Callable[[], str]) -> None:
    """`draw` gives the picture, or nothing while there is none."""

    def clicked(event: Any) -> None:
        if pressed := event.target.closest(f'[data-intent="{chart_export.INTENT}"]'):
            event.stopPropagation()
            kind, _ = pressed.getAttribute("data-value").split()
            if svg := draw():
                chart_export.export(kind, svg, file_name, find("p", pressed.parentElement))

    listen(container, "click", clicked)


def story_picture(story: ChanceStory, finding: str) -> str:
    from war.lab.charts.picture import Caption, picture
    from war.lab.win_chance import over_time, study

    record, labels = story.table.game.record, story.table.names.labels
    plot = over_time.plot(story.lines, story.turning_point)
    source = say(
        "{fewest} to {most} games from seed 0 for each point.",
        fewest=chance.FIRST_GAMES,
        most=chance.GAMES,
    )
    source = f"{source} {chance.assumptions(record.rules)}"
    seats = enumerate(map(isolated, labels), start=1)
    key = in_a_row(say("{seat}: {name}", seat=seat, name=name) for seat, name in seats)
    conditions = [key, in_a_row(study.deal(record))]
    return picture(plot, Caption(say("Chance of winning"), finding, conditions, source))
