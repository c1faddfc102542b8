"""The lead over time: the lead bar at every round, side by side."""

from collections.abc import Sequence

from war.text import in_a_row, say
from war.text.numbers import digits
from war.web.markup import escape

_HEIGHT = 100


def lead_chart(lead: Sequence[bytes], names: Sequence[str]) -> str:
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
        bands.append(f'<polygon class="hue-{seat}" points="{edge} {floor}"/>')
    peaks = in_a_row(
        f"{name} {digits(max(counts))}" for name, counts in zip(names, lead, strict=True)
    )
    label = say("The lead over time. Most cards held: {peaks}.", peaks=peaks)
    return (
        f'<svg class="lead-chart" viewBox="0 0 {width} {_HEIGHT}" preserveAspectRatio="none" '
        f'role="img" aria-label="{escape(label)}">'
        f'{"".join(reversed(bands))}<path class="level" d="M0 50H{width}"/></svg>'
    )
