"""Copy, PNG and SVG, for any chart."""

from functools import cache

import js

from war.text import say
from war.web.dom import Element, document, set_text, to_js
from war.web.markup import escape, icon

INTENT = "export_chart"


@cache
def _load() -> None:
    script = document.createElement("script")
    script.src = "static/chart_export.js"
    document.head.append(script)


def buttons(chart: str, title: str) -> str:
    """A press has the intent `INTENT`, and a value such as "png <chart>"."""
    _load()
    ways = (
        ("copy", "copy", say("Copy"), say("Copy the chart: {title}", title=title)),
        ("png", "download", say("PNG"), say("PNG of the chart: {title}", title=title)),
        ("svg", "download", say("SVG"), say("SVG of the chart: {title}", title=title)),
    )
    pressed = "".join(
        f'<button type="button" class="button" data-intent="{INTENT}" '
        f'data-value="{kind} {escape(chart)}" aria-label="{escape(label)}">'
        f"{icon(sign)}{escape(word)}</button>"
        for kind, sign, word, label in ways
    )
    return f'<div class="chart-export">{pressed}<p aria-live="polite"></p></div>'


def export(kind: str, svg: str, name: str, note: Element) -> None:
    """`name` is the file's, without its ending. What came of it is written in `note`."""
    words = {"done": say("Look in your downloads."), "failed": say("It could not be saved.")}
    if kind == "copy":
        refused = say("This browser would not copy it. Use PNG instead.")
        words = {"done": say("Copied. Paste it into a slide or a document."), "failed": refused}
    if hasattr(js, "warExportChart"):
        js.warExportChart(kind, svg, f"{name}.{kind}", note, to_js(words))
    else:
        _load.cache_clear()
        _load()
        set_text(note, say("That has not loaded yet. Check your connection, then try again."))
