"""Copy, PNG and SVG, for any chart."""

from war.files.outcomes import Outcome
from war.text import say
from war.web.devices import files
from war.web.dom import Element, set_text
from war.web.markup import escape, icon

INTENT = "export_chart"


def buttons(chart: str, title: str) -> str:
    """A press has the intent `INTENT`, and a value such as "png <chart>"."""
    files.prepare_to_copy()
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

    def tell(outcome: Outcome) -> None:
        set_text(note, outcome.words)

    def tell_of_copy(is_copied: bool) -> None:
        copied = say("Copied. Paste it into a slide or a document.")
        refused = say("This browser would not copy it. Use PNG instead.")
        set_text(note, copied if is_copied else refused)

    set_text(note, "")
    if kind == "svg":
        files.save(f"{name}.svg", svg, tell)
    elif kind == "png":
        files.save_png(f"{name}.png", svg, tell)
    elif files.prepare_to_copy():
        files.copy_png(svg, tell_of_copy)
    else:
        tell(Outcome("not loaded", name))
