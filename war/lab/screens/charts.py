"""The lab's charts as markup. Shapes stretch to fit; words are HTML, and keep their size."""

from collections.abc import Iterable, Sequence

from war.lab.charts.figures import Bars, Convergence, Histogram
from war.lab.charts.plots import BarPlot, Flag, Panel, Plot, Point, Row, lay_out

_FLIP_LABELS_AFTER = 55


def draw(chart: Bars | Histogram | Convergence, names: Sequence[str]) -> str:
    """`names` are those of the series, if the chart compares any."""
    plot = lay_out(chart, names)
    x_title = f'<div class="lab-axis">{as_text(plot.x_title)}</div>'
    if isinstance(plot, BarPlot):
        rows = "".join(
            _bar(row, label, is_first=not place)
            for label, rows in plot.groups
            for place, row in enumerate(rows)
        )
        return f'<div class="lab-bars">{rows}</div>{x_title}'
    panels = "".join(_panel(plot, series) for series in range(len(plot.panels)))
    return (
        f'<div class="lab-axis is-upright">{as_text(plot.y_title)}</div>'
        f'<div class="lab-panels" data-count="{len(plot.panels)}">{panels}</div>{x_title}'
    )


def as_text(label: str) -> str:
    return label.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _bar(row: Row, label: str, *, is_first: bool) -> str:
    tag = f'<b translate="no">{as_text(row.name)}</b>' if row.name else ""
    return (
        f'<div class="lab-bar series-{row.series}{" is-first" * is_first}">'
        f"<span>{as_text(label) * is_first}{tag}</span>"
        f'<div class="lab-track"><i style="width:{row.end:.2f}%"></i>'
        f'<u style="inset-inline:{row.low:.2f}% {100 - row.high:.2f}%"></u></div>'
        f"<strong>{row.value}</strong></div>"
    )


def _panel(plot: Plot, series: int) -> str:
    panel = plot.panels[series]
    parts = [
        f'<div class="lab-y" style="bottom:{at:.2f}%"><span>{text}</span></div>'
        for at, text in plot.y_ticks
    ]
    parts.append(f'<svg viewBox="0 0 100 100" preserveAspectRatio="none">{_shapes(panel)}</svg>')
    parts += [_flag(flag, row) for row, flag in enumerate(panel.flags)]
    parts += [
        f'<div class="lab-level" style="bottom:{at:.2f}%"></div>'
        f'<span class="lab-legend">– – {as_text(label)}</span>'
        for at, label in panel.levels
    ]
    if panel.name:
        parts.append(f'<b class="lab-name" translate="no">{as_text(panel.name)}</b>')
    if series == len(plot.panels) - 1:
        parts += [
            f'<span class="lab-x" style="inset-inline-start:{at:.2f}%">{text}</span>'
            for at, text in plot.x_ticks
        ]
    return (
        f'<div class="lab-plot series-{series}" style="--flags:{len(panel.flags)}">'
        f"{''.join(parts)}</div>"
    )


def _shapes(panel: Panel) -> str:
    if panel.line:
        return f"<polygon {_points(panel.band)}/><polyline {_points(panel.line)}/>"
    return "".join(
        f'<rect x="{start:.2f}" width="{width:.2f}" y="{100 - height:.2f}" height="{height:.2f}"/>'
        for start, width, height in panel.columns
    )


def _flag(flag: Flag, row: int) -> str:
    style = " is-yours" * flag.is_yours + " is-flipped" * (flag.x > _FLIP_LABELS_AFTER)
    return (
        f'<div class="lab-flag{style}" style="inset-inline-start:{flag.x:.2f}%;--row:{row}">'
        f"<span>{as_text(flag.label)} <b>{flag.value}</b></span></div>"
    )


def _points(points: Iterable[Point]) -> str:
    return f'points="{" ".join(f"{x:.2f},{100 - y:.2f}" for x, y in points)}"'
