"""The blocks that a sheet is built from: its frame, chapters, remarks and figures."""

from collections.abc import Iterable

import htpy as h
from htpy import Element, Node

from war.markup.controls import button, icon, round_button
from war.markup.faces import character
from war.text import say
from war.ui.dialog import CLOSE, Sheet


def sheet_markup(element_id: str, sheet: Sheet) -> Node:
    """What stands inside the `<dialog>`."""
    title = f"{element_id}-title"
    return [
        h.header[
            sheet.back and round_button(say("Back"), sheet.back, "back"),
            h.h2(id=title, tabindex=-1)[sheet.title],
            button(sheet.close_label, CLOSE(), sign="close")
            if sheet.close_label
            else round_button(say("Close"), CLOSE(), "close"),
        ],
        h.div(".sheet-body", tabindex=0, role="group", aria_labelledby=title)[sheet.body],
        h.footer[sheet.footer],
    ]


def remark(who: str, mood: str, *sentences: str) -> Element:
    """A character with something to say."""
    return h.div(".remark")[character(who, mood), h.div[[h.p[each] for each in sentences]]]


def chapter(sign: str, title: str, *body: Node) -> Element:
    return h.section(".chapter")[h.h3[icon(sign), title], body]


def figures(pairs: Iterable[tuple[str, str]]) -> Element:
    return h.dl(".figures")[[h.div[h.dt[label], h.dd[figure]] for label, figure in pairs]]


def theirs(text: str) -> Element:
    """Words that somebody typed, which are neither translated nor reordered."""
    return h.bdi(translate="no")[text]


def unseen(words: str) -> Element:
    """Words for a screen reader alone."""
    return h.span(".unseen")[words]
