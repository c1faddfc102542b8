"""How to play: the rules in force, with pictures."""

import htpy as h
from htpy import Node

from war.engine.cards import Card
from war.engine.seating import Moment
from war.markup.cards import BACK, CROWN, MISSING, card_markup
from war.markup.controls import icon
from war.table.rulebook import rule_page
from war.table.rulebook.rule_page import Figure, RulePage
from war.table.rulebook.rulebook import rulebook
from war.table.view.view import Layout
from war.text import say
from war.ui.dialog import Sheet

_SIGNS = {
    rule_page.FACE_DOWN: BACK,
    rule_page.MISSING: MISSING,
    rule_page.EQUALS: h.span["="],
    rule_page.STAR: h.i(".star.is-won")[icon("star")],
    rule_page.EMPTY_STAR: h.i(".star")[icon("star")],
}
_LONG_ROW = 6
_MOST_IN_A_LINE = 7


def how_to_play(moment: Moment, layout: Layout, *, letter_keys: bool) -> Sheet:
    record = moment.record
    pages = rulebook(record.rules, moment.seating, record.hands, letter_keys=letter_keys).values()
    # Translators: {game} is a title, such as Peace, and cannot be inflected.
    title = say("How to play {game}", game=record.rules.title)
    return Sheet(title, [_page(page, layout) for page in pages])


def _page(page: RulePage, layout: Layout) -> Node:
    figures = [_figure(figure, layout) for figure in page.figures]
    return h.section(".rule-page")[
        h.h3[page.title], figures and h.div(".rule-scene")[figures], h.p[page.text]
    ]


def _figure(figure: Figure, layout: Layout) -> Node:
    cards = [
        _SIGNS.get(card)
        or card_markup(Card(card), counting=layout.mode == "little", faces=layout.faces)
        for card in figure.cards
    ]
    across = len(cards) if len(cards) <= _MOST_IN_A_LINE else (len(cards) + 1) // 2
    return h.figure(class_=[figure.look, {"is-long": len(cards) > _LONG_ROW}])[
        figure.is_crowned and CROWN,
        h.div(".picture", style=f"--across:{across}")[cards],
        figure.caption and h.figcaption[h.bdi[figure.caption]],
    ]
