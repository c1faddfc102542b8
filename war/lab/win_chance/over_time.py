"""The chance over a whole game, laid out for a picture."""

from collections.abc import Sequence

from war.lab.charts.figures import round_step
from war.lab.charts.plots import Flag, Panel, Plot
from war.text import say
from war.text.numbers import numeral, percentage

_MOST_TICKS = 8


def plot(lines: Sequence[Sequence[tuple[int, float]]], turning_point: int | None) -> Plot:
    """`lines` has each seat's chance after some of the rounds. A panel has its seat's number."""
    last = max(1, *(line[-1][0] for line in lines))
    flags = []
    if turning_point:
        flags = [Flag(100 * turning_point / last, say("Turning point"), numeral(turning_point))]
    panels = [
        Panel(str(seat), line=[(100 * at / last, 100 * share) for at, share in line], flags=flags)
        for seat, line in enumerate(lines, start=1)
    ]
    ticks = range(0, last + 1, round_step(last / _MOST_TICKS))
    shares = (0, 50, 100) if len(panels) <= 4 else (0,)
    return Plot(
        panels,
        [(100 * at / last, numeral(at)) for at in ticks],
        [(share, percentage(share / 100)) for share in shares],
        say("Rounds"),
        say("Chance of winning"),
    )
