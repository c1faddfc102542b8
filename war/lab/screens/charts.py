"""A finding on the page. A chart's shapes stretch to fit, and its words keep their size."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from war.files.outcomes import FileOutcome
from war.lab.charts.figures import DataTable, Finding
from war.lab.charts.plots import BarPlot, BarRow, Flag, Plot, Point, lay_out
from war.markup.controls import button
from war.text import say
from war.ui.actions import Action, Entry
from war.ui.dialog import Host

_FLIP_LABELS_AFTER = 55

# Where the first finding will be, until some games are in.
AWAITED = h.section(".lab-finding.is-awaited")[h.div(".lab-chart")]


def finding_markup(found: Finding, export: Action[Entry], note: str) -> Node:
    """A finding with its chart. `note` tells what became of its last export."""
    topic, title, (figure, sentence, intervals), chart, table = found
    label = say("Chart: {title}. Its table follows.", title=title)
    show = say("Show as a table: {title}", title=title)
    return h.section(".lab-finding", id=f"lab-finding-{topic}", data_topic=topic)[
        h.h4[title],
        h.p(".lab-answer")[h.strong[figure], " ", sentence, " ", h.small[intervals]],
        h.div(".lab-chart", role="img", aria_label=label)[chart_markup(lay_out(chart))],
        export_buttons(export, topic, title, note),
        h.details[h.summary(aria_label=show)[say("Show as a table")], _table(table, title)],
    ]


def _table(data: DataTable, title: str) -> Node:
    rows = [
        h.tr[h.th(scope="row")[name], [h.td[cell] for cell in cells]] for name, *cells in data.rows
    ]
    headings = [h.th(scope="col")[text] for text in data.headings]
    return h.table(aria_label=title)[h.thead[h.tr[headings]], h.tbody[rows]]


def chart_markup(plot: Plot | BarPlot) -> Node:
    x_title = h.div(".lab-axis")[plot.x_title]
    if isinstance(plot, BarPlot):
        is_named = any(row.bar.name for row in plot.rows)
        return h.div(class_=["lab-bars", {"is-named": is_named}])[
            list(map(_bar, plot.rows))
        ], x_title
    return h.div(".lab-axis.is-upright")[plot.y_title], _plot(plot), x_title


def _bar(row: BarRow) -> Node:
    return h.div(f".lab-bar.series-{row.bar.series}")[
        h.span[row.bar.name and h.b(translate="no")[row.bar.name], row.bar.label],
        h.div(".lab-track")[
            h.i(style=f"width:{row.end:.2f}%"),
            h.u(style=f"inset-inline:{row.low:.2f}% {100 - row.high:.2f}%"),
            h.s(style=f"inset-inline-start:{row.even:.2f}%") if row.even else None,
        ],
        h.strong[row.value],
    ]


def _plot(plot: Plot) -> Node:
    [panel] = plot.panels
    columns = [
        h.rect(x=f"{start:.2f}", width=f"{width:.2f}", y=f"{100 - up:.2f}", height=f"{up:.2f}")
        for start, width, up in panel.columns
    ]
    line = [h.polygon(points=_points(panel.band)), h.polyline(points=_points(panel.line))]
    return h.div(".lab-plot.series-0", style=f"--flags:{len(panel.flags)}")[
        [h.div(".lab-y", style=f"bottom:{at:.2f}%")[h.span[text]] for at, text in plot.y_ticks],
        h.svg(viewBox="0 0 100 100", preserveAspectRatio="none")[columns or line],
        [_flag(flag, row) for row, flag in enumerate(panel.flags)],
        [
            [h.div(".lab-level", style=f"bottom:{at:.2f}%"), h.span(".lab-legend")[f"– – {label}"]]
            for at, label in panel.levels
        ],
        [
            h.span(".lab-x", style=f"inset-inline-start:{at:.2f}%")[text]
            for at, text in plot.x_ticks
        ],
    ]


def _flag(flag: Flag, row: int) -> Node:
    looks = {"lab-flag": True, "is-yours": flag.is_yours, "is-flipped": flag.x > _FLIP_LABELS_AFTER}
    place = f"inset-inline-start:{flag.x:.2f}%;--row:{row}"
    return h.div(class_=looks, style=place)[h.span[flag.label, " ", h.b[flag.value]]]


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.2f},{100 - y:.2f}" for x, y in points)


def export_buttons(export: Action[Entry], topic: str, title: str, note: str) -> Node:
    """The buttons that export a chart. Each sends an entry such as `length=png`."""
    ways = (
        ("copy", "copy", say("Copy"), say("Copy the chart: {title}", title=title)),
        ("png", "download", say("PNG"), say("PNG of the chart: {title}", title=title)),
        ("svg", "download", say("SVG"), say("SVG of the chart: {title}", title=title)),
    )
    buttons = [
        button(word, export(Entry(topic, kind)), sign=sign, aria_label=label)
        for kind, sign, word, label in ways
    ]
    return h.div(".chart-export")[buttons, h.p(aria_live="polite")[note]]


def export_picture(host: Host, asked: Entry, svg: str, notes: dict[str, str]) -> None:
    """Exports a chart as its button asks, and notes under its topic what came of it."""

    def tell(words: str) -> None:
        notes[asked.name] = words
        host.redraw()

    files, name, kind = host.device.files, f"war-{asked.name}.{asked.value}", asked.value
    if kind != "copy":
        (files.save if kind == "svg" else files.save_png)(name, svg, lambda end: tell(end.words))
    elif files.prepare_to_copy():
        copied = say("Copied. Paste it into a slide or a document.")
        refused = say("This browser would not copy it. Use PNG instead.")
        files.copy_png(svg, lambda is_copied: tell(copied if is_copied else refused))
    else:
        tell(FileOutcome("not loaded", name).words)
