"""The lead over time: the lead bar at every round, side by side."""

from collections.abc import Sequence

import htpy as h

from war.text import in_a_row, say
from war.text.numbers import digits

_HEIGHT = 100


def lead_chart(lead: Sequence[bytes], names: Sequence[str]) -> h.Element:
    totals = [sum(counts) or 1 for counts in zip(*lead, strict=True)]
    width = len(totals) - 1
    below = [0] * len(totals)
    bands = []
    for seat, counts in enumerate(lead):
        below = [under + count for under, count in zip(below, counts, strict=True)]
        edge = " ".join(
            f"{x},{_HEIGHT * (1 - held / total):.1f}"
            for x, (held, total) in enumerate(zip(below, totals, strict=True))
        )
        floor = f"{width + 1},{_HEIGHT + 9} -1,{_HEIGHT + 9}"
        bands.append(h.polygon(f".hue-{seat}", points=f"{edge} {floor}"))
    peaks = in_a_row(
        f"{name} {digits(max(counts))}" for name, counts in zip(names, lead, strict=True)
    )
    return h.svg(
        ".lead-chart",
        viewBox=f"0 0 {width} {_HEIGHT}",
        preserveAspectRatio="none",
        role="img",
        aria_label=say("The lead over time. Most cards held: {peaks}.", peaks=peaks),
    )[bands[::-1], h.path(".level", d=f"M0 50H{width}")]
