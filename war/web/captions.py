"""The markup of what stands round the felt: narration, counters and notices."""

import re

from war.table.quiz import Counters
from war.table.session import Notice
from war.table.words import count
from war.web import markup


def sentences_markup(words: str) -> str:
    """Lines break between sentences where they can, never leaving "9. You win" on its own."""
    return " ".join(f"<span>{markup.escape(s)}</span>" for s in re.split("(?<=[.!?]) ", words))


def counters_markup(rows: tuple[Counters, ...]) -> str:
    def row(counters: Counters) -> str:
        dots = "<i></i>" * counters.plain + "<b></b>" * (counters.size - counters.plain)
        label = f"<bdi>{markup.escape(counters.label)}</bdi>" if counters.label else ""
        size = count(counters.size, "counter")
        return f'<div>{label}<span role="img" aria-label="{size}">{dots}</span></div>'

    dense = len(rows) > 4 or max(counters.size for counters in rows) > 30
    return f'<div class="counter-rows{" is-dense" * dense}">{"".join(map(row, rows))}</div>'


def notice_markup(notice: Notice) -> str:
    action = markup.button(notice.button, notice.intent, notice.value) if notice.intent else ""
    return (
        f'<div class="notice"><p>{markup.escape(notice.text)}</p>{action}'
        f'<button type="button" class="button is-round" data-intent="dismiss" aria-label="Dismiss" '
        f'data-value="{markup.escape(notice.text)}">{markup.icon("close")}</button></div>'
    )
