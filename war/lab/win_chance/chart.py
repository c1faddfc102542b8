"""The chance over a whole game: among the figures at its end, over a replay, and as a picture."""

from itertools import accumulate
from operator import add
from typing import NamedTuple

import htpy as h
from htpy import Node

from war.lab.charts.figures import round_step
from war.lab.charts.picture import Caption, picture
from war.lab.charts.plots import Flag, Plot, SeriesPanel
from war.lab.screens.charts import export_buttons
from war.lab.win_chance.meter import STUDY, assumptions
from war.lab.win_chance.story import Lines, WinChanceStory
from war.lab.win_chance.study import deal
from war.lab.win_chance.tally import FIRST_GAMES, USUAL_GAMES
from war.markup.controls import round_button, sends
from war.text import in_a_row, isolated, say
from war.text.numbers import numeral, percentage
from war.ui import intents
from war.ui.actions import Entry
from war.ui.parts import flag

_TITLE = say("Chance of winning")
_BOLT = h.svg(viewBox="0 0 24 24", aria_hidden="true")[h.path(d="M14 2 5 14h6l-1 8 9-12h-6z")]
_MOST_TICKS = 8


class Chart(NamedTuple):
    """A chart of chances. The band of the `lowest` seat has an edge that rises with its chance."""

    lines: Lines
    lowest: int
    last_round: int
    turning_point: int | None
    words: str
    state: str

    @property
    def upwards(self) -> list[int]:
        return sorted(range(len(self.lines)), key=lambda seat: seat != self.lowest)


def in_replay(chart: Chart, has_meter: bool) -> Node:
    words = _TITLE if chart.turning_point is None else _turning_point(chart)
    toggle = intents.SET(Entry("meter", "off" if has_meter else "on"))
    meter = say("Chance meter")
    return [
        h.p("#win-chance-words")[say("Could not start") if chart.state == "failed" else words],
        round_button(meter, toggle, "meter", title=meter, aria_pressed=flag(has_meter)),
        _plot(chart),
        h.p(".win-chance-tags", aria_hidden="true")[h.b[say("Chance")], h.b[say("Cards")]],
        round_button(STUDY, intents.STUDY(), "lab", title=STUDY),
    ]


def in_figures(chart: Chart, names: tuple[str, ...], known: str, note: str) -> Node:
    """The chart among a game's figures, with what it assumes and a `note` of its last export."""
    key = [h.li[h.i(f".hue-{seat}"), h.bdi[names[seat]]] for seat in reversed(chart.upwards)]
    rounds = [h.span[say("Round {round}", round=at)] for at in (0, chart.last_round)]
    return h.section("#win-chance-figure", data_state=chart.state)[
        h.h3[_TITLE],
        h.p(".win-chance-axis", aria_hidden="true")[[h.span[percentage(n)] for n in (1, 0.5, 0)]],
        _plot(chart),
        h.ul(".key")[key],
        h.p(".win-chance-rounds", aria_hidden="true")[rounds],
        h.p("#win-chance-words")[chart.words],
        h.small[known],
        export_buttons(intents.EXPORT_WIN_CHANCE, "win-chance", _TITLE, note),
    ]


def _plot(chart: Chart) -> Node:
    label, marker = f"{say('The chance of winning over time.')} {chart.words}", None
    if turn := chart.turning_point:
        name, place = _turning_point(chart), f"--at:{turn / chart.last_round:.4f}"
        marker = h.button(sends(intents.LOOK_BACK(turn)), aria_label=name, title=name, style=place)
    return h.div(".win-chance-plot")[
        h.div(".win-chance-lines", role="img", aria_label=label)[
            any(chart.lines) and _bands(chart)
        ],
        h.i,
        marker[_BOLT] if marker else None,
    ]


def _bands(chart: Chart) -> Node:
    """A band for each seat. What is left above the top one is the chance that nobody wins."""
    width, bands = max(1, chart.last_round), []
    rounds = [at for at, _ in chart.lines[0]]
    shares = ([share for _, share in chart.lines[seat]] for seat in chart.upwards)
    tops = accumulate(shares, lambda below, own: list(map(add, below, own)))
    for seat, top in zip(chart.upwards, tops, strict=True):
        edge = [(at, 100 * (1 - share)) for at, share in zip(rounds, top, strict=True)]
        sides = [(width * 2, edge[-1][1]), (width * 2, 110), (-width, 110), (-width, edge[0][1])]
        points = " ".join(f"{x},{y:.1f}" for x, y in edge + sides)
        bands.append(h.polygon(f".hue-{seat}", points=points))
    frame = h.svg(viewBox=f"0 0 {width} 100", preserveAspectRatio="none", aria_hidden="true")
    return frame[bands[::-1], h.path(d=f"M0 50H{width}")]


def _turning_point(chart: Chart) -> str:
    return say("Turning point: round {round}", round=chart.turning_point)


def story_picture(story: WinChanceStory) -> str:
    """The chart as a picture. Each seat has a panel, which is named by its number."""
    record, last, turn = story.table.game.record, max(1, story.last_round), story.turning_point
    flags = [Flag(100 * turn / last, say("Turning point"), numeral(turn))] if turn else []
    panels = [
        SeriesPanel(
            str(seat), line=[(100 * at / last, 100 * share) for at, share in line], flags=flags
        )
        for seat, line in enumerate(story.lines, start=1)
    ]
    rounds = range(0, last + 1, round_step(last / _MOST_TICKS))
    x_ticks = [(100 * at / last, numeral(at)) for at in rounds]
    y_ticks = [(n, percentage(n / 100)) for n in ((0, 50, 100) if len(panels) <= 4 else (0,))]
    source = say(
        "{fewest} to {most} games from seed 0 for each point.", fewest=FIRST_GAMES, most=USUAL_GAMES
    )
    seats = enumerate(map(isolated, story.table.names.labels), start=1)
    key = in_a_row(say("{seat}: {name}", seat=seat, name=name) for seat, name in seats)
    conditions, known = [key, in_a_row(deal(record))], assumptions(record.rules)
    caption = Caption(_TITLE, story.verdict, conditions, f"{source} {known}")
    return picture(Plot(panels, x_ticks, y_ticks, say("Rounds"), _TITLE), caption)
